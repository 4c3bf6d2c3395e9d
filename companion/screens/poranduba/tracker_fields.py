"""A player's field and Challenge, as the board shows them with no help from the server."""

from dataclasses import replace
from typing import Any

from django.utils.html import format_html

from cards import labels
from cards.art.addresses import picture_url
from cards.definitions import FILTER_BOUNDS, Card, Catalogue, Effect
from cards.templatetags.card_art import effect_icon, element_icon, kind_icon
from companion.games.poranduba import fields
from companion.trackers.poranduba import advice
from companion.trackers.poranduba.state import PorandubaState, PorandubaTrackerView
from companion.trackers.poranduba.table_cards import challenge_of
from companion.trackers.poranduba.tracker import discards_on_win
from companion.tracking.board import Position

ELEMENT_CHOICES = 5


def cards_data(catalogue: Catalogue) -> dict[str, Any]:
    """Each card as it is shown, and the few facts that the browser's rules ask of it."""
    return {
        card.slug: {
            "shown": _shown(card),
            "stays": card.stays_on_field,
            "discards_on_win": discards_on_win(card),
            "partnership": _partnership(card, catalogue),
        }
        for card in catalogue.values()
    }


def _partnership(card: Card, catalogue: Catalogue) -> dict[str, Any] | None:
    """Bounds on STR and HP are left to the phone, since a tap can correct those numbers."""
    if (ability := card.ability(Effect.PARTNERSHIP)) is None:
        return None
    unbounded = replace(
        ability.filter, min_strength=None, max_strength=None, min_health=None, max_health=None
    )
    beside = {
        "slugs": [each.slug for each in catalogue.values() if unbounded.matches(each)],
        **{bound: getattr(ability.filter, bound) for bound in FILTER_BOUNDS},
    }
    return {
        "times": ability.amount,
        "only_in": ability.only_in,
        "beside": beside if ability.filter else None,
    }


def _shown(card: Card) -> dict[str, Any]:
    terms = card.challenge
    numbers = ("strength", "health", "target", "elements")
    return {
        "slug": card.slug,
        "card_name": card.name,
        "picture": picture_url(card),
        "element": card.element,
        "strength": card.strength,
        "health": card.health,
        "icons": list(card.icons),
        "has_persistence": card.ability(Effect.PERSISTENCE) is not None,
        "kind": card.challenge_kind,
        "target": terms and terms.target,
        "elements": list(terms.elements) if terms else [],
        "guessed": {name: True for name in numbers if name in card.provisional},
    }


def icon_pieces() -> dict[str, str]:
    return {
        **{term: element_icon(term, labelled=True) for term in labels.ELEMENTS},
        **{term: effect_icon(term, labelled=True) for term in labels.EFFECTS},
        **{
            term: format_html("{} {}", kind_icon(term), name) for term, name in labels.KINDS.items()
        },
    }


def prospect_piece(player: int, slug: str, *, at_partner: bool) -> str:
    return f"prospect:{player}:{'partner' if at_partner else 'own'}:{slug}"


def present_field(
    position: Position[PorandubaState, PorandubaTrackerView], player: int
) -> dict[str, Any]:
    setup, state = position.setup, position.state
    field = advice.field_cards(setup, state, player)
    cards = [{**_shown(each.card), "card": each.id, "spent": each.spent} for each in field]
    totals = fields.totals([each.card for each in field])
    faced = [(seat, challenge_of(setup, state, seat)) for seat in advice.seats_faced(setup, player)]
    prospects = [_prospect(card, player, at_partner=seat != player) for seat, card in faced if card]
    unpaid = position.view["unpaid"][player]
    return {
        "paused": state["paused"][player],
        "cards": cards,
        "others": [
            {"to": seat, "name": name} for seat, name in enumerate(setup.names) if seat != player
        ],
        "totals": {
            "strength": totals.strength,
            "health": totals.health,
            "elements": [
                {"element": each, "count": n} for each, n in sorted(totals.elements.items())
            ],
        }
        if cards
        else None,
        "tiles": (tiles := _tiles(position, player)),
        "has_tiles": bool(tiles),
        "has_guesses": any(card["guessed"] for card in cards),
        "prospects": prospects,
        "challenge": next((each for each in prospects if not each["at_partner"]), None),
        "unpaid": unpaid and setup.catalogue()[unpaid].name,
        "pieces": {name: f"{name}:{player}" for name in ("cautions", "unpaid", "search")},
    }


def _tiles(
    position: Position[PorandubaState, PorandubaTrackerView], player: int
) -> list[dict[str, Any]]:
    """Those who share a box need name its deck only once. Challenges come last."""
    boxes, catalogue = position.setup.options["deck_of_seat"], position.setup.catalogue()
    decks = dict(enumerate(position.decks))
    seats = [player, *(seat for seat, box in enumerate(boxes) if box == boxes[player])]
    slugs = next(filter(None, map(decks.get, seats)), ())
    cards = [catalogue[slug] for slug in slugs if slug in catalogue]
    return [
        {
            "slugs": [card.slug],
            "card_name": card.name,
            "picture": picture_url(card),
            "kind": card.challenge_kind,
        }
        for card in (*(c for c in cards if c.stays_on_field), *(c for c in cards if c.challenge))
    ]


def _prospect(card: Card, player: int, *, at_partner: bool) -> dict[str, Any]:
    shown = _shown(card)
    price = [*shown["elements"], *[""] * (ELEMENT_CHOICES - len(shown["elements"]))]
    return {
        **shown,
        "at_partner": at_partner,
        "kind_is": {shown["kind"]: True},
        "price": [{"place": n + 1, "chosen": {each: True}} for n, each in enumerate(price)],
        "advice_piece": prospect_piece(player, card.slug, at_partner=at_partner),
    }
