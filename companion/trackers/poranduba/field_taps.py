"""The taps that copy the table's cards. They record what happened, whatever the rules allow."""

import secrets
from collections.abc import Mapping
from typing import Any

from cards.definitions import (
    GOAL_FIELD,
    MAX_ATTRIBUTE,
    MAX_TARGET,
    MAX_TOIL_ELEMENTS,
    Card,
    Element,
)
from cards.phrases import Phrase, RefusalError
from companion.trackers.poranduba import table_cards
from companion.trackers.poranduba.state import (
    FieldEntry,
    FieldTap,
    LayCards,
    PorandubaState,
    Printed,
)
from companion.trackers.protocol import TAP, Setup, read_number, read_player, stale

TAP_TYPES = (
    "add_cards",
    "set_field",
    "remove_card",
    "move_card",
    "set_spent",
    "set_printed",
    "clear_challenge",
    "discard_cards",
)
# Well past the rules' five, so that a slip at the table can be copied and warned of.
MAX_FIELD_CARDS = 10
MAX_CARDS_IN_A_TAP = 20
MAX_ID_LENGTH = 16


def read(setup: Setup, sent: Mapping[str, Any]) -> FieldTap:
    kind = sent["type"]
    if kind in ("add_cards", "set_field"):
        slugs = [card.slug for card in _read_cards(setup, sent.get("slugs"))]
        ids = _read_new_ids(sent, len(slugs))
        return LayCards(type=kind, player=read_player(setup, sent), slugs=slugs, ids=ids)
    if kind == "set_printed":
        card = _card(setup, sent.get("slug"), "slug")
        return {"type": "set_printed", "slug": card.slug, "values": _read_printed(card, sent)}
    if kind == "clear_challenge":
        return {"type": "clear_challenge", "player": read_player(setup, sent)}
    if kind == "discard_cards":
        return {
            "type": "discard_cards",
            "player": read_player(setup, sent),
            "cards": read_ids(sent),
        }
    card_id = _id(sent.get("card"), "card")
    if kind == "move_card":
        return {
            "type": "move_card",
            "card": card_id,
            "to": read_number(sent, "to", 0, setup.players - 1),
        }
    if kind == "set_spent":
        return {
            "type": "set_spent",
            "card": card_id,
            "spent": read_flag(sent, "spent", default=True),
        }
    return {"type": "remove_card", "card": card_id}


def apply(setup: Setup, state: PorandubaState, tap: FieldTap) -> None:
    match tap["type"]:
        case "add_cards" | "set_field":
            _lay_cards(setup, state, tap)
        case "set_printed":
            state["printed"].setdefault(tap["slug"], {}).update(tap["values"])
        case "clear_challenge":
            table_cards.set_challenge(setup, state, tap["player"], None)
        case "discard_cards":
            if not table_cards.settle(state, tap["player"]):
                raise stale("nothing_owed", Phrase("Those cards had already been dealt with."))
            table_cards.pay_challenge(setup, state, tap["player"], tap["cards"])
        case "set_spent":
            table_cards.find(state, tap["card"])[1]["spent"] = tap["spent"]
        case "remove_card":
            table_cards.settle(state, table_cards.find(state, tap["card"])[0])
            _take(state, tap["card"])
        case "move_card":
            _put(state, tap["to"], _take(state, tap["card"]))


def _take(state: PorandubaState, card_id: str) -> FieldEntry:
    player, entry = table_cards.find(state, card_id)
    state["fields"][player].remove(entry)
    return entry


def _lay_cards(setup: Setup, state: PorandubaState, tap: LayCards) -> None:
    """A Challenge among them becomes the active one. Lore in a photo is passed over."""
    player, catalogue = tap["player"], setup.catalogue()
    before: list[FieldEntry] = []
    if tap["type"] == "set_field" and any(catalogue[slug].stays_on_field for slug in tap["slugs"]):
        before, state["fields"][player] = state["fields"][player], []
        table_cards.settle(state, player)
    for slug, card_id in zip(tap["slugs"], tap["ids"], strict=True):
        if catalogue[slug].challenge:
            table_cards.set_challenge(setup, state, player, slug)
        elif catalogue[slug].stays_on_field:
            kept = next((entry for entry in before if entry["slug"] == slug), None)
            if kept:
                before.remove(kept)
            _put(state, player, kept or {"id": card_id, "slug": slug, "spent": False})


def _put(state: PorandubaState, player: int, entry: FieldEntry) -> None:
    field = state["fields"][player]
    if any(each["id"] == entry["id"] for cards in state["fields"] for each in cards):
        raise stale("id_taken", Phrase("Each card needs an id of its own."))
    if len(field) >= MAX_FIELD_CARDS:
        raise stale(
            "field_too_large",
            Phrase(
                "The tracker holds %(most)s cards a field. Remove one first.", most=MAX_FIELD_CARDS
            ),
        )
    field.append(entry)


def _invalid(field: str, reason: Phrase) -> RefusalError:
    return RefusalError("invalid_field", reason, field=field)


def _card(setup: Setup, slug: object, field: str) -> Card:
    if not isinstance(slug, str) or slug not in setup.catalogue():
        raise _invalid(field, Phrase("That card is not in the catalogue that this game uses."))
    return setup.catalogue()[slug]


def _read_cards(setup: Setup, slugs: object) -> list[Card]:
    cards = [
        _card(setup, slug, "slugs") for slug in TAP.entries("slugs", slugs, 1, MAX_CARDS_IN_A_TAP)
    ]
    if not any(card.stays_on_field or card.challenge for card in cards):
        raise _invalid("slugs", Phrase("Lore never stays on a field, so there is nothing to add."))
    return cards


def _id(value: object, field: str) -> str:
    if not (
        isinstance(value, str)
        and len(value) <= MAX_ID_LENGTH
        and value.isascii()
        and value.isalnum()
    ):
        raise _invalid(field, Phrase("“%(field)s” must name field cards by their id.", field=field))
    return value


def _read_new_ids(sent: Mapping[str, Any], count: int) -> list[str]:
    """Ids are fixed once, so that they outlast the undo of an earlier tap.

    A phone brings its own, so that its next tap can name a card before the server has heard of it.
    """
    if "ids" not in sent:
        return [secrets.token_hex(4) for _ in range(count)]
    ids = [_id(each, "ids") for each in TAP.entries("ids", sent["ids"], count, count)]
    if len(set(ids)) < count:
        raise _invalid("ids", Phrase("Each card needs an id of its own."))
    return ids


def read_ids(sent: Mapping[str, Any]) -> list[str]:
    return [
        _id(each, "cards") for each in TAP.entries("cards", sent.get("cards"), 0, MAX_FIELD_CARDS)
    ]


def read_flag(sent: Mapping[str, Any], field: str, *, default: bool) -> bool:
    return TAP.flag(field, sent.get(field, default))


def _read_printed(card: Card, sent: Mapping[str, Any]) -> Printed:
    goal = GOAL_FIELD[card.challenge.kind] if card.challenge else None
    if goal == "target":
        return {"target": read_number(sent, "target", 1, MAX_TARGET)}
    if goal == "elements":
        # A form sends its unused choices as empty text.
        listed = TAP.entries("elements", sent.get("elements"), 1, MAX_TOIL_ELEMENTS)
        elements = [element for element in listed if element != ""]
        if not elements or any(element not in list(Element) for element in elements):
            raise _invalid("elements", Phrase("Choose at least one element, by its name."))
        return {"elements": list(map(str, elements))}
    if not card.stays_on_field:
        raise _invalid("slug", Phrase("That card has no numbers to set."))
    values: Printed = {}
    if "strength" in sent or "health" not in sent:
        values["strength"] = read_number(sent, "strength", 0, MAX_ATTRIBUTE)
    if "health" in sent:
        values["health"] = read_number(sent, "health", 0, MAX_ATTRIBUTE)
    return values
