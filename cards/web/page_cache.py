"""Whole pages, rendered and compressed once, for visitors who would all see the same thing."""

import gzip
import hashlib
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial, wraps
from time import monotonic
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.translation import get_language

from cards.edition import current_edition
from cards.models.own_cards import own_values_of
from cards.own_values import digest_of
from cards.web.addresses import public_origin
from cards.web.partials import wants_partial
from cards.web.visitors import visitor_of

MAX_BYTES = 24 * 1024 * 1024
# Cards and stories are in the key. This bounds the age of all else, such as a list of decks.
LIFETIME_SECONDS = 30
_OVERHEAD_BYTES = 2048
_VARY = "Accept-Encoding, Accept-Language, Cookie, HX-Request"

Arguments = ParamSpec("Arguments")
View = Callable[Concatenate[HttpRequest, Arguments], HttpResponse]


@dataclass(frozen=True, slots=True)
class _Page:
    body: bytes
    zipped: bytes
    headers: dict[str, str]
    size: int
    expires: float


class _Shelf:
    """Keeps the most recently used pages that fit in `MAX_BYTES`."""

    def __init__(self) -> None:
        self._pages: OrderedDict[Hashable, _Page] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()

    def get(self, key: Hashable) -> _Page | None:
        with self._lock:
            page = self._pages.get(key)
            if page is None or page.expires <= monotonic():
                return None
            self._pages.move_to_end(key)
            return page

    def put(self, key: Hashable, page: _Page) -> None:
        with self._lock:
            replaced = self._pages.pop(key, None)
            self._pages[key] = page
            self._size += page.size - (replaced.size if replaced else 0)
            while self._size > MAX_BYTES:
                self._size -= self._pages.popitem(last=False)[1].size

    def clear(self) -> None:
        with self._lock:
            self._pages.clear()
            self._size = 0


_shelf = _Shelf()


def forget_pages() -> None:
    """Empties this process's cache; other processes catch up within `LIFETIME_SECONDS`."""
    _shelf.clear()


def cached_page(view: View[Arguments]) -> View[Arguments]:
    """For a view whose answer depends on nothing but its address, the language and the cards.

    The cards are the visitor's: those with the same own values, or with none, share a page.
    """
    return cached_page_by(lambda request, *_, **__: digest_of(own_values_of(request)))(view)


def cached_page_by(
    own_part: Callable[..., Hashable],
) -> Callable[[View[Arguments]], View[Arguments]]:
    """For a page that shows few cards. `own_part` takes the view's arguments, and returns what
    the visitor's own values change on that page: something false if nothing."""
    return partial(_cached, own_part)


def _cached(own_part: Callable[..., Hashable], view: View[Arguments]) -> View[Arguments]:
    @wraps(view)
    def serve(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if request.method not in ("GET", "HEAD") or _is_personal(request):
            return view(request, *args, **kwargs)
        address = f"{public_origin(request)}{request.path}?{request.META.get('QUERY_STRING', '')}"
        own = own_part(request, *args, **kwargs)
        key = (current_edition(), own, get_language(), address, wants_partial(request))
        page = _shelf.get(key)
        if page is None:
            response = view(request, *args, **kwargs)
            if not _is_shareable(request, response):
                return response
            page = _stored(response, address, private=bool(own))
            _shelf.put(key, page)
        return _answer(request, page)

    return serve


def _is_personal(request: HttpRequest) -> bool:
    """A message waits, or this is the owner, who sees links that nobody else does."""
    if CookieStorage.cookie_name in request.COOKIES:
        return True
    return settings.SESSION_COOKIE_NAME in request.COOKIES and visitor_of(request).is_owner


def _is_shareable(request: HttpRequest, response: HttpResponse) -> bool:
    has_csrf_token = request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
    return response.status_code == 200 and not response.cookies and not has_csrf_token


def _stored(response: HttpResponse, address: str, *, private: bool) -> _Page:
    body = response.content
    zipped = gzip.compress(body, 6, mtime=0)
    headers = {
        **response.headers,
        "Cache-Control": "private, no-cache" if private else "no-cache",
        "ETag": f'W/"{hashlib.sha256(body).hexdigest()[:20]}"',
        "Vary": _VARY,
    }
    size = len(body) + len(zipped) + len(address) + _OVERHEAD_BYTES
    return _Page(body, zipped, headers, size, monotonic() + LIFETIME_SECONDS)


def _answer(request: HttpRequest, page: _Page) -> HttpResponse:
    if page.headers["ETag"] in request.META.get("HTTP_IF_NONE_MATCH", ""):
        return HttpResponseNotModified(headers=page.headers)
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        return HttpResponse(page.zipped, headers={**page.headers, "Content-Encoding": "gzip"})
    return HttpResponse(page.body, headers=page.headers)
