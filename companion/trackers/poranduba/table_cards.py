"""The cards that the players have copied from the table: fields, Challenges and printed numbers."""

from collections.abc import Collection
from dataclasses import replace

from cards.definitions import Card, Element
from cards.phrases import Phrase
from companion.games.poranduba.challenges import persists
from companion.trackers.poranduba.state import (
    FieldEntry,
    PorandubaState,
)
from companion.trackers.protocol import Setup, stale


def find(state: PorandubaState, card_id: str) -> tuple[int, FieldEntry]:
    for player, field in enumerate(state["fields"]):
        for entry in field:
            if entry["id"] == card_id:
                return player, entry
    raise stale("card_gone", Phrase("That card is no longer on a field."))


def as_printed(setup: Setup, state: PorandubaState, slug: str) -> Card:
    """The catalogue's card, with whatever the players read off the printed one."""
    card, printed = setup.catalogue()[slug], state["printed"].get(slug)
    if not printed:
        return card
    provisional = tuple(name for name in card.provisional if name not in printed)
    if (terms := card.challenge) is None:
        strength, health = (
            printed.get("strength", card.strength),
            printed.get("health", card.health),
        )
        return replace(card, provisional=provisional, strength=strength, health=health)
    elements = tuple(map(Element, printed.get("elements", terms.elements)))
    terms = replace(terms, target=printed.get("target", terms.target), elements=elements)
    return replace(card, provisional=provisional, challenge=terms)


def field_of(setup: Setup, state: PorandubaState, player: int) -> list[Card]:
    return [as_printed(setup, state, entry["slug"]) for entry in state["fields"][player]]


def challenge_of(setup: Setup, state: PorandubaState, player: int) -> Card | None:
    slug = state["challenges"][setup.options["deck_of_seat"][player]]
    return as_printed(setup, state, slug) if slug else None


def set_challenge(setup: Setup, state: PorandubaState, player: int, slug: str | None) -> None:
    state["challenges"][setup.options["deck_of_seat"][player]] = slug


def settle(state: PorandubaState, player: int) -> bool:
    """Drop the reminder of a Challenge's discards. Returns whether there was one."""
    return state.get("unpaid", {}).pop(str(player), None) is not None


def pay_challenge(
    setup: Setup, state: PorandubaState, player: int, card_ids: Collection[str]
) -> None:
    """Send cards to the Beleléu as a Challenge does. One that has already left is passed over."""
    field = state["fields"][player]
    for entry in [entry for entry in field if entry["id"] in card_ids]:
        if persists(setup.catalogue()[entry["slug"]], spent=entry["spent"]):
            entry["spent"] = True
        else:
            field.remove(entry)
