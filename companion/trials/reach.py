"""The best field that a deck can build for each of its Challenges, however the cards are drawn.

Cards are summoned from the hand and stay: what effects might bring back or take from an opponent
is not counted.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from cards.definitions import Card, Catalogue, Challenge, ConditionKind
from companion.games.poranduba import challenges
from companion.games.poranduba.challenges import Progress
from companion.games.poranduba.fields import (
    FIELD_LIMIT,
    fated_burden,
    is_fifth_master,
    pays_a_burden,
    summoning_obstacle,
)
from decks.rules import Counts

Field = tuple[Card, ...]

# Enough to fill a field and to pay the heaviest Fated Burdens that fit in one.
_MAX_COPIES_USED = FIELD_LIMIT + sum(range(FIELD_LIMIT + 1))


class Means(StrEnum):
    """The surest way in which a deck can win a Challenge."""

    OUTRIGHT = "outright"
    ALL_OR_NOTHING = "all_or_nothing"
    FIFTH_MASTER = "fifth_master"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Reach:
    """`field` is the smallest that meets the Challenge, or else the one that comes closest."""

    card: Card
    copies: int
    means: Means
    field: Field
    progress: Progress

    @property
    def is_outright(self) -> bool:
        return self.means is Means.OUTRIGHT


def reaches(deck: Counts, catalogue: Catalogue) -> tuple[Reach, ...]:
    """One for each Challenge in the deck, in box order. The deck need not be legal."""
    return _reaches(frozenset(deck.items()), catalogue)


@lru_cache(maxsize=256)
def _reaches(counts: frozenset[tuple[str, int]], catalogue: Catalogue) -> tuple[Reach, ...]:
    deck = dict(counts)
    held = [(card, deck[slug]) for slug, card in catalogue.items() if deck.get(slug)]
    pool = [
        card
        for card, copies in held
        if card.stays_on_field
        for _ in range(min(copies, _MAX_COPIES_USED))
    ]
    last_resort = Means.FIFTH_MASTER if can_field_five_masters(pool) else Means.NONE
    found = []
    for card, copies in held:
        if challenge := card.challenge:
            field = best_field(challenge, pool)
            means = _means(challenge, field) or last_resort
            found.append(Reach(card, copies, means, field, challenges.progress(challenge, field)))
    return tuple(found)


def _means(challenge: Challenge, field: Field) -> Means | None:
    if challenges.can_beat(challenge, field):
        return Means.OUTRIGHT
    return Means.ALL_OR_NOTHING if challenges.can_go_all_or_nothing(challenge, field) else None


def can_field_five_masters(pool: Sequence[Card]) -> bool:
    masters = [card for card in pool if card.master]
    five = sorted(masters, key=lambda card: (fated_burden(card), _can_pay(card)))[:FIELD_LIMIT]
    if not five or not is_fifth_master(five[0], five[1:]):
        return False
    return _can_be_summoned(five, sum(map(_can_pay, pool)))


def best_field(challenge: Challenge, pool: Sequence[Card]) -> Field:
    """Exact: of the fields that the rules cannot tell apart, only the strongest is built upon."""
    payers = sum(map(_can_pay, pool))
    best: dict[Hashable, Field] = {_shape(challenge, ()): ()}
    for alike in _alike(challenge, pool):
        for field in list(best.values()):
            for card in alike:
                if not _helps(challenge, field, card):
                    break
                field += (card,)
                if not _can_be_summoned(field, payers):
                    break
                rival = best.setdefault(shape := _shape(challenge, field), field)
                if challenges.reached(challenge, field) > challenges.reached(challenge, rival):
                    best[shape] = field
    return max(best.values(), key=lambda field: _merit(challenge, field))


def _can_pay(card: Card) -> bool:
    """For a Fated Burden. A Folk with a Burden of its own costs as much as it would give."""
    return pays_a_burden(card) and not fated_burden(card)


def _burdens(field: Sequence[Card]) -> tuple[int, ...]:
    return tuple(sorted(filter(None, map(fated_burden, field)), reverse=True))


def _can_be_summoned(field: Sequence[Card], payers: int) -> bool:
    """Heaviest Burden first, since the Folk who pay it must fit beside those already there."""
    spare = payers - sum(map(_can_pay, field))
    for there, burden in enumerate(_burdens(field)):
        brought = 0
        while summoning_obstacle(there + brought, brought, burden):
            if summoning_obstacle(there + brought):
                return False
            brought += 1
        spare -= brought
    return spare >= 0 and not summoning_obstacle(len(field) - 1)


def _matches(challenge: Challenge, card: Card) -> bool:
    return challenge.condition is not None and challenge.condition.filter.matches(card)


def _shape(challenge: Challenge, field: Field) -> Hashable:
    """All that matters about a field besides its STR or HP."""
    return (
        len(field),
        sum(_matches(challenge, card) for card in field),
        sum(map(_can_pay, field)),
        _burdens(field),
        tuple(sorted(challenges.missing_elements(challenge, field))),
    )


def _alike(challenge: Challenge, pool: Sequence[Card]) -> list[list[Card]]:
    """The cards in groups whose members differ only in how much they bring, best first."""
    groups: defaultdict[Hashable, list[Card]] = defaultdict(list)
    for card in sorted(pool, key=lambda card: -challenges.contribution(challenge, card)):
        if challenges.may_take_part(challenge, card):
            element = card.element if card.element in challenge.elements else None
            role = (element, _matches(challenge, card), _can_pay(card), fated_burden(card))
            groups[role].append(card)
    return list(groups.values())


def _helps(challenge: Challenge, field: Field, card: Card) -> bool:
    condition = challenge.condition
    wanted = condition and condition.kind is ConditionKind.AT_LEAST and _matches(challenge, card)
    if wanted and not challenges.condition_met(challenge, field):
        return True
    so_far = challenges.reached(challenge, field)
    return so_far < min(challenges.needed(challenge), challenges.reached(challenge, (*field, card)))


def _merit(challenge: Challenge, field: Field) -> tuple[bool, int, int, int]:
    return (
        challenges.condition_met(challenge, field),
        min(challenges.reached(challenge, field), challenges.needed(challenge)),
        -len(field),
        -sum(_burdens(field)),
    )
