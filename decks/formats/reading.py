"""What came of reading a deck: its cards, and an account of everything else."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from cards.phrases import Phrase, RefusalError

MAX_COUNT = 9999
MAX_NAME_LENGTH = 80
_QUOTED_LENGTH = 200
# Marks of direction, zero-width spaces and soft hyphens. The joiner stays: emoji are built with it.
_INVISIBLE = re.compile(
    "[\u00ad\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]"
)
# The joiner, and the tags of flags such as Scotland's.
_EMOJI_PART = re.compile("[\u200d\U000e0020-\U000e007f]")


@dataclass(frozen=True, slots=True)
class Notice:
    """Something worth knowing that does not make a deck illegal."""

    code: str
    message: Phrase
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Unread:
    """Text that gave no card. `copies` is its count, when that much was clear."""

    line: int | None
    text: str
    message: Phrase
    suggestions: tuple[str, ...] = ()
    copies: int | None = None


@dataclass(slots=True)
class Reading:
    name: str = ""
    cards: dict[str, int] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)


class SeveralDecks(RefusalError):
    """What was given holds more than one deck. Each comes with a text that imports it alone."""

    MAX_OFFERED = 100

    def __init__(self, names_and_texts: Iterable[tuple[str, str]]) -> None:
        decks = [{"name": name, "text": text} for name, text in names_and_texts]
        reason = Phrase("There is more than one deck here. Choose one.")
        super().__init__("several_decks", reason, decks=decks)


def printable(text: str, length: int = _QUOTED_LENGTH) -> str:
    """Someone's text on one short line, safe to store, print and encode."""
    line = " ".join(text[: length * 4].split())
    if not line.isprintable():
        line = " ".join(_INVISIBLE.sub("", line).split())
        line = "".join(c if c.isprintable() or _EMOJI_PART.match(c) else "\ufffd" for c in line)
    return line if len(line) <= length else line[: length - 1] + "…"


def bad_count(written: str) -> Phrase:
    return Phrase(
        "“%(written)s” is not a number of copies. Write a whole number, such as 2.",
        written=printable(written, 20),
    )
