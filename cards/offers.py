"""What players say of one card, grouped into readings that do not contradict each other."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cards.corrections import Values, with_values
from cards.definitions import Card
from cards.own_values import digest_of, stated_by
from cards.phrases import RefusalError

_UNORDERED = ("icons", "unplayed_icons", "elements")


@dataclass(slots=True)
class Reading:
    """Players who read different fields of a card agree as long as no field differs."""

    slug: str
    fields: Values
    players: int
    card: Card  # with these fields

    @property
    def digest(self) -> str:
        return digest_of({self.slug: self.fields})


def readings_of(
    slug: str, card: Card | None, offers: Iterable[tuple[Mapping[str, Any], int]]
) -> list[Reading]:
    """The most shared first. Each offer comes with the number of players who made it."""
    stated = []
    for offered, players in offers:
        with suppress(RefusalError):  # made for a card that has since changed too much
            stated.append(_reading(slug, card, offered, players))
    # An offer that fits several readings goes to the largest, so the best backed are placed first.
    readings: list[Reading] = []
    for reading in sorted(stated, key=lambda each: -_backing(each, stated)):
        _add(readings, card, reading)
        readings.sort(key=lambda each: -each.players)
    return readings


def _backing(reading: Reading, offers: list[Reading]) -> int:
    overlapping = (each for each in offers if each.fields.keys() & reading.fields.keys())
    return sum(
        each.players for each in overlapping if not differing_fields(each.fields, reading.fields)
    )


def _reading(slug: str, card: Card | None, fields: Mapping[str, Any], players: int) -> Reading:
    read = with_values(card, slug, fields, lenient=True)
    # Whoever states a card's effects states its icons.
    names = [*fields, "icons"] if read.effects_field in fields else fields
    return Reading(slug, stated_by(read, names), players, read)


def _add(readings: list[Reading], card: Card | None, new: Reading) -> None:
    for place, known in enumerate(readings):
        if not differing_fields(known.fields, new.fields):
            with suppress(RefusalError):
                joined, players = new.fields | known.fields, known.players + new.players
                readings[place] = _reading(new.slug, card, joined, players)
                return
    readings.append(new)


def differing_fields(one: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    shared = (name for name in one if name in other)
    return [name for name in shared if _gist(name, one[name]) != _gist(name, other[name])]


def _gist(name: str, value: Any) -> Any:
    if name in _UNORDERED:
        return sorted(value)
    return " ".join(value.split()) if isinstance(value, str) else value


def overrules(reading: Reading, card: Card | None) -> bool:
    """Whether it changes something that the site holds as known, rather than a guess or a blank."""
    if card is None:
        return False
    known = stated_by(card, (name for name in reading.fields if name not in card.provisional))
    if card.effects_field in card.provisional:
        known.pop("unplayed_icons", None)
    return any(known[name] != "" for name in differing_fields(known, reading.fields))
