"""What the rules say of one field, worked out once.

A field stands unchanged for several decisions, and all through a search. Options, views and bots
read it from here. Nothing here may be changed, or handed to a caller without being copied.
"""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter

from cards.definitions import Card, Challenge
from companion.games.poranduba import challenges, fields
from companion.games.poranduba.actions import MOST_CARDS
from companion.games.poranduba.faces import Face
from companion.games.poranduba.memo import Memo
from companion.games.poranduba.view_types import ProgressView

# The empty field is shared by all games, and meets the Challenges of every catalogue.
_MAX_PROSPECTS = 32
_card_of = attrgetter("card")


class Lineup(dict[Face, "Prospect"]):
    """The cards of a field, in order. Index it by a Challenge."""

    __slots__ = ("cards", "members", "toll", "totals")

    def __init__(self, field: Iterable[int], faces: Sequence[Face]) -> None:
        self.members: list[Face] = []
        self.cards: list[Card] = []
        for card in field:
            self.members.append(faces[card])
            self.cards.append(faces[card].card)
        self.toll = fields.toll_imposed_by(self.cards)
        self.totals: tuple[int, int, dict[str, int]] | None = None

    def __missing__(self, challenge: Face) -> "Prospect":
        if len(self) >= _MAX_PROSPECTS:
            self.clear()
        stand_ins, alike = _STAND_INS[challenge], [challenge]
        for face in self.members:
            if (stand_in := stand_ins[face]) is None:
                alike[1:] = self.members
                break
            alike.append(stand_in)
        found = self[challenge] = _PROSPECTS[tuple(alike)]
        return found

    def add_up(self) -> tuple[int, int, dict[str, int]]:
        """Fill in `totals`, which only a view needs."""
        self.totals = fields.plain_totals(self.cards)
        return self.totals


def _stand_ins_for(challenge: Face) -> Memo[Face, Face | None]:
    """For one Challenge, the first card seen that brings it the same as the card asked about.

    Few fields recur card for card, but most do once only "STR 3, and no Master" is asked of each.
    """
    terms = challenge.terms()
    by_likeness: dict[Hashable, Face] = {}

    def stand_in(face: Face) -> Face | None:
        likeness = challenges.likeness(terms, face.card)
        return None if likeness is None else by_likeness.setdefault(likeness, face)

    return Memo(stand_in, MOST_CARDS)


def _prospect_of(faces: tuple[Face, ...]) -> "Prospect":
    """A Challenge, then the field."""
    return Prospect(faces[0].terms(), [*map(_card_of, faces[1:])])


_STAND_INS = Memo(_stand_ins_for, 128)
_PROSPECTS = Memo(_prospect_of, 8192)


class Prospect:
    """A field against a Challenge. In one from a `Lineup`, `cards` may be stand-ins."""

    __slots__ = ("_totals", "_view", "all_or_nothing", "cards", "progress", "terms", "ways")

    def __init__(self, terms: Challenge, cards: list[Card]) -> None:
        self.terms, self.cards = terms, cards
        have, need, _, _ = self.progress = challenges.progress(terms, cards)
        self.ways = challenges.ways_to_attempt(terms, cards) if have >= need else ()
        self.all_or_nothing = (
            terms.kind is challenges.COMBAT
            and have >= challenges.needed(terms, all_or_nothing=True)
            and (bool(self.ways) or challenges.can_go_all_or_nothing(terms, cards))
        )
        self._view: ProgressView | None = None
        self._totals: dict[challenges.Positions, int] = {}

    def total_of(self, way: challenges.Positions) -> int:
        if (total := self._totals.get(way)) is None:
            team = [self.cards[at] for at in way]
            total = self._totals[way] = challenges.reached(self.terms, team, self.cards)
        return total

    def view(self) -> ProgressView:
        first = self._view or self._first_view()
        view = first.copy()
        view["missing_elements"] = first["missing_elements"].copy()
        view["counts"] = first["counts"].copy()
        return view

    def _first_view(self) -> ProgressView:
        terms, cards, (have, need, missing, condition_met) = self.terms, self.cards, self.progress
        counts = []
        for card in cards:
            takes_part = not terms.condition or challenges.may_take_part(terms, card)
            counts.append(challenges.contribution(terms, card, cards) if takes_part else 0)
        self._view = {
            "kind": str(terms.kind),
            "have": have,
            "need": need,
            "missing_elements": [*map(str, missing)] if missing else [],
            "condition_met": condition_met,
            "ready": bool(self.ways),
            "all_or_nothing": self.all_or_nothing,
            "counts": counts,
        }
        return self._view
