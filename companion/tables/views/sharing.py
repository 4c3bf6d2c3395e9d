"""Inviting other phones to a table, and joining one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards.phrases import RefusalError
from cards.web.addresses import public_url
from cards.web.language import say
from cards.web.partials import render_page_or_partial
from cards.web.visitors import visitor_of
from companion.tables import joining
from companion.tables.access import find_table, table_or_404
from companion.tables.kinds import first_kind, kind_named
from companion.tables.models import Role


@require_safe
@never_cache
def share(request: HttpRequest, table_id: str) -> HttpResponse:
    table, access = table_or_404(request, table_id)
    may_add_scorers = access.may_act and not kind_named(table.kind).has_seat_keys
    to_score = may_add_scorers and "watch" not in request.GET
    path = table.get_absolute_url()
    if to_score:
        path = reverse("tables:join_by_link", args=[table.pk, joining.scoring_key(table)])
    context = {
        "table": table,
        "may_add_scorers": may_add_scorers,
        "to_score": to_score,
        "link": public_url(request, path),
        "code": joining.code_for(table, Role.SCORER if to_score else Role.WATCHER),
        "join_address": public_url(request, reverse("tables:join")).partition("://")[2].rstrip("/"),
    }
    return render_page_or_partial(request, "tables/share.html", "invitation", context)


@require_safe
@never_cache
def join_by_link(request: HttpRequest, table_id: str, key: str) -> HttpResponse:
    joining.LINK_JOINS.check(request)
    table = find_table(table_id)
    joining.join_by_key(table, visitor_of(request), key)
    return redirect(table)


@require_http_methods(["GET", "HEAD", "POST"])
def join_by_code(request: HttpRequest) -> HttpResponse:
    context = {"start_route": first_kind().index_route}
    if request.method != "POST":
        return render(request, "tables/join.html", context)
    joining.CODE_GUESSES.check(request)
    typed = request.POST.get("code", "")[:40]
    try:
        return redirect(joining.join_by_code(visitor_of(request), typed))
    except RefusalError as refusal:
        context |= {"typed": typed, "error": say(refusal.reason)}
        return render(request, "tables/join.html", context, status=refusal.status)
