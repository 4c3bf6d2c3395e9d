"""The pieces of Poranduba's board that the server works out: advice and warnings, in words."""

from collections.abc import Iterator
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _

from cards import labels
from cards.definitions import Card
from cards.lookup import find_cards
from cards.rules_text import rules_text
from cards.search import QueryError
from cards.web.language import say
from companion.games.poranduba import fields
from companion.games.poranduba.modes import side_of
from companion.screens.poranduba.tracker_fields import prospect_piece
from companion.trackers.poranduba import advice
from companion.trackers.poranduba.state import PorandubaState, PorandubaTrackerView
from companion.tracking.board import Scene

_TEMPLATE = "screens/poranduba/tracker/advice.html"
_RESULTS_SHOWN = 8

_CAUTIONS = {
    "paused": _("Under a Pause until the end of their turn: the card says what it forbids."),
    fields.HAND_TOLL: _(
        "An opponent has five Wonders: discard a card from the hand before summoning a Folk."
    ),
    fields.FIELD_TOLL: _(
        "An opponent has five Folk: send a field card to the Beleléu before playing Lore."
    ),
    "field_full": _("The field is full: nothing enters until a card leaves."),
    "field_over_limit": _("The rules allow only five cards on a field."),
    "four_masters": _("Four Masters: summoning the fifth wins the active Challenge."),
    "fifth_master": _("Five Masters! If the fifth was summoned, it wins the active Challenge."),
    "persistence_spent": _("Persistence is spent, so a Challenge will now discard: %(cards)s."),
}


def advice_pieces(scene: Scene[PorandubaState, PorandubaTrackerView]) -> dict[str, str]:
    pieces: dict[str, str] = {}
    for player in range(scene.setup.players):
        context = {
            "player": player,
            "name": scene.setup.names[player],
            "can_tap": scene.can_tap,
            "state": scene.view,
        }
        for key, partial, values in _advice_for(scene, player):
            pieces[key] = render_to_string(f"{_TEMPLATE}#{partial}", {**context, **values})
    return pieces


def _advice_for(
    scene: Scene[PorandubaState, PorandubaTrackerView], player: int
) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each piece's name, its part of the template, and what that shows."""
    setup, state = scene.setup, scene.state
    cautions = [
        str(_CAUTIONS[code]) % {"cards": ", ".join(card.name for card in about)}
        for code, about in advice.cautions(setup, state, player)
    ]
    if cautions:
        yield f"cautions:{player}", "cautions", {"cautions": cautions}
        if player == scene.view["active_player"]:
            yield f"cautions:active:{player}", "active_cautions", {"cautions": cautions}
    for prospect in advice.prospects(setup, state, player):
        key = prospect_piece(player, prospect.card.slug, at_partner=prospect.at_partner)
        yield key, "prospect", {**_worded(prospect), "won": state["won"][side_of(player)]}
    if owed := advice.unpaid_cards(setup, state, player):
        yield f"unpaid:{player}", "unpaid", {"cards": owed, "ids": [each.id for each in owed]}
    if scene.can_tap and scene.request.GET.get("for") == str(player):
        yield f"search:{player}", "search", _search(scene)


def _worded(prospect: advice.Prospect) -> dict[str, Any]:
    return {
        "prospect": prospect,
        "card": prospect.card,
        "terms": prospect.card.challenge,
        "text": rules_text(prospect.card),
        "short_by": max(0, prospect.progress.need - prospect.progress.have),
        "missing": [(each, labels.ELEMENTS[each]) for each in prospect.progress.missing_elements],
    }


def _search(scene: Scene[PorandubaState, PorandubaTrackerView]) -> dict[str, Any]:
    """The search that a plain form sends; with JavaScript the names are suggested as one types."""
    query = scene.request.GET.get("find", "")
    try:
        found = find_cards(query, scene.setup.catalogue()) if query.strip() else []
    except QueryError as refusal:
        return {"error": say(refusal.reason)}
    playable: list[Card] = [card for card in found if card.stays_on_field or card.challenge]
    return {"results": [(card, [card.slug]) for card in playable[:_RESULTS_SHOWN]]}
