"""What the rules say of one field, worked out once.

A field stands unchanged for several decisions, and all through a search. Options, views and bots
read it from here. Nothing here may be changed, or handed to a caller without being copied.
"""

from collections.abc import Hashable
from functools import lru_cache
from operator import attrgetter

from cards.definitions import Card, Challenge
from companion.games.poranduba import challenges, fields
from companion.games.poranduba.actions import MOST_CARDS
from companion.games.poranduba.faces import Face
from companion.games.poranduba.view_types import ProgressView, TotalsView

# The empty field is shared by all games, and meets the Challenges of every catalogue.
_MAX_PROSPECTS = 32
_card_of = attrgetter("card")


class Lineup(dict[Face, "Prospect"]):
    """The cards of a field, in order. Index it by a Challenge."""

    __slots__ = ("_totals", "cards", "members", "toll")

    def __init__(self, members: tuple[Face, ...]) -> None:
        self.members = members
        self.cards: list[Card] = [*map(_card_of, members)]
        self.toll = fields.toll_imposed_by(self.cards)
        self._totals: tuple[int, int, dict[str, int]] | None = None

    def __missing__(self, challenge: Face) -> "Prospect":
        if len(self) >= _MAX_PROSPECTS:
            self.clear()
        alike = tuple(map(_stand_ins_for(challenge).__getitem__, self.members))
        found = self[challenge] = _prospect_of(challenge, self.members if None in alike else alike)
        return found

    def totals_view(self) -> TotalsView:
        if self._totals is None:
            self._totals = fields.plain_totals(self.cards)
        strength, health, elements = self._totals
        return {"strength": strength, "health": health, "elements": elements.copy()}


class _StandIns(dict[Face, Face | None]):
    """For one Challenge, the first card seen that brings it the same as the card asked about.

    Few fields recur card for card, but most do once only "STR 3, and no Master" is asked of each.
    """

    __slots__ = ("_by_likeness", "_terms")

    def __init__(self, challenge: Face) -> None:
        self._terms = challenge.terms()
        self._by_likeness: dict[Hashable, Face] = {}

    def __missing__(self, face: Face) -> Face | None:
        if len(self) >= MOST_CARDS:
            self.clear()
        likeness = challenges.likeness(self._terms, face.card)
        found = None if likeness is None else self._by_likeness.setdefault(likeness, face)
        self[face] = found
        return found


_stand_ins_for = lru_cache(maxsize=128)(_StandIns)


@lru_cache(maxsize=4096)
def _prospect_of(challenge: Face, members: tuple[Face, ...]) -> "Prospect":
    return Prospect(challenge.terms(), [*map(_card_of, members)])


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
        view = (self._view or self._first_view()).copy()
        view["missing_elements"], view["counts"] = view["missing_elements"][:], view["counts"][:]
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
