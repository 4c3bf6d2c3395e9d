"""Lets a socket through only for this site's own pages and for programs, and not too many."""

import json
from collections import Counter
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils import translation

from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from cards.web.limits import Limit, retry_headers, subscriber_at
from poranduba_site.middleware.body_buffer import Application, Message, Receive

NEW_SOCKETS = Limit("sockets", times=3000, seconds=60)
MAX_OPEN_FOR_AN_ADDRESS = 2000


class SocketChecks:
    def __init__(self, application: Application) -> None:
        self._application = application
        # Of this process alone, since it is its open files that run out.
        self._open: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Any) -> None:
        headers = {
            name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
        }
        address = (scope.get("client") or ("",))[0]
        subscriber = subscriber_at(address)
        self._open[subscriber] += 1
        try:
            try:
                _check_source(headers, is_secure=scope.get("scheme") == "wss")
                if settings.RATE_LIMITS and self._open[subscriber] > MAX_OPEN_FOR_AN_ADDRESS:
                    reason = Phrase("Too many live tables are open on your network.")
                    raise RefusalError("too_many_sockets", reason, status=429)
                await sync_to_async(NEW_SOCKETS.check_address)(address)
            except RefusalError as refusal:
                await receive()
                await _refuse(scope, send, refusal, _language_of(headers))
            else:
                await self._application(scope, receive, send)
        finally:
            self._open[subscriber] -= 1
            if not self._open[subscriber]:
                del self._open[subscriber]


def _check_source(headers: dict[str, str], *, is_secure: bool) -> None:
    """Browsers name the page that opens a socket; other programs name none."""
    host = headers.get("host", "").lower()
    domain, _ = split_domain_port(host)
    # A proxy that we were not told of hides that the page came by HTTPS.
    schemes = ["https"] if is_secure else ["http", "https"]
    ours = [f"{scheme}://{host}" for scheme in schemes]
    if settings.PUBLIC_URL:
        ours.append(settings.PUBLIC_URL.lower())
    is_our_host = domain and validate_host(domain, settings.ALLOWED_HOSTS)
    if not is_our_host or ("origin" in headers and headers["origin"].lower() not in ours):
        reason = Phrase("A live table opens only from this site’s own pages.")
        raise RefusalError("wrong_origin", reason, status=403)


def _language_of(headers: dict[str, str]) -> str:
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get("cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get("accept-language", "")
    return translation.get_language_from_request(request)


async def _refuse(scope: Message, send: Any, refusal: RefusalError, language: str) -> None:
    if "websocket.http.response" not in scope.get("extensions", {}):
        await send({"type": "websocket.close"})
        return
    with translation.override(language):
        body = {**refusal.details, "code": refusal.code, "message": say(refusal.reason)}
    named = {"Content-Type": "application/json", **retry_headers(refusal)}
    headers = [(name.lower().encode(), value.encode()) for name, value in named.items()]
    start = {"type": "websocket.http.response.start", "status": refusal.status, "headers": headers}
    await send(start)
    await send({"type": "websocket.http.response.body", "body": json.dumps(body).encode()})
