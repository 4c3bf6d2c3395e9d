"""One card and its count, in any of the ways that people write them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from cards.names import fold
from decks.formats.card_lookup import CardLookup
from decks.formats.reading import MAX_COUNT

MAX_ENTRY_LENGTH = 200


class Marker(Enum):
    """How a leading number is written, which hints at whether it counts or merely numbers."""

    DOT = auto()  # "3. Boitatá", "3) Boitatá", "#3 Boitatá"
    DASH = auto()  # "3 - Boitatá"
    BARE = auto()  # "3 Boitatá"


@dataclass(slots=True)  # One is made for each line, and a frozen one is much slower to make.
class Entry:
    """`numbers` are as written; with a `marker`, the first may be the list's numbering."""

    line: int
    text: str
    name: str
    slug: str | None
    numbers: tuple[str, ...] = ()
    marker: Marker | None = None
    note: str = ""


# Signs, fractions and ranges are taken in, so that they are reported and never misread.
_NUMBER = r"(?:(?<![^\s(\[:;,|x\"])-|(?<!\S)[.,])?\d++(?:[.,/\u2044-]\d++)*+"
_UNIT = r"(?:c[oó]pias?|cop(?:y|ies)|cartas?|cards?|unidades?|unid|und|un|vezes|vez|times)\b\.?"
NUMBER = re.compile(_NUMBER)
_WHOLE = re.compile(r"\+?0*(\d{1,4})(?:[.,]0{1,2})?(?:[eE]\+00)?")
_BULLET = re.compile(r"(?:\[[ x]?\]|[a-z][.)] |[-.,](?![\d])|[^\w(\[#.,-]|_)+", re.IGNORECASE)
_LEADING = re.compile(
    rf"(?P<open>[(\[#] ?)?(?P<times>x ?)?(?P<number>{_NUMBER})"
    rf"(?P<unit> ?x\b| ?\*| ?{_UNIT}(?: (?:de|do|da|of)\b)?)?"
    r"(?P<close> ?(?:\.?[)\]]|\.|[oa°]\b\.?|[-:](?!\d)))?[\s;,|]*",
    re.IGNORECASE,
)
_AFTER_TRAILING = re.compile(rf" ?(?:x|{_UNIT})?[\W_]*", re.IGNORECASE)
_BEFORE_TRAILING = re.compile(r"(?:x|\bqt[a-z]{1,3}|\bquantidade)\W{0,3}$", re.IGNORECASE)
_NOTE = re.compile(r"\([^()\d]*\)|\[[^\[\]\d]*\]|(?: -+| ?<-+| ?-+>) \D*$")
_NUMBER_WORDS = {
    word: str(number)
    for number, words in enumerate(
        ["um uma one", "dois duas two", "tres three", "quatro four", "cinco five"], 1
    )
    for word in words.split()
}
_NUMBER_WORD = re.compile(
    rf"(?<![^\W\d_])(?:{'|'.join(_NUMBER_WORDS)}|tr[êé]s)(?![^\W\d_])", re.IGNORECASE
)


def whole_number(written: str) -> int | None:
    """A count of copies; spreadsheets write 2 as "2,0". None for anything else."""
    if len(written) == 1 and "0" <= written <= "9":
        return int(written)
    match = _WHOLE.fullmatch(written) if len(written) <= 20 else None
    return int(match[1]) if match and int(match[1]) <= MAX_COUNT else None


def spelled_in_digits(text: str) -> str:
    return _NUMBER_WORD.sub(lambda word: _NUMBER_WORDS.get(fold(word[0]), word[0]), text)


def without_bullet(text: str) -> str:
    bullet = _BULLET.match(text)
    return text[bullet.end() :] if bullet else text


def read_exact_entry(text: str, line: int, lookup: CardLookup) -> Entry:
    """A name and its numbers. It has a `slug` only if the name is exactly a card's."""
    if len(text) > MAX_ENTRY_LENGTH:
        return Entry(line, text, text, None)
    if slug := lookup.find(text):
        return Entry(line, text, text, slug)
    return _count_and_name(without_bullet(text), line, text, lookup)


def read_entry(text: str, line: int, lookup: CardLookup) -> Entry:
    """As `read_exact_entry`, also taking a count in words and a note beside the name."""
    entry = read_exact_entry(text, line, lookup)
    if entry.slug or len(text) > MAX_ENTRY_LENGTH:
        return entry
    bare = without_bullet(text)
    if (in_digits := spelled_in_digits(bare)) != bare:
        spelled = _count_and_name(in_digits, line, text, lookup)
        if spelled.slug or spelled.numbers != entry.numbers:
            return spelled
    note = " ".join(_NOTE.findall(bare))
    if note and not lookup.mentioned_in(note):
        noted = _count_and_name(_NOTE.sub(" ", bare).strip(), line, text, lookup)
        return replace(noted, note=note.strip())
    return entry


def _count_and_name(bare: str, line: int, text: str, lookup: CardLookup) -> Entry:
    # Numbers come off one at a time, because a card's own name may hold one.
    for leading, marker, rest in _leading_numbers(bare, lookup):
        for trailing, name in _trailing_numbers(rest):
            numbers = (*leading, *trailing)
            slug = lookup.find(name)
            if not slug and leading and name[:1] in ("x", "X") and name[1:2] != " ":
                slug = lookup.find(name[1:])
            if slug:
                return Entry(line, text, name, slug, numbers, marker)
    return Entry(line, text, name.strip(' -:;,|=*_"([') or text, None, numbers, marker)


def _leading_numbers(
    text: str, lookup: CardLookup
) -> Iterator[tuple[tuple[str, ...], Marker | None, str]]:
    first = _LEADING.match(text)
    if not first or first.start("number") or lookup.has_numbers:
        yield (), None, text
    if first:
        # What looks like a unit or an ordinal's letter may begin the name: "2 A Sétima Maria".
        after = text[first.end("number") :]
        if not first.start("number") and after[:1] == " " and after[1:2].isalpha():
            yield (first["number"],), Marker.BARE, after[1:]
        marker, rest = _marker(first), text[first.end() :]
        yield (first["number"],), marker, rest
        if second := _LEADING.match(rest := without_bullet(rest)):
            yield (first["number"], second["number"]), marker, rest[second.end() :]


def _marker(leading: re.Match[str]) -> Marker | None:
    opener, closer = (leading["open"] or "").strip(), (leading["close"] or "").strip()
    if leading["times"] or leading["unit"]:
        return None
    if opener:
        return Marker.DOT if opener == "#" else Marker.DASH
    if not closer:
        return Marker.BARE
    return Marker.DASH if closer in ("-", ":") else Marker.DOT


def _trailing_numbers(text: str) -> Iterator[tuple[tuple[str, ...], str]]:
    yield (), text
    numbers = list(NUMBER.finditer(text))
    if numbers and _AFTER_TRAILING.fullmatch(text, numbers[-1].end()):
        last = numbers[-1]
        name = text[: last.start()]
        yield (last[0],), name
        if times := _BEFORE_TRAILING.search(name):
            yield (last[0],), name[: times.start()]
