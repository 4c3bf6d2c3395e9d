"""Choices made on the cards themselves.

A picker lists every legal answer with its cards. The browser only matches what has been tapped
against that list, so a choice costs nothing until its answer is confirmed.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Button(Struct):
    """Makes the move `action`, or opens the picker named by `opens`."""

    label: str
    action: str = ""
    opens: str = ""
    tone: str = ""  # a modifier of .button


class Answer(Struct):
    action: str
    label: str
    cards: Sequence[int] = ()
    names: str = ""
    stakes: Sequence[str] = ()
    at_risk: Sequence[int] = ()
    # Both lists again, as attributes hold them.
    card_ids: str = ""
    at_risk_ids: str = ""

    def __post_init__(self) -> None:
        self.card_ids = ",".join(map(str, self.cards))
        self.at_risk_ids = ",".join(map(str, self.at_risk))


class Tally(Struct):
    """A running total: the sum of `counts` over the chosen cards."""

    name: str
    need: int
    counts: Mapping[int, int]
    icon: str = ""


class Terms(Struct):
    """What picking.js needs to know."""

    cards: Sequence[int]
    most: int
    preset: Sequence[int]
    counts: Mapping[int, int]


class Picker(Struct):
    name: str
    answers: Sequence[Answer]
    title: str = ""  # without one, the picker is the decision itself and cannot be left
    unmatched: str = ""  # shown while the chosen cards are no answer
    preset: Sequence[int] = ()
    tally: Tally | None = None
    aside: Sequence[Button] = ()
    shows_stickers: bool = False
    terms: Terms | None = None

    def __post_init__(self) -> None:
        self.terms = Terms(
            cards=sorted({card for answer in self.answers for card in answer.cards}),
            most=max(len(answer.cards) for answer in self.answers),
            preset=self.preset,
            # In the order that JavaScript gives such keys, so that both painters agree.
            counts=dict(sorted(self.tally.counts.items())) if self.tally else {},
        )


class PlaysLeft(Struct):
    name: str
    count: int
    is_first: bool = False


class Offer(Struct):
    """Everything that the viewer may do now."""

    buttons: Sequence[Button] = ()
    pickers: Sequence[Picker] = ()
    why_no_attempt: str = ""
    plays_left: Sequence[PlaysLeft] = ()
