"""The record of a deck's changes."""

from dataclasses import dataclass
from datetime import timedelta

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks.differences import Difference, differences
from decks.models import Change, Deck, HistoryEntry
from decks.rules import CHALLENGE_DECK_SIZE, DECK_SIZE

ENTRIES_KEPT = 200
# Taps, or typing, join one entry until there is a pause or the entry has run for long enough.
_COME_IN_BURSTS = (Change.TAPS, Change.DETAILS)
BURST_PAUSE = timedelta(minutes=2)
MAX_BURST = timedelta(minutes=15)
_FULL_DECK = DECK_SIZE + CHALLENGE_DECK_SIZE


@dataclass(frozen=True, slots=True)
class Step:
    """An entry, and how it differs from the one before."""

    entry: HistoryEntry
    differences: list[Difference]
    renamed: bool
    notes_changed: bool


def record(deck: Deck, change: Change) -> None:
    """Note the deck as it now stands. Call it in the transaction that changed the deck."""
    entry = deck.history.first() if change in _COME_IN_BURSTS else None
    if entry is None or not _burst_goes_on(entry, deck, change):
        entry = HistoryEntry(deck=deck, change=change, began_at=deck.updated_at)
        for version in deck.history.values_list("version", flat=True)[ENTRIES_KEPT - 1 :][:1]:
            deck.history.filter(version__lte=version).delete()
    entry.version, entry.ended_at = deck.version, deck.updated_at
    entry.name, entry.notes, entry.cards = deck.name, deck.notes, deck.cards
    entry.save()


def _burst_goes_on(entry: HistoryEntry, deck: Deck, change: Change) -> bool:
    return (
        entry.change == change
        and deck.updated_at - entry.ended_at < BURST_PAUSE
        and deck.updated_at - entry.began_at < MAX_BURST
        and not _is_worth_keeping(entry, deck)
    )


def _is_worth_keeping(entry: HistoryEntry, deck: Deck) -> bool:
    """A finished deck, or text that is about to be erased, is never written over."""
    if entry.change == Change.TAPS:
        return sum(entry.cards.values()) == _FULL_DECK
    if not _erases_text(entry, deck):
        return False
    # While the erasing goes on, the entry before still holds all of the text.
    earlier = deck.history.filter(version__lt=entry.version).first()
    return earlier is None or _erases_text(entry, earlier)


def _erases_text(before: HistoryEntry, after: Deck | HistoryEntry) -> bool:
    return not (_grew_into(before.name, after.name) and _grew_into(before.notes, after.notes))


def _grew_into(text: str, longer: str) -> bool:
    """Whether typing alone, in any places, makes `longer` of `text`."""
    letters = iter(longer)
    return all(letter in letters for letter in text)


def entry_at(deck: Deck, version: int) -> HistoryEntry:
    """The entry in force at a version: a change of visibility takes a version but no entry."""
    entry = deck.history.filter(version__lte=version).first() if version <= deck.version else None
    if entry is None:
        reason = Phrase("This deck’s history has no version %(version)s.", version=version)
        raise RefusalError("unknown_version", reason, status=404)
    return entry


def steps(deck: Deck, catalogue: Catalogue) -> list[Step]:
    """Every entry, newest first."""
    entries = list(deck.history.all())
    beginning = [
        HistoryEntry(name=oldest.name, notes=oldest.notes, cards={}) for oldest in entries[-1:]
    ]
    return [
        Step(
            entry,
            differences(before.cards, entry.cards, catalogue),
            renamed=entry.name != before.name,
            notes_changed=entry.notes != before.notes,
        )
        for entry, before in zip(entries, entries[1:] + beginning, strict=True)
    ]
