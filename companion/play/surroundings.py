"""What stands around the board at the present moment, and not in a replay."""

from typing import Any

from django.urls import reverse

from cards.web.addresses import public_url
from cards.web.visitors import visitor_of
from companion.play.frames import Projector, Values
from companion.play.screen import Player, Scene
from companion.play.viewpoint import Viewpoint, seats_in_play


def notices(projector: Projector, scene: Scene, viewpoint: Viewpoint) -> Values:
    access, players, pass_to = projector.access, scene.players, viewpoint.pass_to
    here = seats_in_play(projector.stored, access)
    holders = visitor_of(projector.request).holders
    return {
        "rematch": projector.table.rematch_id,
        "pass_to": None if pass_to is None else _named(players[pass_to]),
        "lent": [_named(players[seat]) for seat in access.seats if seat not in here],
        "invited": [_named(player) for player in players if player.invited and access.is_host],
        "moved": [
            _named(players[seat.index])
            for seat in projector.seats
            if seat.moved_from in holders and seat.index not in access.seats
        ],
    }


def menu(projector: Projector, scene: Scene) -> Values:
    table, access = projector.table, projector.access
    here = [] if scene.finished else seats_in_play(projector.stored, access)
    awaited = None if scene.to_act is None else scene.players[scene.to_act]
    absentee = awaited if awaited and not (awaited.bot or awaited.index in here) else None
    always_ask = None
    if table.spec.has_responses and len(scene.players) > 1 and scene.seat in here:
        is_on = scene.view["always_ask"]
        always_ask = {"seat": scene.seat, "is_on": is_on, "is_off": not is_on}
    return {
        "id": table.pk,
        "watching": not access.seats,
        "may_act": access.may_act,
        "is_host": access.is_host,
        "is_daily": bool(projector.stored.daily),
        "absentee": _named(absentee) if absentee and access.may_act else None,
        "always_ask": always_ask,
        "seat_link": "" if scene.finished else _seat_link(projector),
        "playing": [_named(scene.players[seat]) for seat in here],
    }


def ending(projector: Projector, scene: Scene) -> dict[str, Any]:
    """More context for `play/parts/ending.html`."""
    access, day = projector.access, projector.stored.daily
    context = {
        "is_present": True,
        "access": access,
        "asks_name": len(access.seats) == 1 and not projector.seats[access.seats[0]].name,
    }
    if day and access.seats and (deal := projector.screen.daily):
        context["stars"] = deal.stars(scene.view["result"]["scores"][0])
        context["daily_url"] = reverse(deal.route)
        context["daily_result"] = deal.summary(day, scene.view)
    return context


def _seat_link(projector: Projector) -> str:
    seats = projector.access.seats
    if len(seats) == 1 and (key := projector.seats[seats[0]].recall_key()):
        return public_url(projector.request, reverse("play:seat", args=[projector.table.pk, key]))
    return ""


def _named(player: Player) -> Values:
    return {
        "index": player.index,
        "name": player.name,
        "own_name": player.own_name,
        "is_you": player.is_you,
    }
