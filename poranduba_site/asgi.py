"""One server for both: sockets go to Channels, and requests to Django's WSGI application.

The WSGI application answers about three times as many requests as Django's ASGI handler.
"""

import asyncio
import gc
import os
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "poranduba_site.settings")
wsgi_application = get_wsgi_application()

# These need Django to be set up.
from cards.web import process_pool  # noqa: E402
from companion.tables import notify, routing  # noqa: E402
from poranduba_site import background  # noqa: E402
from poranduba_site.middleware.body_buffer import BodyBuffer, reading_buffered_bodies  # noqa: E402
from poranduba_site.middleware.heavy_requests import HeavyRequests  # noqa: E402
from poranduba_site.middleware.socket_checks import SocketChecks  # noqa: E402

REQUEST_THREADS = 10
BURST_THREADS = 2


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await notify.attach_loop()
    await asyncio.to_thread(background.start)
    await asyncio.to_thread(_settle)
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await asyncio.to_thread(background.stop)
    await send({"type": "lifespan.shutdown.complete"})


def _settle() -> None:
    """Imports every view, and spares the collector walking all that code again at each full run."""
    reverse("health")
    gc.collect()
    gc.freeze()


def _on_threads(count: int) -> Any:
    site: Any = reading_buffered_bodies(wsgi_application)
    # With an unbounded queue for the answer, a slow download holds no thread either.
    return WSGIMiddleware(site, workers=count, send_queue_size=0)


_requests = HeavyRequests(
    _on_threads(REQUEST_THREADS),
    for_bursts=_on_threads(BURST_THREADS),
    for_passwords=_on_threads(process_pool.PASSWORDS.children),
)
application = ProtocolTypeRouter(
    {
        "http": BodyBuffer(_requests),
        "websocket": SocketChecks(URLRouter(routing.websocket_urlpatterns)),
        "lifespan": lifespan,
    }
)
