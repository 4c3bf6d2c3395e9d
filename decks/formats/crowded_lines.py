"""Lines that hold more than a card and a count: a table's row, or several cards."""

import re
from dataclasses import replace

from decks.formats.card_lookup import CardLookup
from decks.formats.entries import NUMBER, Entry, Marker, read_entry, without_bullet

MAX_PIECES = 120
_MAX_RUN = 3

_SEPARATORS = r"[;|+•]|,(?!\d+\b(?! ?\w))|(?<!\d),|(?<!\d)/|(?<=[^\W\d]{2})\. | (?:e|and|&) "
_BETWEEN_CARDS = re.compile(f"({_SEPARATORS})", re.IGNORECASE)
# A list that lost its line breaks: "3 Boitatá 2 Tacacá".
_BETWEEN_COUNTED_CARDS = re.compile(rf"({_SEPARATORS}|(?<=[^\W\d]{{2}}) (?=\d))", re.IGNORECASE)


def read_row(text: str, line: int, lookup: CardLookup) -> Entry | None:
    """A row of a table that has no header: a card, its count, and cells of plain words."""
    delimiter = next((mark for mark in ";|," if mark in text), None)
    if delimiter is None or text.count(delimiter) > MAX_PIECES:
        return None
    cells = [cell for raw in text.split(delimiter) if (cell := raw.strip(' "'))]
    numbers = tuple(cell for cell in cells if NUMBER.fullmatch(cell))
    words = [cell for cell in cells if cell not in numbers]
    names = [cell for cell in words if lookup.find(cell)] if numbers else []
    note = " ".join(cell for cell in words if cell not in names)
    if len({lookup.find(name) for name in names}) != 1 or NUMBER.search(note):
        return None
    marker = Marker.BARE if cells[0] in numbers else None
    return Entry(line, text, names[0], lookup.find(names[0]), numbers, marker, note)


def pieces_of(text: str) -> list[str]:
    """The line cut wherever a card might end, with the separators at the odd places."""
    counted = without_bullet(text)[:1].isdigit()
    return (_BETWEEN_COUNTED_CARDS if counted else _BETWEEN_CARDS).split(text)


def read_pieces(pieces: list[str], line: int, lookup: CardLookup) -> list[Entry]:
    """The cards of a line. Pieces are joined again for names such as "Enterros e Botijas"."""
    entries, start = [], 0
    while start < len(pieces):
        if not any(character.isalnum() for character in pieces[start]):
            start += 2
            continue
        for end in range(min(len(pieces), start + 2 * _MAX_RUN - 1), start, -2):
            entry = read_entry("".join(pieces[start:end]).strip(), line, lookup)
            if entry.slug and len(entry.numbers) <= 1:
                break
        entries.append(replace(entry, marker=None))
        start = end + 1
    return entries
