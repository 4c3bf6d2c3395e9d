"""Read a deck from whatever was pasted or uploaded: a list, a table, JSON or a deck code."""

import re
from collections.abc import Iterator

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.text_files import decode_text, unify_line_ends, without_fences_and_comments
from decks.formats import deck_code
from decks.formats.card_lookup import card_lookup
from decks.formats.codes_in_text import find_code, meant_as_code, with_code
from decks.formats.json_deck import looks_like_json, read_json
from decks.formats.lines import Item, LineReader
from decks.formats.other_formats import note_if_foreign, refuse_other_formats
from decks.formats.reading import Notice, Reading
from decks.formats.spreadsheet import header_delimiter, read_table
from decks.formats.tally import tally

MAX_BYTES = 256 * 1024
MAX_LINES = 2000

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")


def read_file(data: bytes, catalogue: Catalogue) -> Reading:
    return _read(file_text(data), catalogue)


def file_text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise too_large()
    return decode_text(data)


def read_list(text: str, catalogue: Catalogue) -> Reading:
    """Every line ends up in the cards, in `unread` or in a notice, unless it is only decoration."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    return _read(unify_line_ends(text.removeprefix("\ufeff")), catalogue)


def too_large() -> RefusalError:
    reason = Phrase("A list may be at most %(limit)s KB.", limit=MAX_BYTES // 1024)
    return RefusalError("listtoo_large", reason, status=413)


def _read(text: str, catalogue: Catalogue) -> Reading:
    text = text.rstrip("\n")
    if text.count("\n") >= MAX_LINES:
        reason = Phrase("A list may have at most 2,000 lines.")
        raise RefusalError("too_many_lines", reason, status=413)
    text = _TERMINAL_COLOUR.sub("", text)
    bare = without_fences_and_comments(text)
    if looks_like_json(bare):
        return read_json(bare, catalogue)
    refuse_other_formats(text)
    found = find_code(text)
    reading = _read_lines(found.other_lines if found else text, catalogue)
    if found:
        return with_code(reading, found.cards, catalogue)
    if not reading.cards and (mistyped := deck_code.code_in(bare) or meant_as_code(text)):
        return deck_code.read_code(mistyped, catalogue)
    note_if_foreign(reading)
    if not reading.cards and not reading.unread:
        reading.notices.append(Notice("empty_list", Phrase("There are no cards in this list.")))
    return reading


def _read_lines(text: str, catalogue: Catalogue) -> Reading:
    return tally(list(_items(text, catalogue)), catalogue)


def _items(text: str, catalogue: Catalogue) -> Iterator[Item]:
    reader = LineReader(card_lookup(catalogue))
    lines = text.split("\n")
    for at, line in enumerate(lines):
        if not reader.has_given_up and (delimiter := header_delimiter(line)):
            yield from read_table("\n".join(lines[at:]), delimiter, at + 1, reader)
            return
        if at or not line.lstrip('"').lower().startswith("sep="):
            yield from reader.read(line, at + 1)
