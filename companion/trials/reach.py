"""The best field that a deck can build for each of its Challenges, however the cards are drawn.

Cards are summoned from the hand and stay: what effects might bring back or take from an opponent
is not counted.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice

from cards.definitions import Card, CardFilter, Catalogue, Challenge, ConditionKind, Effect
from companion.games.poranduba import challenges
from companion.games.poranduba.challenges import Progress
from companion.games.poranduba.fields import (
    FIELD_LIMIT,
    fated_burden,
    is_fifth_master,
    pays_a_burden,
    summoning_obstacle,
    times_counted,
)
from decks.rules import MAX_WITH_ICON, Counts

Field = tuple[Card, ...]
Partners = Mapping[str, CardFilter]  # by slug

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
    payers, partners = sum(map(_can_pay, pool)), _partners(challenge, pool)
    best: dict[Hashable, Field] = {_shape(challenge, (), partners): ()}
    for alike in _alike(challenge, pool, partners):
        for field in list(best.values()):
            for card in alike:
                if not _helps(challenge, field, card, partners):
                    break
                field += (card,)
                if not _can_be_summoned(field, payers):
                    break
                rival = best.setdefault(shape := _shape(challenge, field, partners), field)
                if _reached(challenge, field) > _reached(challenge, rival):
                    best[shape] = field
    return max(best.values(), key=lambda field: _merit(challenge, field, partners))


def _partners(challenge: Challenge, pool: Sequence[Card]) -> Partners:
    """The cards that count more beside another, each with the cards that will do.

    A deck past the limit on that icon gets no more than the limit's worth, to bound the search.
    """
    found = {}
    for card in sorted(pool, key=lambda card: -challenges.contribution(challenge, card)):
        ability = card.ability(Effect.PARTNERSHIP)
        counts = challenges.may_take_part(challenge, card) and challenges.contribution(
            challenge, card
        )
        if ability and ability.filter and counts and times_counted(card, challenge.kind) > 1:
            found[card.slug] = ability.filter
    return dict(islice(found.items(), MAX_WITH_ICON))


def _waiting(challenge: Challenge, field: Field, partners: Partners) -> list[str]:
    """The partners on this field that still lack their other card."""
    return [
        card.slug
        for card in field
        if card.slug in partners and times_counted(card, challenge.kind, field) == 1
    ]


def _taking_part(challenge: Challenge, field: Field) -> list[Card]:
    return [card for card in field if challenges.may_take_part(challenge, card)]


def _reached(challenge: Challenge, field: Field) -> int:
    return challenges.reached(challenge, _taking_part(challenge, field), field)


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


def _shape(challenge: Challenge, field: Field, partners: Partners) -> Hashable:
    """All that matters about a field besides its STR or HP."""
    matching = [card for card in field if _matches(challenge, card)]
    shape: tuple[Hashable, ...] = (
        len(field),
        len(matching),
        sum(map(_can_pay, field)),
        _burdens(field),
        tuple(
            sorted(challenges.missing_elements(challenge, _taking_part(challenge, field), field))
        ),
    )
    if present := tuple(card.slug for card in field if card.slug in partners):
        shape += (present, tuple(_waiting(challenge, field, partners)))
        if challenge.condition and challenge.condition.kind is ConditionKind.AT_MOST:
            # A card that is there for its partner's sake may stand aside, so no sum tells all.
            shape += (
                challenges.progress(challenge, field),
                tuple(sorted(challenges.contribution(challenge, card, field) for card in matching)),
            )
    return shape


def _alike(challenge: Challenge, pool: Sequence[Card], partners: Partners) -> list[list[Card]]:
    """The cards in groups whose members differ only in how much they bring, best first.

    Partners come first, so that a later card is known to help when one of them waits for it.
    """
    groups: defaultdict[Hashable, list[Card]] = defaultdict(list)
    for card in sorted(pool, key=lambda card: -challenges.contribution(challenge, card)):
        pairs_with = tuple(slug for slug, wanted in partners.items() if wanted.matches(card))
        if pairs_with or challenges.may_take_part(challenge, card):
            element = card.element if card.element in challenge.elements else None
            role = (element, _matches(challenge, card), _can_pay(card), fated_burden(card))
            groups[role, pairs_with, card.slug in partners and card.slug].append(card)
    return sorted(groups.values(), key=lambda group: group[0].slug not in partners)


def _helps(challenge: Challenge, field: Field, card: Card, partners: Partners) -> bool:
    if card.slug in partners:
        return True
    if any(partners[slug].matches(card) for slug in _waiting(challenge, field, partners)):
        return True
    condition = challenge.condition
    wanted = condition and condition.kind is ConditionKind.AT_LEAST and _matches(challenge, card)
    if wanted and not challenges.condition_met(challenge, field):
        return True
    so_far = _progress(challenge, field, partners)[1]
    return so_far < challenges.needed(challenge) and _reached(challenge, field) < _reached(
        challenge, (*field, card)
    )


def _progress(challenge: Challenge, field: Field, partners: Partners) -> tuple[bool, int]:
    """Whether the condition is met, and how much is reached. Only a partner has bystanders."""
    if any(card.slug in partners for card in field):
        progress = challenges.progress(challenge, field)
        return progress.condition_met, progress.have
    return challenges.condition_met(challenge, field), challenges.reached(challenge, field)


def _merit(challenge: Challenge, field: Field, partners: Partners) -> tuple[bool, int, int, int]:
    met, reached = _progress(challenge, field, partners)
    return met, min(reached, challenges.needed(challenge)), -len(field), -sum(_burdens(field))
