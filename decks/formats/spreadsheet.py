"""Tables with a header row, whose columns may come in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cards.formula_guard import unguarded
from cards.names import fold
from cards.phrases import Phrase
from cards.text_files import DELIMITERS, split_row, table_rows
from decks.formats.card_lookup import CardLookup
from decks.formats.entries import NUMBER, Entry, Marker, read_entry, spelled_in_digits
from decks.formats.headings import Heading, means_sideboard, read_heading
from decks.formats.lines import (
    MAX_LINE_LENGTH,
    Item,
    LineReader,
    Name,
    TableHeader,
    plain,
    stated_name,
)
from decks.formats.markup import without_markup
from decks.formats.reading import Unread, printable

# Best first: a sheet with both "Nome" and "Carta" has its cards under "Carta".
_CARD_TITLES = (
    re.compile(r"cartas?|cards?|nome d[ae] cartas?|card ?name"),
    re.compile(r"nome|name|title|titulo"),
    re.compile(r"slug"),
)
_COUNT_TITLE = re.compile(
    r"(?:(?:n|no|num|numero|number) (?:de |of )?(?=cop|car))?"
    r"(?:qt[a-z]{0,3}|qnt[a-z]?|quant[a-z]*|count|copias?|copies|amount|unidades)(?: .*)?"
    r"|(?:n|no|num|numero|number) (?:de |of )?(?:cartas|cards)"
)
# These may as well head a column that numbers the rows.
_VAGUE_COUNT_TITLES = frozenset({"#", "n", "no", "num", "numero", "number", "x", "total"})
_DECK_TITLES = frozenset({"deck", "baralho", "deck name", "nome do deck"})
_OWN_TITLES = frozenset({"slug", "type", "tipo"})
_ANY_DELIMITER = re.compile("|".join(map(re.escape, DELIMITERS)))
_MIGHT_BE_HEADER = re.compile(r"car[td]|n[ao]me|t[ií]t|slug", re.IGNORECASE)
_COUNT_CELL = re.compile(r"[x'= ]*\"?(.*?)\"? ?(?:x|c[oó]pias?|cop(?:y|ies)|un)?", re.IGNORECASE)
_TICKS = frozenset({"x", "s", "sim", "y", "yes", "true", "verdadeiro"})
_MAX_COLUMNS = 100


@dataclass(frozen=True, slots=True)
class Columns:
    """`pairs` holds a card column and its count column for each table set side by side."""

    pairs: tuple[tuple[int, int | None], ...]
    vague: bool
    deck: int | None
    width: int
    ignored: tuple[str, ...]
    others: tuple[int, ...]
    """The columns that hold neither a card nor a count."""
    sideboard: tuple[int, ...]
    """Those of them that are titled "Sideboard" or the like."""


def read_header(cells: list[str]) -> Columns | None:
    if not 1 < len(cells) <= _MAX_COLUMNS or not _MIGHT_BE_HEADER.search(" ".join(cells)):
        return None
    titles = [fold(plain(cell[:60])) or cell for cell in cells]
    if sum(map(bool, titles)) < 2 or any(title[:1].isdigit() for title in titles):
        return None
    for pattern in _CARD_TITLES:
        if names := [at for at, title in enumerate(titles) if pattern.fullmatch(title)]:
            break
    else:
        return None
    counts = [at for at, title in enumerate(titles) if _COUNT_TITLE.fullmatch(title)]
    vague = not counts
    counts = counts or [at for at, title in enumerate(titles) if title in _VAGUE_COUNT_TITLES]
    if len(counts) != len(names):
        counts = []
    pairs = tuple((name, counts[at] if counts else None) for at, name in enumerate(names))
    deck = next((at for at, title in enumerate(titles) if title in _DECK_TITLES), None)
    ignored = tuple(
        cells[at]
        for at, title in enumerate(titles)
        if title and title not in _OWN_TITLES and at not in (*names, *counts, deck)
    )
    others = tuple(at for at in range(len(cells)) if at not in (*names, *counts))
    sideboard = tuple(at for at in others if means_sideboard(titles[at]))
    return Columns(pairs, vague, deck, len(cells), ignored, others, sideboard)


def header_delimiter(line: str) -> str | None:
    """The delimiter, if this line is a table's header."""
    if len(line) > MAX_LINE_LENGTH or not _ANY_DELIMITER.search(line):
        return None
    if not _MIGHT_BE_HEADER.search(line) or stated_name(line, 0):
        return None
    found = (mark for mark in DELIMITERS if mark in line and read_header(split_row(line, mark)))
    return next(found, None)


def read_table(text: str, delimiter: str, first_line: int, reader: LineReader) -> Iterator[Item]:
    """`text` starts at the header, which is line `first_line` of the list."""
    columns = None
    rows = [(offset, cells) for offset, cells in table_rows(text, delimiter) if any(cells)]
    for offset, cells in rows:
        line = first_line + offset - 1
        written = delimiter.join(cells)
        if reader.has_given_up:
            yield from reader.read(written, line)
        elif header := read_header(cells):
            columns = header
            yield TableHeader(line, header.ignored)
        elif columns and _fits(cells, columns) and _is_sideboard(cells, columns, rows):
            yield Entry(line, written, written, None, note="sideboard")
        elif columns and _fits(cells, columns):
            if columns.deck is not None and (name := _cell(cells, columns.deck)):
                yield Name(line, unguarded(name))
            if any(_cell(cells, name_at).strip("-: ") for name_at, _ in columns.pairs):
                yield from _read_row(cells, columns, line, written, reader)
            else:
                is_last = offset == rows[-1][0]
                yield from _read_nameless_row(cells, columns, line, reader, is_last=is_last)
        else:
            yield from reader.read(written, line)


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _fits(cells: list[str], columns: Columns) -> bool:
    """A lone cell is a line of text, and a number past the last column means they slipped."""
    if len(cells) < 2 or cells[0].startswith(("# ", "//")):
        return False
    return not any(NUMBER.fullmatch(cell) for cell in cells[columns.width :])


def _is_sideboard(cells: list[str], columns: Columns, rows: list[tuple[int, list[str]]]) -> bool:
    if not any(_cell(cells, name_at) for name_at, _ in columns.pairs):
        return False
    if any(fold(_cell(cells, at)) in _TICKS for at in columns.sideboard):
        return True
    # A deck that is called "Reserva" has that name in its first row too.
    first_row = rows[1][1]
    return any(
        means_sideboard(cell := _cell(cells, at))
        and not (at == columns.deck and cell == _cell(first_row, at))
        for at in columns.others
    )


def _read_row(
    cells: list[str], columns: Columns, line: int, written: str, reader: LineReader
) -> Iterator[Item]:
    filled = [(name, count) for name, count in columns.pairs if _cell(cells, name).strip("-: ")]
    for name_at, count_at in filled:
        name = plain(cells[name_at][:MAX_LINE_LENGTH])
        name = name if reader.lookup.find(name) else without_markup(name) or name
        if count_at is not None:
            count = plain(_cell(cells, count_at)[:40])
            item = _counted(name, count, columns.vague, line, written, reader.lookup)
            reader.misses += not (isinstance(item, Entry) and item.slug)
            yield item
        elif any(NUMBER.fullmatch(cell) for cell in cells):
            reader.misses += 1
            yield _uncounted(name, line, written, reader.lookup, _NO_COUNT_COLUMN)
        else:
            yield from reader.read(name, line)


def _read_nameless_row(
    cells: list[str], columns: Columns, line: int, reader: LineReader, *, is_last: bool
) -> list[Item]:
    """A total or a remark is fine there; a count that lost its card is not."""
    rest = ";".join(cell for at, cell in enumerate(cells) if cell and at != columns.deck)
    items = reader.read(f"Total {rest}" if is_last and NUMBER.fullmatch(rest) else rest, line)
    counted = any(at is not None and NUMBER.fullmatch(_cell(cells, at)) for _, at in columns.pairs)
    if counted and not any(isinstance(item, Heading) and item.is_total for item in items):
        return [Unread(line, printable(rest), Phrase("This row has a count but no card."))]
    if columns.ignored and all(
        isinstance(item, Entry) and not item.slug and not reader.lookup.suggest(item.name)
        for item in items
    ):
        return []  # The notice of ignored columns accounts for it.
    return items


_NO_COUNT_COLUMN = Phrase("We cannot tell which column holds the copies. Title just one “Count”.")
_EMPTY_COUNT = Phrase("The count is empty. Write a number, or 0 to leave the card out.")


def _counted(
    name: str, count: str, vague: bool, line: int, written: str, lookup: CardLookup
) -> Item:
    slug = lookup.find(name)
    if not slug and (heading := read_heading(f"{name} {count}".strip(), line)):
        return heading
    if not count:
        entry = read_entry(name, line, lookup)
        if entry.numbers or not slug:
            return replace(entry, text=written.strip(";,|\t"))
        return _uncounted(name, line, written, lookup, _EMPTY_COUNT)
    bare = _COUNT_CELL.fullmatch(spelled_in_digits(count))
    number = (bare and bare[1]) or count
    return Entry(line, written, name, slug, (number,), Marker.DASH if vague else None)


def _uncounted(name: str, line: int, written: str, lookup: CardLookup, reason: Phrase) -> Unread:
    slug = lookup.find(name)
    return Unread(line, printable(written), reason, (slug,) if slug else lookup.suggest(name))
