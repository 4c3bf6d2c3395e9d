"""The cells of an older export that would undo what has been published since."""

from collections.abc import Callable, Mapping, Sequence

from cards.card_files.cells import column_of
from cards.corrections import DESCRIPTIVE_FIELDS, values_of
from cards.definitions import Card
from cards.records import EFFECT_DETAILS

# The revision that a file names, or for None those that it may have come from.
History = Callable[[int | None], Sequence[Mapping[str, Card]]]


def no_history(revision: int | None) -> Sequence[Mapping[str, Card]]:
    return ()


def old_stand_ins(stand_in: Card | None, now: Card, card: Card, marked: set[str]) -> list[str]:
    """Values that the row still calls our guess, and that have been confirmed since."""
    if stand_in is None:
        return []
    ours, old, new = values_of(stand_in), values_of(now), values_of(card)
    unconfirmed = set(now.provisional)
    if "icons" not in unconfirmed and card.icons != now.icons:
        unconfirmed.discard(now.effects_field)
    return [
        name
        for name in stand_in.provisional
        if column_of(name) in marked and name not in unconfirmed
        if name in new and new[name] == ours[name] != old.get(name)
    ]


def untouched_values(exported: Card, now: Card, card: Card, marked: set[str]) -> list[str]:
    """Values that the row holds as they were exported, and that have changed since.

    Taking a value out of the `provisional` cell touches it.
    """
    then, old, new = values_of(exported), values_of(now), values_of(card)
    marked = marked | ({"effects"} if EFFECT_DETAILS in marked else set())
    return [
        name
        for name in new
        if name in then and new[name] == then[name] and (name not in old or old[name] != new[name])
        if name not in exported.provisional or column_of(name) in marked
    ]


def erased_texts(now: Card, card: Card) -> list[str]:
    """A blank says nothing in an export of unknown age: the text may be newer than it."""
    old, new = values_of(now), values_of(card)
    return [name for name in DESCRIPTIVE_FIELDS if old[name] and not new[name]]
