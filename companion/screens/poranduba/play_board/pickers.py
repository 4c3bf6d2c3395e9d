"""Choices made on the cards themselves.

A picker lists every legal answer with its cards. The browser only matches what has been tapped
against that list, so a choice costs nothing until its answer is confirmed.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Button:
    """Makes the move `action`, or opens the picker named by `opens`."""

    label: str
    action: str = ""
    opens: str = ""
    tone: str = ""  # a modifier of .button


@dataclass(frozen=True, slots=True)
class Answer:
    action: str
    label: str
    cards: Sequence[int] = ()
    names: str = ""
    stakes: Sequence[str] = ()
    at_risk: Sequence[int] = ()


@dataclass(frozen=True, slots=True)
class Tally:
    """A running total: the sum of `counts` over the chosen cards."""

    name: str
    need: int
    counts: Mapping[int, int]
    icon: str = ""


@dataclass(frozen=True, slots=True)
class Picker:
    name: str
    answers: Sequence[Answer]
    title: str = ""  # without one, the picker is the decision itself and cannot be left
    unmatched: str = ""  # shown while the chosen cards are no answer
    preset: Sequence[int] = ()
    tally: Tally | None = None
    aside: Sequence[Button] = ()
    shows_stickers: bool = False

    @property
    def cards(self) -> list[int]:
        return sorted({card for answer in self.answers for card in answer.cards})

    @property
    def most(self) -> int:
        return max(len(answer.cards) for answer in self.answers)

    @property
    def terms(self) -> str:
        """What picking.js needs to know, as JSON."""
        counts = dict(self.tally.counts) if self.tally else {}
        preset = list(self.preset)
        return json.dumps(
            {"cards": self.cards, "most": self.most, "preset": preset, "counts": counts}
        )


@dataclass(frozen=True, slots=True)
class Offer:
    """Everything that the viewer may do now."""

    buttons: Sequence[Button] = ()
    pickers: Sequence[Picker] = ()
    why_no_attempt: str = ""
    plays_left: Sequence[tuple[str, int]] = ()
