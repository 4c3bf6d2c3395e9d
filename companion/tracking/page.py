"""A tracker's page, the page for games kept on a phone, and the pieces that only we can draw."""

import time
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.own_values import with_own_values
from cards.web.keys import new_id
from companion.tables.access import Access
from companion.tables.differences import count_differences
from companion.tables.painting import paint
from companion.tracking import feed, frame
from companion.tracking.board import BOARDS, AnyScene, Scene, board_for
from companion.tracking.kits import painting_kit, pieces_of, template_of
from companion.tracking.stored import StoredTracker, tracker_or_404


def render_page(request: HttpRequest, stored: StoredTracker, access: Access) -> HttpResponse:
    table, board, scene = (
        stored.table,
        board_for(stored.table.game),
        _scene(request, stored, access),
    )
    advice, snapshot = _advice(scene), feed.snapshot(request, stored, access)
    news = {"version": table.version, "now": time.time(), "rematch": table.rematch_id}
    context = {
        "table": table,
        "access": access,
        "boards": [board],
        "state": scene.view,
        "can_tap": scene.can_tap,
        "large": "large" in request.GET,
        "form_id": new_id(),
        "differing_cards": _count_differing_cards(request, stored),
        "live": _live_region(scene, stored, access, advice, snapshot["decks"]),
        "start": {
            "kits": {table.game: painting_kit(table.game)},
            "news": {**news, "snapshot": snapshot},
            "advice": advice,
        },
    }
    return render(request, "tracking/table.html", context)


@require_safe
def phone_page(request: HttpRequest) -> HttpResponse:
    """Draws any game that the browser has stored. The service worker keeps it."""
    context = {
        "boards": [board for board in BOARDS.values() if board.browser],
        "start": {"kits": {game: painting_kit(game) for game in BOARDS}},
    }
    return render(request, "tracking/table.html", context)


@require_safe
def server_pieces(request: HttpRequest, table_id: str) -> HttpResponse:
    """The advice or, for a game with no browser module, the whole `live` region."""
    stored, access = tracker_or_404(request, table_id)
    scene = _scene(request, stored, access)
    if board_for(stored.table.game).browser:
        pieces = _advice(scene)
    else:
        pieces = {"live": _live_region(scene, stored, access, {}, [])}
    return JsonResponse({"version": stored.table.version, "pieces": pieces})


def _count_differing_cards(request: HttpRequest, stored: StoredTracker) -> int:
    if not stored.table.spec.uses_cards:
        return 0
    corrections = stored.tracker.corrections(stored.sheet["game"])
    return count_differences(
        catalogue_for(request), with_own_values(stored.table.catalogue, corrections)
    )


def _scene(request: HttpRequest, stored: StoredTracker, access: Access) -> AnyScene:
    can_tap = access.may_act and not stored.table.finished
    return Scene(request, stored.table, stored.setup, stored.sheet["game"], stored.view(), can_tap)


def _advice(scene: AnyScene) -> dict[str, str]:
    browser = board_for(scene.table.game).browser
    return browser.advice(scene) if browser and browser.advice else {}


def _live_region(
    scene: AnyScene,
    stored: StoredTracker,
    access: Access,
    advice: dict[str, str],
    decks: list[list[str]],
) -> SafeString:
    request, board, query = (
        scene.request,
        board_for(scene.table.game),
        scene.request.GET.urlencode(),
    )
    values = frame.present(stored, access, request.GET.dict(), decks)
    values |= {
        "csrf_token": get_token(request),
        "form_id": new_id(),
        "query": query and f"?{query}",
    }
    pieces = {**pieces_of(board), **advice}
    if board.browser is None:
        pieces["board"] = render_to_string(board.template, _plain_context(scene, values), request)
        values["board_piece"] = "board"
        if scene.table.finished and board.ending:
            values["ending_text"] = board.ending(scene) or values["ending_text"]
    return paint(template_of(board), values, pieces)


def _plain_context(scene: AnyScene, values: dict[str, Any]) -> dict[str, Any]:
    own_context = board_for(scene.table.game).context
    return {
        **values,
        "table": scene.table,
        "state": scene.view,
        **(own_context(scene) if own_context else {}),
    }
