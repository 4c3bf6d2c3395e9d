"""The site for a WSGI server, such as `runserver`: no sockets, so phones poll."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poranduba_site.settings")
application = get_wsgi_application()

# This needs Django to be set up.
from poranduba_site import background  # noqa: E402

background.start()
