"""What comes after a game: a rematch, or putting it away."""

import io

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from cards.web.api import JsonParser
from cards.web.visitors import visitor_of
from companion.tables import lifecycle
from companion.tables.access import table_or_404
from companion.tables.kinds import kind_named
from companion.tables.real_times import read_moment


@require_POST
def rematch(request: HttpRequest, table_id: str) -> HttpResponse:
    """Takes a plain form, or JSON from a phone that has already begun the rematch."""
    lifecycle.NEW_TABLES.check(request)
    if request.content_type == "application/json":
        sent = JsonParser().parse(io.BytesIO(request.body))
        started_at = read_moment(sent if isinstance(sent, dict) else {})
        table = lifecycle.open_rematch(*table_or_404(request, table_id), started_at)
        return JsonResponse({"id": table.pk})
    url = lifecycle.open_rematch(*table_or_404(request, table_id)).get_absolute_url()
    return redirect(f"{url}?{request.GET.urlencode().removesuffix('=')}".rstrip("?"))


@require_http_methods(["GET", "HEAD", "POST"])
def remove(request: HttpRequest, table_id: str) -> HttpResponse:
    """Asks first. The host deletes the game for everyone; anyone else only leaves it."""
    table, access = table_or_404(request, table_id)
    if request.method != "POST":
        return render(request, "tables/remove.html", {"table": table, "access": access})
    if access.is_host:
        lifecycle.delete_table(table, access)
        messages.success(request, _("The game was deleted."))
    else:
        lifecycle.leave_table(table, visitor_of(request), concede="concede" in request.POST)
        messages.success(request, _("The game is no longer in your list."))
    return redirect(kind_named(table.kind).index_route)
