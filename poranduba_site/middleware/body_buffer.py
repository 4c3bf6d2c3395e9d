"""Waits for a request's whole body on the event loop, so that a slow upload holds no thread.

Django then reads a complete body of known length, even one that came in chunks. A body that is
turned down reaches Django empty, with the refusal in its scope, to be worded for its reader.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from cards.phrases import Phrase, RefusalError
from poranduba_site.middleware.encodings import Headers, without_charset
from poranduba_site.middleware.sizes import check_body_size

BODY = "poranduba.body"
REFUSAL = "poranduba.refusal"
# A body has this long, and one more second for each `MIN_BYTES_A_SECOND` that arrive.
TIMEOUT_SECONDS = 60
MIN_BYTES_A_SECOND = 10 * 1024
MAX_BYTES_IN_MEMORY = 64 * 1024
MAX_BYTES_ON_DISK = 2 * 1024**3

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Application = Callable[[Any, Any, Any], Awaitable[None]]


class _HungUp(Exception):
    pass


class BodyBuffer:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._bytes_on_disk = 0

    async def __call__(self, scope: Message, receive: Receive, send: Any) -> None:
        scope = {**scope, "headers": without_charset(scope["headers"])}
        headers = dict(scope["headers"])
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return await self._application(scope, receive, send)
        with SpooledTemporaryFile(MAX_BYTES_IN_MEMORY) as body:
            size, refusal = 0, None
            try:
                check_body_size(scope["path"], int(headers.get(b"content-length", 0)))
                size = await self._buffer(scope["path"], receive, body)
            except RefusalError as error:
                refusal = error
            except _HungUp:  # Half a form must not be saved as if it were whole.
                return None
            scope |= {"headers": _with_length(scope["headers"], size), BODY: body, REFUSAL: refusal}
            return await self._application(scope, receive, send)

    async def _buffer(self, path: str, receive: Receive, body: IO[bytes]) -> int:
        size, on_disk, has_more = 0, 0, True
        deadline = asyncio.get_running_loop().time() + TIMEOUT_SECONDS
        try:
            while has_more:
                async with asyncio.timeout_at(deadline + size / MIN_BYTES_A_SECOND):
                    message = await receive()
                if message["type"] != "http.request":
                    raise _HungUp
                piece, has_more = message.get("body", b""), message.get("more_body", False)
                size += len(piece)
                check_body_size(path, size)
                if size > MAX_BYTES_IN_MEMORY:
                    self._bytes_on_disk += size - on_disk
                    on_disk = size
                    if self._bytes_on_disk > MAX_BYTES_ON_DISK:
                        raise _no_room()
                body.write(piece)
            body.seek(0)
        except TimeoutError:
            reason = Phrase("The upload stalled. Check the connection and try again.")
            raise RefusalError("too_slow", reason, status=408) from None
        except OSError as error:
            raise _no_room() from error
        finally:
            self._bytes_on_disk -= on_disk
        return size


def _no_room() -> RefusalError:
    reason = Phrase("The site has no room for another upload right now. Try again in a minute.")
    return RefusalError("too_many_uploads", reason, status=429)


def _with_length(headers: Headers, size: int) -> Headers:
    kept = [pair for pair in headers if pair[0] not in (b"content-length", b"transfer-encoding")]
    return [*kept, (b"content-length", b"%d" % size)]


def reading_buffered_bodies(application: WSGIApplication) -> WSGIApplication:
    """Hands the thread the buffered file itself, which spares it a trip to the event loop."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = environ["asgi.scope"].get(BODY, environ["wsgi.input"])
        return application(environ, start_response)

    return call
