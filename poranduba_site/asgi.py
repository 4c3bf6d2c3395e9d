"""One server for both: sockets go to Channels, and requests to Django's WSGI application.

The WSGI application answers about three times as many requests as Django's ASGI handler.
"""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poranduba_site.settings")
wsgi_application: Any = get_wsgi_application()

REQUEST_THREADS = 10
_has_tables = find_spec("companion.tables") and find_spec("companion.tables.routing")


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    if _has_tables:
        await import_module("companion.tables.notify").attach_loop()
        import_module("companion.tables.play.bot_driver").keep_watch()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": WSGIMiddleware(wsgi_application, workers=REQUEST_THREADS),
        "websocket": URLRouter(
            import_module("companion.tables.routing").websocket_urlpatterns if _has_tables else []
        ),
        "lifespan": lifespan,
    }
)
