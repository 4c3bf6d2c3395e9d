"""Turns down, in the reader's language, a request that no view should have to read."""

from collections.abc import Callable, Sequence
from urllib.parse import urlsplit

from django.core.exceptions import FieldDoesNotExist
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict

from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from cards.web.limits import SECONDS_TO_WAIT, TOO_LARGE_ERRORS, too_large
from poranduba_site.errors import bad_request, error_response
from poranduba_site.middleware.body_buffer import REFUSAL
from poranduba_site.middleware.sizes import check_body_size

# Our views check their own text. These libraries' views fail on a NUL or a malformed `next`.
_LIBRARY_PAGES = ("/accounts/", "/admin/")
_USUAL_WAIT = 60


class RequestChecksMiddleware:
    """Stands after the language is chosen and before the CSRF check, which reads the body."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase
        try:
            _check(request)
        except RefusalError as refusal:
            response = error_response(request, refusal.status, refusal.code, say(refusal.reason))
        else:
            response = self.get_response(request)
        if response.status_code == 429:
            response.setdefault("Retry-After", request.META.get(SECONDS_TO_WAIT, _USUAL_WAIT))
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The admin checks neither an empty `_to_field` nor the size of the ids in a list."""
        if isinstance(error, FieldDoesNotExist) and "_to_field" in {*request.GET, *request.POST}:
            return bad_request(request, error)
        if isinstance(error, OverflowError) and request.path.startswith("/admin/"):
            return bad_request(request, error)
        return None


def _check(request: HttpRequest) -> None:
    _check_body(request)
    try:
        # Reading the fields is what counts them. The API reads its own body.
        fields = [request.GET] if request.path.startswith("/api/") else [request.GET, request.POST]
    except TOO_LARGE_ERRORS as error:
        raise too_large(error) from error
    if request.path.startswith(_LIBRARY_PAGES):
        _check_for_libraries(request.path, fields)


def _check_for_libraries(path: str, fields: Sequence[QueryDict]) -> None:
    if "\0" in path or any(map(_holds_nul, fields)):
        raise RefusalError("bad_request", Phrase("Text may not hold the NUL character."))
    try:
        for each in fields:
            urlsplit(each.get("next", ""))
    except ValueError as error:
        raise RefusalError("bad_request", Phrase("We could not read this request.")) from error


def _check_body(request: HttpRequest) -> None:
    if refusal := request.META.get("asgi.scope", {}).get(REFUSAL):
        raise refusal
    if "HTTP_TRANSFER_ENCODING" in request.META and not request.META.get("CONTENT_LENGTH"):
        # Only under a WSGI server, where Django would take the body for an empty one.
        reason = Phrase("Send this request with a Content-Length header.")
        raise RefusalError("length_required", reason, status=411)
    length = str(request.META.get("CONTENT_LENGTH", ""))[:20]
    if length.isdecimal():
        check_body_size(request.path_info, int(length))


def _holds_nul(fields: QueryDict) -> bool:
    return any("\0" in text for name, values in fields.lists() for text in (name, *values))
