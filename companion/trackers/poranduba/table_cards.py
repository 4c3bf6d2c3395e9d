"""The cards that the players have copied from the table: fields, Challenges and printed numbers.

A field entry is `{"id", "slug", "spent"}`; `spent` says that its Persistence is used up.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cards.definitions import Card, Element
from cards.phrases import Phrase
from companion.games.poranduba.challenges import persists
from companion.trackers.protocol import Setup, State, stale

Entry = dict[str, Any]


def bare_table(setup: Setup) -> State:
    return {
        "fields": [[] for _ in range(setup.players)],
        "challenges": [None] * setup.players,  # by box
        "printed": {},
    }


def find(state: State, card_id: str) -> tuple[int, Entry]:
    for player, field in enumerate(state["fields"]):
        for entry in field:
            if entry["id"] == card_id:
                return player, entry
    raise stale("card_gone", Phrase("That card is no longer on a field."))


def as_printed(setup: Setup, state: State, slug: str) -> Card:
    """The catalogue's card, with whatever the players read off the printed one."""
    card, printed = setup.catalogue()[slug], state["printed"].get(slug)
    if not printed:
        return card
    provisional = tuple(name for name in card.provisional if name not in printed)
    if card.challenge is None:
        return replace(card, provisional=provisional, **printed)
    if "elements" in printed:
        printed = {"elements": tuple(map(Element, printed["elements"]))}
    return replace(card, provisional=provisional, challenge=replace(card.challenge, **printed))


def field_of(setup: Setup, state: State, player: int) -> list[Card]:
    return [as_printed(setup, state, entry["slug"]) for entry in state["fields"][player]]


def challenge_of(setup: Setup, state: State, player: int) -> Card | None:
    slug = state["challenges"][setup.options["deck_of_seat"][player]]
    return as_printed(setup, state, slug) if slug else None


def set_challenge(setup: Setup, state: State, player: int, slug: str | None) -> None:
    state["challenges"][setup.options["deck_of_seat"][player]] = slug


def pay_challenge(setup: Setup, state: State, player: int, card_ids: Collection[str]) -> None:
    """Send cards to the Beleléu as a Challenge does. One that has already left is passed over."""
    field = state["fields"][player]
    for entry in [entry for entry in field if entry["id"] in card_ids]:
        if persists(setup.catalogue()[entry["slug"]], spent=entry["spent"]):
            entry["spent"] = True
        else:
            field.remove(entry)
