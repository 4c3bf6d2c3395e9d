"""The page of a played table, and what it fetches to stay in step."""

from dataclasses import replace
from typing import TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.web.limits import Limit
from companion.play import hints, surroundings
from companion.play.frames import Frame, Projector, Values
from companion.play.kits import painted
from companion.play.log_lines import log_lines
from companion.play.screen import Scene
from companion.play.viewpoint import Viewpoint, viewpoint_of
from companion.tables.access import Access
from companion.tables.models import Table

HINTS = Limit("hints", times=600, seconds=60)


class Standing(TypedDict):
    """Where the table stands for this visitor, as `js/play/table.js` gets it."""

    version: int
    seat: int | None
    canAct: bool
    finished: bool
    botToAct: bool


class Snapshot(Standing):
    frames: list[Frame]
    side: Values | str


def table_page(request: HttpRequest, table: Table, access: Access) -> HttpResponse:
    projector = Projector(request, table, access)
    scene, viewpoint = _present(projector)
    live, side = _regions(projector, scene, viewpoint)
    context = {
        "table": table,
        "screen": projector.screen,
        "scene": scene,
        "is_daily": side["is_daily"],
        "live": painted(request, projector.kit.live, live),
        "side": painted(request, projector.kit.side, side),
        "standing": _standing(scene),
        "kit_address": projector.kit.address,
    }
    response = render(request, "play/table.html", context)
    # Back must not bring a hand out of the cache for the next player.
    response["Cache-Control"] = "no-store"
    return response


def snapshot(request: HttpRequest, table: Table, access: Access) -> Snapshot:
    """With `?from=` the version on the page, a frame for each thing that has happened since."""
    projector = Projector(request, table, access)
    # The page repeats what it was told on opening, which saves reading the visitor's own values.
    if (differing := read_count(request.GET.get("differing"), -1)) >= 0:
        projector.differing_cards = differing
    scene, viewpoint = _present(projector)
    seen = read_count(request.GET.get("from"), table.version)
    live, side = _regions(projector, scene, viewpoint)
    notices = {name: live[name] for name in ("invited", "lent", "moved")}
    frames = [
        projector.frame(missed, projector.values(missed) | notices, new=True)
        for missed in projector.scenes_missed(scene.seat, seen)
    ]
    is_news = any(version > seen for version, _ in projector.stored.recent_events(scene.seat))
    frames.append(projector.frame(scene, live, new=is_news))
    kit = projector.kit
    sent = side if kit.is_held_by(request) else painted(request, kit.side, side)
    return {**_standing(scene), "frames": frames, "side": sent}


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


def _regions(projector: Projector, scene: Scene, viewpoint: Viewpoint) -> tuple[Values, Values]:
    """The values of the table at the present moment, and of its menu and log."""
    log = log_lines(projector.table.pk, projector.screen, scene)
    ending = surroundings.ending(projector, scene) if scene.finished else None
    live = projector.values(scene, ending) | surroundings.notices(projector, scene, viewpoint)
    return live | {"latest": "".join(log[:1])}, surroundings.menu(projector, scene) | {"log": log}
