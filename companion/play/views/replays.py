"""A finished game, step by step and as a file."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from cards.phrases import Phrase, RefusalError
from cards.web.addresses import public_url
from cards.web.downloads import download
from cards.web.json_codec import json_response
from cards.web.language import say
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from companion.games import events_for
from companion.play import replays
from companion.play.frames import Projector, Values
from companion.play.kits import painted
from companion.play.log_lines import log_lines
from companion.play.page import read_count
from companion.play.replay_file import MAX_FILE_BYTES, write_replay
from companion.play.screen import EventRecord, Scene
from companion.play.stored import RECENT_EVENTS, played_table_or_404
from companion.tables.access import Access
from companion.tables.models import Table

OPENED_FILES = Limit("replay-files", times=120, seconds=600)
REPLAY_STEPS = Limit("replay-steps", times=3000, seconds=60)


@require_safe
def replay(request: HttpRequest, table_id: str) -> HttpResponse:
    projector = Projector(request, *_finished_table(request, table_id))
    scene, place = _step(projector)
    link = public_url(request, reverse("play:replay", args=[table_id]))
    values, latest, side = _regions(projector, scene)
    context = {
        "table": projector.table,
        "screen": projector.screen,
        "scene": scene,
        "players": scene.players,
        "link": link,
        "live": painted(request, projector.kit.live, values | {"latest": latest}),
        "side": side,
        **place,
    }
    response = render(request, "play/replay.html", context)
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
def replay_step(request: HttpRequest, table_id: str) -> HttpResponse:
    projector = Projector(request, *_finished_table(request, table_id))
    scene, place = _step(projector)
    values, latest, side = _regions(projector, scene)
    frame = projector.frame(scene, values, new="paced" in request.GET)
    return json_response({**place, "frames": [frame], "side": side, "latest": latest})


@require_safe
def replay_file(request: HttpRequest, table_id: str) -> HttpResponse:
    table, _ = _finished_table(request, table_id)
    text = write_replay(replays.replay_of(table))
    return download(text, f"{table.game}-{table.pk}", "json", "application/json")


@require_http_methods(["GET", "HEAD", "POST"])
def open_replay(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "play/open_replay.html")
    OPENED_FILES.check(request)
    try:
        if "file" not in request.FILES:
            raise RefusalError("no_file", Phrase("Choose a replay file first."))
        data = request.FILES.getlist("file")[0].read(MAX_FILE_BYTES + 1)
        return redirect("play:replay", replays.open_file(visitor_of(request), data).pk)
    except RefusalError as refusal:
        context = {"error": say(refusal.reason)}
        return render(request, "play/open_replay.html", context, status=refusal.status)


def _finished_table(request: HttpRequest, table_id: str) -> tuple[Table, Access]:
    REPLAY_STEPS.check(request)
    table, access = played_table_or_404(request, table_id)
    replays.check_may_replay(table, access)
    return table, access


def _regions(projector: Projector, scene: Scene) -> tuple[Values, str, str]:
    """The table's values, the newest line of the log, and the whole log as HTML."""
    lines = log_lines(projector.table.pk, projector.screen, scene)
    log = painted(projector.request, projector.kit.replay_log, {"log": lines})
    return projector.values(scene), "".join(lines[:1]), log


def _step(projector: Projector) -> tuple[Scene, dict[str, Any]]:
    """The step asked for, from the seat asked for. A move that tells nothing is no step."""
    query, own = projector.request.GET, projector.access.seats
    seat = min(read_count(query.get("seat"), own[0] if own else 0), len(projector.seats) - 1)
    wanted, last = read_count(query.get("step"), 0), -1
    told: list[tuple[int, EventRecord]] = []
    for version, game, events in projector.stored.positions():
        if version == 0 or events_for(None, events):
            last += 1
            if last <= wanted:
                told += [(version, event) for event in events_for(seat, events)]
                shown = game.copy(), version
    scene = projector.scene(shown[0], seat, told[-RECENT_EVENTS:], shown[1])
    return replace(scene, is_replay=True, guided=False), {"step": min(wanted, last), "last": last}
