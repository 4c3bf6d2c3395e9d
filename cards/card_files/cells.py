"""One card's values to and from the text of its cells."""

import re
import unicodedata
from decimal import Decimal
from typing import Any

from cards.card_files import effect_cells
from cards.card_files import vocabulary as words
from cards.card_files.faults import bad_cell, quoted
from cards.corrections import values_of
from cards.definitions import Card
from cards.names import fold
from cards.phrases import Phrase
from cards.records import EFFECT_DETAILS, provisional_to_record

# `icons` is only read: the public download has it in place of `effects`.
# `revision` is the file's, not a card's.
# `effect_details` is no column, but a word of the `provisional` one.
WRITTEN_COLUMNS = tuple(
    c for c in words.COLUMNS.names() if c not in ("icons", "revision", EFFECT_DETAILS)
)
MAX_CELL_LENGTH = 2500

_CHOICES = {
    "category": words.CATEGORIES,
    "element": words.ELEMENTS,
    "challenge_kind": words.KINDS,
    "task": words.TASKS,
}
_NUMBERS = ("strength", "health", "target")
_LISTS = ("other_spellings", "other_paths")
_NEVER_EMPTY = ("name", "master", "elements", *_CHOICES, *_NUMBERS)
# Three zeros could be thousands, so "2.000" is refused.
_NUMBER = re.compile(r"'?\+?([0-9]{1,6}(?:[.,][0-9]{1,2})?(?:[eE]\+?0?[0-9])?)")
_DASHES = "-\u2013\u2014"
_VALUE_COLUMNS = (*_CHOICES, *_NUMBERS, "master", "effects", "icons", "elements", "condition")


def column_of(field: str) -> str:
    return "effects" if field in ("abilities", "effect") else field


def write_cells(card: Card, portuguese: bool = False) -> dict[str, str]:
    cells = dict.fromkeys(WRITTEN_COLUMNS, "") | {"slug": card.slug}
    for field, value in values_of(card).items():
        cells[column_of(field)] = _written(field, value, portuguese)
    marked = (
        words.COLUMNS.write(column_of(field), portuguese) for field in provisional_to_record(card)
    )
    return cells | {"provisional": ", ".join(marked)}


def _written(field: str, value: Any, portuguese: bool) -> str:
    if value is None:
        return ""
    if field in _CHOICES:
        return _CHOICES[field].write(value, portuguese)
    match field:
        case "master":
            return words.ANSWERS.write("yes" if value else "no", portuguese)
        case "abilities":
            return "; ".join(effect_cells.write_effect(entry, portuguese) for entry in value)
        case "effect":
            return effect_cells.write_effect(value, portuguese)
        case "unplayed_icons":
            return ", ".join(words.EFFECTS.write(effect, portuguese) for effect in value)
        case "condition":
            return effect_cells.write_condition(value, portuguese)
        case "elements":
            return ", ".join(words.ELEMENTS.write(element, portuguese) for element in value)
    return " | ".join(value) if field in _LISTS else str(value)


def says_nothing(column: str, text: str) -> bool:
    """A value that no card can do without is kept when its cell is blank."""
    if column not in _NEVER_EMPTY:
        return False
    return not text.strip(_DASHES) or (column != "name" and bool(words.NOTHING.find(text)))


def read_cell(column: str, text: str) -> Any:
    if len(text) > MAX_CELL_LENGTH:
        raise bad_cell(Phrase("This cell is too long."))
    text = unicodedata.normalize("NFC", text)
    if column in _CHOICES:
        return _chosen(_CHOICES[column], text)
    if column in _NUMBERS:
        return _whole_number(text)
    if column in _LISTS:
        return [entry.strip() for entry in re.split(r"[|\n]", text) if entry.strip()]
    match column:
        case "master":
            return _chosen(words.ANSWERS, text) == "yes"
        case "effects":
            return effect_cells.read_effects(text)
        case "icons" | "unplayed_icons":
            return [effect["effect"] for effect in effect_cells.read_effects(text)]
        case "condition":
            return effect_cells.read_condition(text)
        case "elements":
            return effect_cells.read_elements(text)
        case "provisional":
            return _provisional_columns(text)
    return text


def _chosen(terms: words.Terms, text: str) -> str:
    if term := terms.find(text):
        return term
    options = ", ".join(f"{name}/{terms.write(name, True)}" for name in terms.names())
    raise bad_cell(
        Phrase("“%(value)s” is not one of: %(options)s.", value=quoted(text), options=options)
    )


def _whole_number(text: str) -> int:
    if written := _NUMBER.fullmatch(unicodedata.normalize("NFKC", text)):
        number = Decimal(written[1].replace(",", "."))
        if number == int(number):
            return int(number)
    raise bad_cell(Phrase("“%(value)s” is not a whole number from 0 to 99.", value=quoted(text)))


def _provisional_columns(text: str) -> set[str]:
    if answer := words.ANSWERS.find(text) or words.NOTHING.find(text):
        return set(_VALUE_COLUMNS) if answer == "yes" else set()
    columns, rest = set(), fold(text).split()
    while rest:
        for length in (3, 2, 1):
            column = words.COLUMNS.find("".join(rest[:length]))
            if column in (*_VALUE_COLUMNS, EFFECT_DETAILS):
                break
        else:
            raise bad_cell(Phrase("“%(word)s” is not a card’s value.", word=quoted(rest[0])))
        columns.add("effects" if column == "icons" else column)
        del rest[:length]
    return columns
