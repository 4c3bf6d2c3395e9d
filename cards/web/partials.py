"""One template serves a plain request whole and an htmx request in part."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers


def wants_partial(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META and not request.META.get(
        "HTTP_HX_HISTORY_RESTORE_REQUEST"
    )


def render_page_or_partial(
    request: HttpRequest, template: str, partial: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    name = f"{template}#{partial}" if wants_partial(request) else template
    response = render(request, name, context, status=status)
    # Without this, Back would show the bare fragment.
    patch_vary_headers(response, ["HX-Request"])
    return response
