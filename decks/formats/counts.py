"""A deck given as `{slug: copies}` by a program, whose types cannot be trusted."""

from collections.abc import Mapping

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks.formats.card_lookup import card_lookup
from decks.formats.reading import MAX_COUNT, Reading, printable

MAX_ENTRIES = 2000


def read_counts(counts: object, catalogue: Catalogue) -> Reading:
    """An unknown slug is unread; anything but an object of whole numbers is refused."""
    if not isinstance(counts, Mapping):
        raise RefusalError(
            "bad_cards", Phrase("“cards” must be an object of card slugs and their counts.")
        )
    if len(counts) > MAX_ENTRIES:
        raise RefusalError(
            "too_many_cards",
            Phrase("A deck may name at most %(limit)s different cards.", limit=MAX_ENTRIES),
        )
    reading = Reading()
    for slug, copies in counts.items():
        if type(copies) is not int or not 0 <= copies <= MAX_COUNT:
            raise RefusalError(
                "bad_count",
                Phrase(
                    "The count of “%(card)s” must be a whole number from 0 to %(limit)s.",
                    card=printable(str(slug), 60),
                    limit=MAX_COUNT,
                ),
            )
        if slug not in catalogue:
            name = str(slug)
            lookup = card_lookup(catalogue)
            lookup.report_unknown(reading, name, line=None, text=name, copies=copies)
        elif copies:
            reading.cards[slug] = copies
    return reading
