"""What a Challenge asks and what it costs, on plain cards.

A set of participants is a tuple of positions in the field that was passed in. Where a function
takes the participants as cards, `field` is the whole field that they stand on, by default just
themselves: a Partnership may depend on a card that takes no part.
"""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import lru_cache, partial
from itertools import combinations, compress
from typing import NamedTuple

from cards.definitions import (
    Card,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Effect,
    Element,
)
from companion.games.poranduba.fields import times_counted

Positions = tuple[int, ...]

# Looking a member up on an enum is slow on Python 3.11, and these are read at every decision.
TRICKERY, TOIL = ChallengeKind.TRICKERY, ChallengeKind.TOIL
ENDURANCE, COMBAT = ChallengeKind.ENDURANCE, ChallengeKind.COMBAT
_ONLY, _EXCEPT = ConditionKind.ONLY, ConditionKind.EXCEPT
_AT_LEAST, _AT_MOST = ConditionKind.AT_LEAST, ConditionKind.AT_MOST


class Progress(NamedTuple):
    """The best that a field can do: STR, HP or elements paid. A Trickery needs 0."""

    have: int
    need: int
    missing_elements: tuple[Element, ...]
    condition_met: bool


class Stakes(NamedTuple):
    """What an attempt sends to the Beleléu, before Persistence and Protection."""

    on_win: Positions = ()
    on_loss: Positions = ()
    one_on_loss: bool = False  # the loser gives up just one of `on_loss`


# Twice as fast as `Stakes(...)`, and a view asks for one for each way to attempt.
_stakes: Callable[[tuple[Positions, Positions, bool]], Stakes] = partial(tuple.__new__, Stakes)


def contribution(challenge: Challenge, card: Card, field: Sequence[Card] = ()) -> int:
    """The STR, HP or number of elements that a card brings, with Partnership."""
    kind = challenge.kind
    if kind is COMBAT:
        value = card.strength or 0
    elif kind is ENDURANCE:
        value = card.health or 0
    else:
        value = int(card.element in challenge.elements)
    return value * times_counted(card, kind, field) if card.abilities else value


def likeness(challenge: Challenge, card: Card) -> Hashable | None:
    """Cards of equal likeness can take each other's place in `progress` and `ways_to_attempt`.

    None for a card whose Partnership depends on its neighbours, since anything in them may matter.
    """
    partnership = card.ability(Effect.PARTNERSHIP)
    if partnership and partnership.filter:
        return None
    element = card.element if card.element in challenge.elements else None
    matches = challenge.condition and challenge.condition.filter.matches(card)
    return contribution(challenge, card), element, matches


def may_take_part(challenge: Challenge, card: Card) -> bool:
    condition = challenge.condition
    if condition is None:
        return True
    if condition.kind is _ONLY:
        return condition.filter.matches(card)
    return condition.kind is not _EXCEPT or not condition.filter.matches(card)


def condition_met(challenge: Challenge, participants: Sequence[Card]) -> bool:
    condition = challenge.condition
    if condition is None:
        return True
    return _holds(condition, sum(map(condition.filter.matches, participants)), len(participants))


def _holds(condition: Condition, matching: int, taking_part: int) -> bool:
    if condition.kind is _AT_LEAST:
        return matching >= condition.amount
    if condition.kind is _AT_MOST:
        return matching <= condition.amount
    return matching == (taking_part if condition.kind is _ONLY else 0)


def missing_elements(
    challenge: Challenge, participants: Sequence[Card], field: Sequence[Card] = ()
) -> list[Element]:
    missing = list(challenge.elements)
    for card in participants:
        if card.element in missing:
            times = times_counted(card, TOIL, field or participants)
            for _ in range(min(times, missing.count(card.element))):
                missing.remove(card.element)
    return missing


def needed(challenge: Challenge, *, all_or_nothing: bool = False) -> int:
    if challenge.target is None:
        return len(challenge.elements)
    return (challenge.target + 1) // 2 if all_or_nothing else challenge.target


def reached(challenge: Challenge, participants: Sequence[Card], field: Sequence[Card] = ()) -> int:
    if challenge.kind is TOIL:
        return len(challenge.elements) - len(missing_elements(challenge, participants, field))
    total = 0
    for card in participants:
        total += contribution(challenge, card, field or participants)
    return total


def meets(challenge: Challenge, participants: Sequence[Card], field: Sequence[Card] = ()) -> bool:
    enough = reached(challenge, participants, field) >= needed(challenge)
    return enough and condition_met(challenge, participants)


def ways_to_attempt(challenge: Challenge, field: Sequence[Card]) -> Sequence[Positions]:
    """Every set of participants that may attempt it at full strength, smallest first."""
    if challenge.kind is TRICKERY:
        return [tuple(range(len(field)))] if condition_met(challenge, field) else ()
    if challenge.kind is TOIL:
        return _ways_to_pay(challenge, field)
    return _ways_to_reach(challenge, field, needed(challenge))


def can_beat(challenge: Challenge, field: Sequence[Card]) -> bool:
    """Whether it can be attempted at full strength. A Combat or a Trickery may still be lost."""
    return bool(ways_to_attempt(challenge, field))


def can_go_all_or_nothing(challenge: Challenge, field: Sequence[Card]) -> bool:
    if challenge.kind is not COMBAT:
        return False
    return bool(_ways_to_reach(challenge, field, needed(challenge, all_or_nothing=True)))


def _ways_to_reach(challenge: Challenge, field: Sequence[Card], target: int) -> Sequence[Positions]:
    values = [contribution(challenge, card, field) for card in field]
    if sum(values) < target:
        return ()
    ways = _sets_reaching(tuple(values), target)
    condition = challenge.condition
    if condition is None:
        return ways
    matching = {at for at, card in enumerate(field) if condition.filter.matches(card)}
    return [way for way in ways if _holds(condition, len(matching.intersection(way)), len(way))]


@lru_cache(maxsize=8192)
def _sets_reaching(values: tuple[int, ...], target: int) -> tuple[Positions, ...]:
    sums = (sum(team) for size in range(len(values) + 1) for team in combinations(values, size))
    return tuple(compress(_subsets(len(values)), [total >= target for total in sums]))


@lru_cache(maxsize=16)
def _subsets(size: int) -> tuple[Positions, ...]:
    return tuple(way for count in range(size + 1) for way in combinations(range(size), count))


def _ways_to_pay(challenge: Challenge, field: Sequence[Card]) -> list[Positions]:
    """A Toil takes its price and no card more."""
    if missing_elements(challenge, field):
        return []
    useful = [
        at
        for at, card in enumerate(field)
        if challenge.condition or card.element in challenge.elements
    ]
    ways: list[Positions] = []
    for subset in _subsets(len(useful)):
        way = tuple([useful[index] for index in subset])
        team = [field[at] for at in way]
        if meets(challenge, team, field) and not any(map(set(way).issuperset, ways)):
            ways.append(way)
    return ways


def progress(challenge: Challenge, field: Sequence[Card]) -> Progress:
    if challenge.kind is TRICKERY:
        return Progress(0, 0, (), condition_met(challenge, field))
    condition, best = challenge.condition, field
    if condition and condition.kind is not _AT_MOST:
        best = [card for card in field if may_take_part(challenge, card)]
    elif condition:
        teams = ([field[at] for at in way] for way in _subsets(len(field)))
        allowed = (team for team in teams if condition_met(challenge, team))
        best = max(allowed, key=lambda team: reached(challenge, team, field))
    need, met = needed(challenge), not condition or condition_met(challenge, best)
    if challenge.kind is TOIL:
        missing = tuple(missing_elements(challenge, best, field))
        return Progress(need - len(missing), need, missing, met)
    return Progress(reached(challenge, best, field), need, (), met)


def stakes(
    challenge: Challenge, field: Sequence[Card], way: Positions, *, all_or_nothing: bool = False
) -> Stakes:
    if challenge.kind is TRICKERY:
        return Stakes()
    if challenge.kind is not COMBAT:
        return _stakes((way, (), False))
    if all_or_nothing:
        return Stakes((), tuple(range(len(field))))
    lowest = 0
    weakest: Positions = ()
    for at in way:
        strength = field[at].strength or 0
        if not weakest or strength < lowest:
            lowest, weakest = strength, (at,)
        elif strength == lowest:
            weakest += (at,)
    return _stakes(((), weakest, True))


def persists(card: Card, *, spent: bool) -> bool:
    """Whether Persistence keeps this card from a Challenge's discard."""
    return not spent and card.ability(Effect.PERSISTENCE) is not None


def cheapest(
    challenge: Challenge, field: Sequence[Card], spent: Collection[int] = ()
) -> Positions | None:
    """The participants that put the least at stake: fewest cards, then least STR and HP.

    `spent` holds the positions whose Persistence is used up.
    """

    def price(at: int) -> tuple[int, int]:
        card = field[at]
        if persists(card, spent=at in spent):
            return 0, 0
        return 1, ((card.strength or 0) + (card.health or 0)) * times_counted(card)

    def cost(way: Positions) -> tuple[int, int]:
        risk = stakes(challenge, field, way)
        if risk.one_on_loss:
            return min(prices[at] for at in risk.on_loss)
        return sum(prices[at][0] for at in risk.on_win), sum(prices[at][1] for at in risk.on_win)

    prices = [price(at) for at in range(len(field))]
    return min(ways_to_attempt(challenge, field), key=cost, default=None)
