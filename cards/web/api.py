"""What all API views share: keys, JSON, pages and the shape of an error."""

import json
from collections.abc import Iterator, Mapping
from typing import IO, Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions, serializers
from rest_framework.authentication import BaseAuthentication
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import PageNumberPagination
from rest_framework.parsers import BaseParser
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response

from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from cards.web.limits import TOO_LARGE_ERRORS, retry_headers, too_large
from cards.web.visitors import visitor_of

MAX_JSON_BYTES = 2 * 1024 * 1024  # Room for the longest deck list with every character escaped.


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    message = serializers.CharField()


class KeyAuthentication(BaseAuthentication):
    """Cookies speak for a change only beside a CSRF token; without one, only the key counts."""

    def authenticate(self, request: Request) -> None:
        if request.method not in SAFE_METHODS and not _passes_csrf(request):
            visitor_of(request).trusts_cookies = False

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def _passes_csrf(request: Request) -> bool:
    if "HTTP_X_CSRFTOKEN" not in request.META:
        return False
    check = CsrfViewMiddleware(lambda request: HttpResponse())
    return check.process_view(request._request, lambda: HttpResponse(), (), {}) is None


class KeyScheme(OpenApiAuthenticationExtension):
    target_class = KeyAuthentication
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class JsonParser(BaseParser):
    """JSON that every database can store: no NUL, no lone surrogate, no infinity."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read(MAX_JSON_BYTES + 1)
        if len(body) > MAX_JSON_BYTES:
            reason = Phrase("A JSON body may be at most %(limit)s MB.", limit=MAX_JSON_BYTES >> 20)
            raise RefusalError("too_large", reason, status=413)
        try:
            data = json.loads(body)
            rewritten = json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
        except (ValueError, RecursionError) as error:
            reason = Phrase("The body is not valid JSON: %(cause)s", cause=str(error))
            raise RefusalError("bad_json", reason) from error
        if rb"\u0000" in rewritten.replace(rb"\\", b""):
            raise RefusalError("bad_json", Phrase("Text may not hold the NUL character."))
        return data


class AlwaysJson(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Pages(PageNumberPagination):
    page_size = 100
    page_size_query_param = "page_size"
    max_page_size = 100


def handle_exception(error: Exception, context: Any) -> Response | None:
    match error:
        case RefusalError():
            body = {**error.details, "code": error.code, "message": say(error.reason)}
            return Response(body, error.status, headers=retry_headers(error))
        case Http404():
            return handle_exception(exceptions.NotFound(), context)
        case PermissionDenied():
            return handle_exception(exceptions.PermissionDenied(), context)
        case _ if isinstance(error, TOO_LARGE_ERRORS):
            return handle_exception(too_large(error), context)
        case exceptions.ValidationError():
            message = " ".join(_sentences(error.detail))
            return Response({"code": "invalid", "message": message, "fields": error.detail}, 400)
        case exceptions.APIException():
            headers = {"WWW-Authenticate": "Bearer"} if error.status_code == 401 else None
            body = {"code": error.default_code, "message": " ".join(_sentences(error.detail))}
            return Response(body, error.status_code, headers=headers)
    return None


def _sentences(detail: Any, path: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            inner_path = path if name == "non_field_errors" else f"{path}.{name}".lstrip(".")
            yield from _sentences(inner, inner_path)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _sentences(inner, path)
    else:
        yield f"{path}: {detail}" if path else str(detail)
