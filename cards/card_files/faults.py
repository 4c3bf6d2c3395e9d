"""What can be wrong with a card file, and where."""

from dataclasses import dataclass

from cards.phrases import Phrase, RefusalError

_QUOTED_LENGTH = 60


@dataclass(frozen=True, slots=True)
class Remark:
    """`row` counts as a spreadsheet does; in JSON it is the card's place in the list."""

    reason: Phrase
    row: int | None = None
    column: str = ""

    @property
    def message(self) -> Phrase:
        if self.row is None:
            return self.reason
        if not self.column:
            return Phrase("Row %(row)s: %(reason)s", row=self.row, reason=self.reason)
        return Phrase(
            "Row %(row)s, column “%(column)s”: %(reason)s",
            row=self.row,
            column=self.column,
            reason=self.reason,
        )


class RowError(Exception):
    """Each fault is a column, or "" for the whole row, and what is wrong there."""

    def __init__(self, *faults: tuple[str, Phrase]) -> None:
        self.faults = faults


def bad_cell(reason: Phrase) -> RefusalError:
    return RefusalError("invalid_cell", reason)


def quoted(text: str) -> str:
    """A user's text, short and safe to show on a page or a terminal."""
    shown = "".join(c if c.isprintable() else " " for c in text[:_QUOTED_LENGTH])
    return shown + "…" * (len(text) > _QUOTED_LENGTH)
