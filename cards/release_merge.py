"""Brings a new release's card data into a catalogue that its owner may have corrected."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from cards.definitions import GOAL_FIELD, MAX_ALIASES, Card
from cards.names import squeeze
from cards.phrases import RefusalError
from cards.records import card_from_record, card_to_record

_DESCRIPTIVE_FIELDS = (
    "name",
    "other_spellings",
    "official_path",
    "other_paths",
    "artist",
    "note",
    "printed_text",
)
_LIST_FIELDS = ("other_spellings", "other_paths")
_CHALLENGE_PARTS = {
    "challenge_kind": ("kind",),
    "condition": ("condition",),
    "effect": ("effect", "trigger"),
    **{goal: (goal,) for goal in GOAL_FIELD.values()},
}


def merge_release(
    current: Mapping[str, Card], previous: Mapping[str, Card], release: Mapping[str, Card]
) -> list[Card]:
    """`current`, with what `release` changed since `previous` wherever the owner changed nothing.

    No card is ever dropped, since decks may hold it, and one that the owner removed stays out.
    """
    merged = dict(current)
    for slug, shipped in release.items():
        if slug in current and slug in previous:
            card = _merge_card(current[slug], previous[slug], shipped)
            if not _address_is_free(card, merged.values()):
                card = replace(card, official_path=current[slug].official_path)
        elif slug not in current and slug not in previous:
            card = shipped
        else:
            continue
        if _name_is_free(card, merged.values()):
            merged[slug] = card
        elif slug in current:
            merged[slug] = replace(card, name=current[slug].name)
    return list(merged.values())


def _name_is_free(card: Card, cards: Iterable[Card]) -> bool:
    name = squeeze(card.name)
    return all(other.slug == card.slug or squeeze(other.name) != name for other in cards)


def _address_is_free(card: Card, cards: Iterable[Card]) -> bool:
    others = (other for other in cards if other.slug != card.slug)
    return not card.official_path or all(
        card.official_path not in (other.official_path, *other.other_paths) for other in others
    )


def _merge_list(
    owned: tuple[str, ...], before: tuple[str, ...], shipped: tuple[str, ...]
) -> tuple[str, ...]:
    """Entry by entry, so that one which the owner added does not keep a wrong one of ours."""
    kept = [entry for entry in owned if entry in shipped or entry not in before]
    added = [entry for entry in shipped if entry not in before and entry not in owned]
    return (*kept, *added)[:MAX_ALIASES]


def _merge_card(owned: Card, before: Card, shipped: Card) -> Card:
    untouched = [
        name for name in _DESCRIPTIVE_FIELDS if getattr(owned, name) == getattr(before, name)
    ]
    lists: dict[str, Any] = {
        name: _merge_list(*(getattr(card, name) for card in (owned, before, shipped)))
        for name in _LIST_FIELDS
    }
    described = replace(owned, **lists | {name: getattr(shipped, name) for name in untouched})
    if _values(owned) == _values(before):
        return replace(shipped, **{name: getattr(described, name) for name in _DESCRIPTIVE_FIELDS})
    if not owned.value_fields == before.value_fields == shipped.value_fields:
        return described
    card = described
    for field, state in _values(owned).items():
        if state == _values(before)[field]:
            card = _with_field(card, shipped, field)
    try:
        return card_from_record(card_to_record(card))
    except RefusalError:
        # Two sound halves can make an unsound card, such as a Master who is a Wonder.
        return described


def _values(card: Card) -> dict[str, tuple[object, list[str]]]:
    """Each value with whether it is provisional: confirming our guess is a change too."""
    return {field: (_parts(card, field), _marks(card, field)) for field in card.value_fields}


def _marks(card: Card, field: str) -> list[str]:
    """A card's icons go with its effects."""
    names = (field, "icons") if field == card.effects_field else (field,)
    return [name for name in names if name in card.provisional]


def _parts(card: Card, field: str) -> dict[str, Any]:
    unplayed = {"unplayed_icons": card.unplayed_icons} if field == card.effects_field else {}
    if card.challenge:
        return unplayed | {name: getattr(card.challenge, name) for name in _CHALLENGE_PARTS[field]}
    return unplayed | {field: getattr(card, field)}


def _with_field(card: Card, source: Card, field: str) -> Card:
    parts = _parts(source, field)
    if card.challenge:
        inner = {name: parts.pop(name) for name in _CHALLENGE_PARTS[field]}
        parts["challenge"] = replace(card.challenge, **inner)
    provisional = tuple(
        mark
        for name in card.value_fields
        for mark in _marks(source if name == field else card, name)
    )
    return replace(card, provisional=provisional, **parts)
