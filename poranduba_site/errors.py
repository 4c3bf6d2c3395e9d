"""Turns every failure into a friendly page, a line for htmx to show, or the API's JSON."""

import logging
import sys
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from cards.phrases import RefusalError
from cards.web.language import say
from cards.web.limits import retry_headers
from poranduba_site.operations import query_watchdog, sqlite_file
from poranduba_site.operations.outages import Outage, outage_behind

logger = logging.getLogger(__name__)

OUTAGE_RETRY_SECONDS = 3


def error_response(
    request: HttpRequest, status: int, code: str, message: str, **details: Any
) -> HttpResponse:
    if request.path.startswith("/api/") or request.headers.get("Accept") == "application/json":
        return JsonResponse({**details, "code": code, "message": message}, status=status)
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    titles = {
        403: _("This one is not yours to open"),
        404: _("The Saci hid this page"),
        429: _("Easy there"),
        503: _("Back in a moment"),
    }
    title = _("Something broke on our side") if status >= 500 else _("That did not work")
    # Rendered without context processors: the database may be the thing that failed.
    context = {"title": titles.get(status, title), "message": message, "status": status}
    page = render_to_string("errors/error.html", {**context, "request": request})
    return HttpResponse(page, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, 400, "bad_request", _("We could not read this request."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("Open it on the phone that made it, or ask for its secret link.")
    return error_response(request, 403, "forbidden", message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("This form has expired, or cookies are off. Go back, reload and try again.")
    return error_response(request, 403, "csrf_failed", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing at this address. It may be mistyped, private or deleted.")
    return error_response(request, 404, "not_found", message)


def too_many_attempts(request: HttpRequest) -> HttpResponse:
    return error_response(request, 429, "rate_limited", _("Too many attempts. Wait a minute."))


def storage_outage(request: HttpRequest, error: BaseException | None) -> HttpResponse | None:
    outage = outage_behind(error)
    if outage is None:
        return None
    logger.error("%s: %s", outage, " ".join(str(error).split()))
    if outage is Outage.UNREACHABLE and not connection.in_atomic_block:
        connection.close()  # After a failover it may still answer, as a read-only replica.
    if outage is Outage.DAMAGED:
        sqlite_file.report_damage(error)
    return _outage_response(request, outage)


def _outage_response(request: HttpRequest, outage: Outage) -> HttpResponse:
    causes = {
        Outage.UNREACHABLE: _("The site cannot reach its database right now."),
        Outage.BUSY: _("The site's database is busy right now."),
        Outage.FULL: _("The site cannot save right now: its disk is full or failing."),
    }
    if outage is Outage.DAMAGED:
        message = _("The site's database is damaged. Tell whoever runs the site to restore it.")
    else:
        message = f"{causes[outage]} {_('What you had saved is safe. Try again in a moment.')}"
    response = error_response(request, 503, outage, message)
    response["Retry-After"] = str(OUTAGE_RETRY_SECONDS)
    response["Cache-Control"] = "no-store"
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """What fails in a middleware, such as saving a session, comes here without passing ours."""
    if response := storage_outage(request, sys.exception()):
        return response
    if sqlite_file.damaged.is_set():  # A damaged row can also fail as bad JSON or a bad date.
        return _outage_response(request, Outage.DAMAGED)
    message = _("What you had saved is safe. Try again in a moment.")
    return error_response(request, 500, "server_error", message)


class RefusalMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if query_watchdog.hung.is_set() and request.path != "/healthz":
            return _outage_response(request, Outage.UNREACHABLE)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, RefusalError):
            return storage_outage(request, error)
        response = error_response(
            request, error.status, error.code, say(error.reason), **error.details
        )
        for name, value in retry_headers(error).items():
            response[name] = value
        return response
