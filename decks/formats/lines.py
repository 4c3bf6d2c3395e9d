"""What each line of a written list is: a card, a heading, the deck's name, a comment."""

import re
import unicodedata
from dataclasses import dataclass

from cards.phrases import Phrase
from cards.text_files import undo_double_encoding
from decks.formats.card_lookup import CardLookup
from decks.formats.chat import without_chat_wrapping
from decks.formats.crowded_lines import MAX_PIECES, pieces_of, read_pieces, read_row
from decks.formats.entries import Entry, read_entry, read_exact_entry
from decks.formats.headings import Heading, read_heading
from decks.formats.markup import ADDRESS, fence_language, without_markup
from decks.formats.reading import Unread, printable

MAX_LINE_LENGTH = 4000
# Trying every way to cut a line is the slow step, so each list has an allowance of it.
_PIECES_PER_LIST = 600
# A line that is not simply a card and its count costs many times what a plain one does.
MAX_MISSES = 200


@dataclass(frozen=True, slots=True)
class Name:
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class CrossedOut:
    """A card in a comment or struck through."""

    line: int


@dataclass(frozen=True, slots=True)
class TableHeader:
    line: int
    ignored_columns: tuple[str, ...]


Item = Entry | Heading | Name | CrossedOut | TableHeader | Unread

_PLAIN = str.maketrans(
    dict.fromkeys("\u00d7\u2715\u2716\u2a2f", "x")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u200b\u200c\u200e\u200f\u202a\u202c\u2060\u2068\u2069\ufeff", "")
    | dict.fromkeys("\u00ad\ufe0f\u20e3", "")
)
_NAME = re.compile(
    r"[\s#/*]{0,6}(?:(?:deck )?name|nome(?: do (?:deck|baralho))?|t[ií]tulo|title"
    r"|(?P<loose>deck|baralho)) ?:(?P<name>.*)",
    re.IGNORECASE,
)
_COUNTED = re.compile(r"^\d|\bx ?\d|\d ?x\b|, ?\d")
_COMMENT = re.compile(r"(?:^|(?<=[ ;]))(?:#(?!\d)|//)|^(?:obs|nota|note)\b\.? ?:", re.IGNORECASE)
_STRUCK = re.compile(r"[-*• ]*~+[^~]+~+")
_EMPHASIS = re.compile(r"\*\*|__|```")
_WORD = re.compile(r"[^\W\d_]{3}")
_ALPHANUMERIC = re.compile(r"[^\W_]")
_ONLY_A_LINK = Phrase("We never open links to other sites. Paste the list itself.")
_GIVEN_UP = Phrase("Too many lines above this one hold other text. Remove it and try again.")


def plain(text: str) -> str:
    """The text with one kind of space, dash, digit and multiplication sign."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", undo_double_encoding(text)).translate(_PLAIN)
    return " ".join(text.split())


def stated_name(text: str, line: int) -> Name | None:
    """ "Name: Fogo", taken to the letter. "Deck: 40 cartas" is a heading and "Deck: 3 …" a card."""
    match = ":" in text and _NAME.fullmatch(text)
    if not match:
        return None
    name = match["name"].strip()
    if match["loose"] and (not name or _COUNTED.search(name)):
        return None
    return Name(line, name)


class LineReader:
    def __init__(self, lookup: CardLookup) -> None:
        self.lookup = lookup
        self._pieces_left = _PIECES_PER_LIST
        self.misses = 0

    @property
    def has_given_up(self) -> bool:
        return self.misses >= MAX_MISSES

    def read(self, written: str, line: int) -> list[Item]:
        if (
            len(written) > MAX_LINE_LENGTH
            and len(written := " ".join(written.split())) > MAX_LINE_LENGTH
        ):
            return [Entry(line, written, written, None)]
        if name := stated_name(written, line):
            return [name]
        text = without_chat_wrapping(plain(written.strip().replace("\t", "; ")))
        if name := stated_name(text, line):
            return [name]
        if (language := fence_language(text)) is not None and not self.lookup.find(language):
            return []
        if (words := without_markup(text)) != text and not self._is_a_card(text):
            if ADDRESS.search(text) and not _ALPHANUMERIC.search(words):
                return [Unread(line, printable(text), _ONLY_A_LINK)]
            text = words
        text = _EMPHASIS.sub("", text).strip(" ;")
        if "~" in text and _STRUCK.fullmatch(text):
            return [CrossedOut(line)]
        comment = ("#" in text or "/" in text or ":" in text) and _COMMENT.search(text)
        if comment and not (comment.start() and self._is_a_card(text)):
            text, remark = text[: comment.start()].strip(" ;"), text[comment.end() :]
            if not text:
                return self._comment(remark.lstrip("#/ "), line)
        return self._content(text, line) if _ALPHANUMERIC.search(text) else []

    def _is_a_card(self, text: str) -> bool:
        """An owner may call a card "Cuca // Cuco", and our export of it must read back."""
        return bool(read_exact_entry(text, 0, self.lookup).slug)

    def _comment(self, text: str, line: int) -> list[Item]:
        if self.has_given_up:
            return [Unread(line, printable(text), _GIVEN_UP)]
        if self.lookup.mentioned_in(text):
            if read_entry(text, line, self.lookup).slug:
                return [CrossedOut(line)]
            self.misses += 1
        heading = read_heading(text, line)
        return [heading] if heading else []

    def _content(self, text: str, line: int) -> list[Item]:
        if self.has_given_up:
            entry = read_exact_entry(text, line, self.lookup)
            return [entry if entry.slug else Unread(line, printable(text), _GIVEN_UP)]
        entry = read_entry(text, line, self.lookup)
        if entry.slug:
            self.misses += bool(entry.note)
            return [entry]
        if heading := read_heading(text, line):
            return [heading]
        self.misses += 1
        label, colon, rest = text.partition(":")
        if colon and (heading := read_heading(label, line)) and not heading.is_total:
            entry = read_entry(rest.strip(), line, self.lookup)
            return [heading, *([entry] if entry.slug else self._crowded(entry))]
        return [*self._crowded(entry)]

    def _crowded(self, whole: Entry) -> list[Entry]:
        pieces = pieces_of(whole.text)
        cost = len(pieces) // 2
        if not 0 < cost <= min(MAX_PIECES, self._pieces_left):
            return [whole]
        if not self.lookup.mentioned_in(whole.text):
            return [whole]
        if row := read_row(whole.text, whole.line, self.lookup):
            return [row]
        self._pieces_left -= cost
        entries = read_pieces(pieces, whole.line, self.lookup)
        # A number left over ("2 ou 3 Tacacá") may be a card's count, so nothing there is certain.
        stray_number = any(not entry.slug and not _WORD.search(entry.text) for entry in entries)
        return entries if any(entry.slug for entry in entries) and not stray_number else [whole]
