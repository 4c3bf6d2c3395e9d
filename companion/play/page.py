"""The page of a played table, and what it fetches to stay in step."""

from dataclasses import replace
from typing import Any, TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from cards.web.addresses import public_url
from cards.web.keys import new_id
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from companion.play import hints
from companion.play.frames import Frame, Projector
from companion.play.parts import HeldParts
from companion.play.screen import Scene
from companion.play.viewpoint import Viewpoint, seats_in_play, viewpoint_of
from companion.tables.access import Access
from companion.tables.models import Table

HINTS = Limit("hints", times=600, seconds=60)
LIVE = "play/parts/live.html"


class Standing(TypedDict):
    """Where the table stands for this visitor, as `js/play/table.js` gets it."""

    version: int
    seat: int | None
    canAct: bool
    finished: bool
    botToAct: bool


class Snapshot(Standing):
    frames: list[Frame]
    side: str


def table_page(request: HttpRequest, table: Table, access: Access) -> HttpResponse:
    projector = Projector(request, table, access)
    scene, viewpoint = _present(projector)
    context = projector.context(scene) | _surroundings(projector, scene, viewpoint)
    response = render(request, "play/table.html", context | {"standing": _standing(scene)})
    # Back must not bring a hand out of the cache for the next player.
    response["Cache-Control"] = "no-store"
    return response


def snapshot(request: HttpRequest, table: Table, access: Access) -> Snapshot:
    """With `?from=` the version on the page, a frame for each thing that has happened since."""
    projector = Projector(request, table, access)
    scene, viewpoint = _present(projector)
    seen = read_count(request.GET.get("from"), table.version)
    surroundings = _surroundings(projector, scene, viewpoint)
    passing = {name: surroundings[name] for name in ("invited", "lent", "moved")}
    frames = [
        projector.frame(missed, LIVE, passing, new=True)
        for missed in projector.scenes_missed(scene.seat, seen)
    ]
    is_news = any(version > seen for version, _ in projector.stored.recent_events(scene.seat))
    frames.append(projector.frame(scene, LIVE, surroundings, new=is_news))
    context = {"table": table, "scene": scene, "screen": projector.screen, **surroundings}
    held = HeldParts(request)
    side = held.left_out_of(render_to_string("play/parts/side.html", context, request))
    for frame in frames:
        frame["html"] = held.left_out_of(frame["html"])
    return {**_standing(scene), "frames": frames, "side": side}


def read_count(text: str | None, default: int) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else default


def _standing(scene: Scene) -> Standing:
    return Standing(
        version=scene.version,
        seat=scene.seat,
        canAct=scene.can_act,
        finished=scene.finished,
        botToAct=scene.to_act is not None and bool(scene.players[scene.to_act].bot),
    )


def _present(projector: Projector) -> tuple[Scene, Viewpoint]:
    request, stored, version = projector.request, projector.stored, projector.table.version
    viewpoint = viewpoint_of(stored, projector.access, request.GET.get("seat"))
    told = stored.recent_events(viewpoint.seat)
    scene = projector.scene(stored.game, viewpoint.seat, told, version)
    if viewpoint.can_act:
        scene = replace(
            scene, actions=stored.game.legal_actions(), can_undo=stored.may_undo(scene.seat)
        )
        # Naming the version keeps a hint in the address from answering later decisions too.
        if stored.decided_in <= read_count(request.GET.get("hint"), -1) <= version:
            HINTS.check(request)
            scene = replace(scene, hint=hints.hint(request, stored.game, stored.catalogue))
    return scene, viewpoint


def _surroundings(projector: Projector, scene: Scene, viewpoint: Viewpoint) -> dict[str, Any]:
    """What stands around the board at the present moment, and not in the frames before it."""
    request, stored, access = projector.request, projector.stored, projector.access
    here = seats_in_play(stored, access)
    awaited = None if scene.to_act is None else scene.players[scene.to_act]
    absentee = awaited if awaited and not (awaited.bot or awaited.index in here) else None
    context = {
        "is_present": True,
        "access": access,
        "form_id": new_id(),
        "log": projector.log(scene),
        "pass_to": None if viewpoint.pass_to is None else scene.players[viewpoint.pass_to],
        "here": tuple(scene.players[seat] for seat in here),
        "own": scene.players[scene.seat] if scene.seat in here else None,
        "lent": [scene.players[seat] for seat in access.seats if seat not in here],
        "absentee": absentee if access.may_act else None,
        "is_daily": bool(stored.daily),
        "invited": [player for player in scene.players if player.invited and access.is_host],
        "moved": [
            scene.players[seat.index]
            for seat in projector.seats
            if seat.moved_from in visitor_of(request).holders and seat.index not in access.seats
        ],
        "asks_name": len(access.seats) == 1 and not projector.seats[access.seats[0]].name,
    }
    if len(access.seats) == 1 and (key := projector.seats[access.seats[0]].recall_key()):
        path = reverse("play:seat", args=[projector.table.pk, key])
        context["seat_link"] = public_url(request, path)
    if stored.daily and scene.finished and access.seats and (deal := projector.screen.daily):
        context["stars"] = deal.stars(scene.view["result"]["scores"][0])
        context["daily_url"] = reverse(deal.route)
        context["daily_result"] = deal.summary(stored.daily, scene.view)
    return context
