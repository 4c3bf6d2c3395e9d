"""What came of reading a deck: its cards, and an account of everything else."""

from dataclasses import dataclass, field

from cards.phrases import Phrase

MAX_COUNT = 9999
MAX_NAME_LENGTH = 80
_QUOTED_LENGTH = 200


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


def printable(text: str, length: int = _QUOTED_LENGTH) -> str:
    """Someone's text on one short line, safe to store, print and encode."""
    line = " ".join(text[: length * 4].split())
    # The joiner is kept because emoji are built with it.
    if not line.isprintable():
        line = "".join(c if c.isprintable() or c == "\u200d" else "\ufffd" for c in line)
    return line if len(line) <= length else line[: length - 1] + "…"


def bad_count(written: str) -> Phrase:
    return Phrase(
        "“%(written)s” is not a number of copies. Write a whole number, such as 2.",
        written=printable(written, 20),
    )
