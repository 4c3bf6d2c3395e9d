"""What the rules say of one field, worked out once.

A field stands unchanged for several decisions, and all through a search. Options, views and bots
read it from here. Nothing here may be changed, or handed to a caller without being copied.
"""

from functools import lru_cache

from cards.definitions import Card, Challenge
from companion.games.poranduba import challenges, fields
from companion.games.poranduba.faces import Face
from companion.games.poranduba.view_types import ProgressView, TotalsView


class Lineup(dict[Face, "Prospect"]):
    """The cards of a field, in order. Index it by a Challenge."""

    __slots__ = ("_totals", "cards", "toll")

    def __init__(self, members: tuple[Face, ...]) -> None:
        self.cards = [member.card for member in members]
        self.toll = fields.toll_imposed_by(self.cards)
        self._totals: TotalsView | None = None

    def __missing__(self, challenge: Face) -> "Prospect":
        if len(self) >= _MAX_PROSPECTS:
            self.clear()
        found = self[challenge] = Prospect(challenge.terms(), self.cards)
        return found

    def totals_view(self) -> TotalsView:
        if self._totals is None:
            strength, health, elements = fields.plain_totals(self.cards)
            self._totals = {"strength": strength, "health": health, "elements": elements}
        totals = self._totals.copy()
        totals["elements"] = totals["elements"].copy()
        return totals


class Prospect:
    """A field against a Challenge."""

    __slots__ = ("_view", "all_or_nothing", "cards", "progress", "terms", "ways")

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


# The empty field is never evicted, and meets the Challenges of every catalogue.
_MAX_PROSPECTS = 32
lineup_of = lru_cache(maxsize=1024)(Lineup)
