"""A deck code amid other text: a chat message, or a list that prints its code too."""

import re
from contextlib import suppress
from dataclasses import dataclass

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks.formats import deck_code
from decks.formats.counts import read_counts
from decks.formats.reading import Notice, Reading, SeveralDecks

# A code may be broken by spaces, hyphens or the end of a line, so its end is found by decoding.
_START = re.compile(r"(?<![^\W_])PD\d", re.IGNORECASE)
_RUN = re.compile(r"[0-9A-Z]++(?:(?:[ -]{1,3}| ?\n)[0-9A-Z]++){0,40}", re.IGNORECASE)
_PIECE = re.compile(r"[0-9A-Z]+", re.IGNORECASE)
_LIKE_A_CODE = re.compile(r"\bPD\d[0-9A-Z]{17,}+", re.IGNORECASE)
# With fewer different cards than this, the lines around a code are talk and no list.
_FEWEST_CARDS_OF_A_LIST = 4


@dataclass(frozen=True, slots=True)
class CodeInText:
    cards: dict[str, int]
    other_lines: str
    """The text with the code's lines emptied."""


def find_code(text: str) -> CodeInText | None:
    """Refuses a text that holds the codes of several decks."""
    decks: dict[str, dict[str, int]] = {}
    lines = text.split("\n")
    for _, start in zip(range(SeveralDecks.MAX_OFFERED), _START.finditer(text), strict=False):
        if written := _code_at(text, start.start()):
            cards = deck_code.decode(written)
            decks[deck_code.encode(cards)] = cards
            first = text.count("\n", 0, start.start())
            for at in range(first, first + written.count("\n") + 1):
                lines[at] = ""
    if len(decks) > 1:
        raise SeveralDecks([(code, code) for code in decks])
    return CodeInText(decks.popitem()[1], "\n".join(lines)) if decks else None


def _code_at(text: str, start: int) -> str | None:
    run = _RUN.match(text, start, start + deck_code.MAX_CODE_LENGTH)
    tries = [run[0][: piece.end()] for piece in _PIECE.finditer(run[0])] if run else []
    for written in tries:
        with suppress(RefusalError):
            deck_code.decode(written)
            return written
    return None


def meant_as_code(text: str) -> str | None:
    match = _LIKE_A_CODE.search(text)
    return match[0] if match else None


def with_code(listed: Reading, cards: dict[str, int], catalogue: Catalogue) -> Reading:
    """A code has a checksum, so it wins, unless a whole list beside it says otherwise."""
    coded = read_counts(cards, catalogue)
    is_a_list = len(listed.cards) >= _FEWEST_CARDS_OF_A_LIST
    if is_a_list and not listed.unread and listed.cards != coded.cards:
        reason = Phrase("The deck code in this text holds other cards. We went by the list.")
        listed.notices.append(Notice("code_ignored", reason))
        return listed
    guessed_name = [notice for notice in listed.notices if notice.code == "name_from_first_line"]
    if is_a_list or not guessed_name:
        coded.name = listed.name
        coded.notices += guessed_name
    if listed.cards != coded.cards and (listed.cards or listed.unread):
        reason = Phrase("We went by the deck code, and left out the rest of the text.")
        coded.notices.append(Notice("text_around_code", reason))
    return coded
