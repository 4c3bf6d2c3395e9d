"""The site for a WSGI server, such as `runserver`: no sockets, so phones poll."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poranduba_site.settings")
application = get_wsgi_application()

from companion.tables.play import bot_driver  # noqa: E402 (it needs the apps loaded)

bot_driver.keep_watch()
