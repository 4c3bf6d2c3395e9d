"""The optional part of Poranduba's board: the fields, their totals, and advice put into words."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from cards import labels
from cards.definitions import MAX_ATTRIBUTE, MAX_TARGET, Card
from cards.lookup import find_cards
from cards.rules_text import rules_text
from cards.search import QueryError
from cards.web.language import say
from companion.games.poranduba import fields
from companion.trackers.poranduba import advice
from companion.tracking.board import Scene

_RESULTS_SHOWN = 8
_ELEMENT_CHOICES = 5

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


def fields_context(scene: Scene) -> dict[str, Any]:
    panels = [_panel(scene, player) for player in range(scene.setup.players)]
    in_use = any(panel["cards"] or panel["prospects"] for panel in panels)
    return {
        "panels": panels,
        "active_panel": panels[scene.view["active_player"]],
        "fields_open": in_use or "find" in scene.request.GET,
        "elements": labels.ELEMENTS,
        "most": {"attribute": MAX_ATTRIBUTE, "target": MAX_TARGET},
    }


def _panel(scene: Scene, player: int) -> dict[str, Any]:
    setup, state = scene.setup, scene.state
    cards = advice.field_cards(setup, state, player)
    totals = fields.totals(each.card for each in cards)
    return {
        "index": player,
        "name": setup.names[player],
        "paused": state["paused"][player],
        "cards": cards,
        "totals": totals,
        "elements": sorted(totals.elements.items()),
        "provisional": any({"strength", "health"} & set(each.card.provisional) for each in cards),
        "cautions": [
            str(_CAUTIONS[code]) % {"cards": ", ".join(card.name for card in about)}
            for code, about in advice.cautions(setup, state, player)
        ],
        "prospects": [_worded(each) for each in advice.prospects(setup, state, player)],
        "search": _search(scene) if scene.request.GET.get("for") == str(player) else None,
    }


def _worded(prospect: advice.Prospect) -> dict[str, Any]:
    price = prospect.card.challenge.elements if prospect.card.challenge else ()
    return {
        **prospect._asdict(),
        "text": rules_text(prospect.card),
        "short_by": max(0, prospect.progress.need - prospect.progress.have),
        "missing": [(each, labels.ELEMENTS[each]) for each in prospect.progress.missing_elements],
        "price": [*price, *[""] * (_ELEMENT_CHOICES - len(price))],
    }


def _search(scene: Scene) -> dict[str, Any]:
    """The search that a plain form sends; with JavaScript the names are suggested as one types."""
    query = scene.request.GET.get("find", "")
    try:
        found = find_cards(query) if query.strip() else []
    except QueryError as refusal:
        return {"error": say(refusal.reason)}
    playable: list[Card] = [card for card in found if card.stays_on_field or card.challenge]
    return {"results": [(card, [card.slug]) for card in playable[:_RESULTS_SHOWN]]}
