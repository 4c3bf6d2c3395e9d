"""A table's page, and the two addresses that keep it live."""

import io
import json
from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from cards.phrases import Phrase, RefusalError
from cards.web.api import JsonParser
from cards.web.json_codec import json_response
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.tables import log
from companion.tables.access import Access, access_to, find_table, table_or_404
from companion.tables.kinds import kind_named
from companion.tables.models import Table
from companion.tables.sqlite_turn import READERS_WAIT, sqlite_turn
from companion.tables.tap_forms import read_posted_tap

MAX_TAPS_AT_ONCE = 50


@require_safe
@ensure_csrf_cookie
def table_page(request: HttpRequest, table_id: str) -> HttpResponse:
    table, access = table_or_404(request, table_id)
    response = kind_named(table.kind).page(request, table, access)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def snapshot(request: HttpRequest, table_id: str) -> HttpResponse:
    """With `?since=` the version that the page has, answers 204 until there is another."""
    table = find_table(table_id)
    if request.GET.get("since") == str(table.version):
        return HttpResponse(status=204)
    return json_response(_snapshot(request, table, access_to(table, visitor_of(request))))


@require_POST
def taps(request: HttpRequest, table_id: str) -> HttpResponse:
    """Takes a phone's waiting taps as JSON, or one tap from a plain form."""
    with sqlite_turn(READERS_WAIT):
        table, access = table_or_404(request, table_id)
    access.check_may_act()
    kind = kind_named(table.kind)
    if request.content_type == "application/json":
        batch = _read_batch(request)
        kind.before_events(request, batch)
        table, refusals = log.record_in_order(table, access, batch)
        kind.after_events(request, table, batch)
        refused = {event_id: say(reason) for event_id, reason in refusals.items()}
        return json_response({**_snapshot(request, table, access), "refused": refused})
    try:
        # Through the parser, so that a form can hold nothing that the API would refuse.
        sent = _parse(json.dumps(read_posted_tap(request.POST)).encode())
        log.record_for(request, table, access, sent)
    except RefusalError as refusal:
        messages.error(request, say(refusal.reason))
    return redirect(f"{table.get_absolute_url()}?{request.GET.urlencode()}".rstrip("?"))


def _snapshot(request: HttpRequest, table: Table, access: Access) -> dict[str, Any]:
    return {"version": table.version, **kind_named(table.kind).snapshot(request, table, access)}


def _parse(body: bytes) -> Any:
    return JsonParser().parse(io.BytesIO(body))


def _read_batch(request: HttpRequest) -> Sequence[dict[str, Any]]:
    body = _parse(request.body)
    batch = body.get("taps") if isinstance(body, dict) else None
    if (
        not isinstance(batch, list)
        or len(batch) > MAX_TAPS_AT_ONCE
        or not all(isinstance(tap, dict) for tap in batch)
    ):
        reason = Phrase("Send a list of at most %(limit)s taps.", limit=MAX_TAPS_AT_ONCE)
        raise RefusalError("invalid_event", reason)
    return batch
