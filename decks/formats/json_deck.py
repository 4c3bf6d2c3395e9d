"""Decks as JSON: our export, the API's answer, a bare `{card: copies}` or a list of records."""

import json
import re
from collections.abc import Iterator

from cards.definitions import Catalogue
from cards.names import fold
from cards.phrases import Phrase, RefusalError
from decks.formats.card_lookup import card_lookup
from decks.formats.counts import MAX_ENTRIES
from decks.formats.entries import whole_number
from decks.formats.other_formats import refuse_our_other_files
from decks.formats.reading import (
    MAX_COUNT,
    MAX_NAME_LENGTH,
    Notice,
    Reading,
    Unread,
    bad_count,
    printable,
)

_OPENING = re.compile(r'\s*(?:\{\s*["}\']|\[\s*[\[{"]|\[\s*\]\s*$)')
_CARD_LISTS = ("cards", "cartas", "poranduba", "challenges", "desafios")
_DECK_NAMES = ("name", "nome")
_CARD_NAMES = ("slug", "card", "carta", "name", "nome")
_COUNTS = ("count", "copies", "quantity", "qty", "qtd", "quantidade", "copias")
# What our own export and API say beside the cards.
_OWN_FIELDS = frozenset({"format", "version", "code", "id", "url", "verdict"})


class _Object(list[tuple[str, object]]):
    """A JSON object that keeps repeated keys, so that they add up as repeated lines do."""

    def first(self, names: tuple[str, ...], default: object = None) -> object:
        fields = {fold(key): value for key, value in self}
        return next((fields[name] for name in names if name in fields), default)


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str, catalogue: Catalogue) -> Reading:
    document = _parse(text)
    reading, card_lists = Reading(), [document]
    if isinstance(document, _Object):
        refuse_our_other_files({key for key, _ in document})
        name = document.first(_DECK_NAMES)
        reading.name = printable(name, MAX_NAME_LENGTH) if isinstance(name, str) else ""
        fields = _Object(pair for pair in document if fold(pair[0]) not in _DECK_NAMES)
        card_lists = [value for key, value in fields if fold(key) in _CARD_LISTS]
        others = [key for key, _ in fields if fold(key) not in (*_CARD_LISTS, *_OWN_FIELDS)]
        if card_lists and others:
            reason = Phrase(
                "These fields were left out: %(fields)s.", fields=printable(", ".join(others))
            )
            reading.notices.append(Notice("fields_ignored", reason))
        card_lists = card_lists or [fields]
    entries = [entry for card_list in card_lists for entry in _entries(card_list)]
    if len(entries) > MAX_ENTRIES:
        reason = Phrase("A deck may name at most %(limit)s different cards.", limit=MAX_ENTRIES)
        raise RefusalError("too_many_cards", reason, status=413)
    for card, count in entries:
        _add(reading, card, count, catalogue)
    return reading


def _parse(text: str) -> object:
    try:
        # Numbers stay as written, to be judged like a count in any other list.
        return json.loads(text, object_pairs_hook=_Object, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        reason = Phrase(
            "This looks like JSON, but it is broken at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
        raise RefusalError("bad_json", reason) from None
    except RecursionError:
        raise _not_a_deck() from None


def _not_a_deck() -> RefusalError:
    return RefusalError(
        "bad_cards", Phrase("“cards” must be an object of card slugs and their counts.")
    )


def _entries(card_list: object) -> Iterator[tuple[str, object]]:
    if isinstance(card_list, _Object):
        yield from card_list
        return
    if not isinstance(card_list, list):
        raise _not_a_deck()
    for record in card_list:
        card = record.first(_CARD_NAMES) if isinstance(record, _Object) else record
        if not isinstance(card, str):
            raise _not_a_deck()
        yield card, record.first(_COUNTS) if isinstance(record, _Object) else "1"


def _add(reading: Reading, card: str, count: object, catalogue: Catalogue) -> None:
    lookup = card_lookup(catalogue)
    slug = lookup.find(card)
    copies = whole_number(count.strip()) if isinstance(count, str) else None
    if slug is None:
        lookup.report_unknown(reading, card, line=None, text=card, copies=copies)
    elif copies is None or reading.cards.get(slug, 0) + copies > MAX_COUNT:
        written = "[…]" if isinstance(count, list) else json.dumps(count).strip('"')
        reading.unread.append(Unread(None, printable(card), bad_count(written), (slug,)))
    elif copies:
        reading.cards[slug] = reading.cards.get(slug, 0) + copies
