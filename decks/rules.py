"""Every rule of deck construction, as limits on how many copies of certain cards a deck holds.

A deck is a mapping of slug to copies. The rules return facts; `decks.rule_wording` words them.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from cards.definitions import Card, Catalogue, Category, ChallengeKind, Effect, Element

DECK_SIZE = 40
MAX_COPIES = 3
MIN_NORMAL = 5
MAX_WITH_ICON = 5
MAX_MASTERS_PER_ELEMENT = 1
CHALLENGE_DECK_SIZE = 14
MIN_OF_KIND = 3
# Each visitor with values of their own has a catalogue of their own.
_CATALOGUES_CACHED = 64

Counts = Mapping[str, int]


class Rule(StrEnum):
    """The values are the verdict's problem codes."""

    DECK_SIZE = "deck_size"
    COPIES = "too_many_copies"
    NORMAL = "too_few_normal"
    ICON = "too_many_with_icon"
    MASTERS = "too_many_masters"
    CHALLENGE_DECK_SIZE = "challenge_deck_size"
    KIND = "too_few_of_kind"


class Standing(StrEnum):
    """The verdict by the best values known, and whether the printed cards could change it."""

    LEGAL = "legal"
    LEGAL_AS_FAR_AS_KNOWN = "legal_as_far_as_known"
    MAY_NOT_BE_LEGAL = "may_not_be_legal"
    NOT_LEGAL = "not_legal"

    @classmethod
    def of(cls, *, legal: bool, certain: bool) -> "Standing":
        if legal:
            return cls.LEGAL if certain else cls.LEGAL_AS_FAR_AS_KNOWN
        return cls.NOT_LEGAL if certain else cls.MAY_NOT_BE_LEGAL


@dataclass(frozen=True, slots=True, eq=False)
class Limit:
    """The copies of `slugs`, added up, must lie between `at_least` and `at_most`."""

    rule: Rule
    subject: str | None
    slugs: frozenset[str]
    at_least: int
    at_most: int | None
    # Cards that may wrongly be in or out of `slugs`, because the deciding value is provisional.
    uncertain: frozenset[str] = frozenset()

    @property
    def bound(self) -> int:
        return self.at_least if self.at_most is None else self.at_most

    def allows(self, found: int) -> bool:
        return found >= self.at_least and (self.at_most is None or found <= self.at_most)

    def count_range(self, deck: Counts) -> range:
        """What the count could be: from the confirmed copies alone, to all unconfirmed ones too."""
        held = deck.keys()
        confirmed = sum(deck[slug] for slug in (held & self.slugs) - self.uncertain)
        unconfirmed = sum(deck[slug] for slug in held & self.uncertain)
        return range(confirmed, confirmed + unconfirmed + 1)

    def allows_all(self, counts: range) -> bool:
        return self.allows(counts[0]) and self.allows(counts[-1])

    def allows_none(self, counts: range) -> bool:
        return counts[-1] < self.at_least or (self.at_most is not None and counts[0] > self.at_most)


@dataclass(frozen=True, slots=True)
class Check:
    """How one deck stands against one limit. A check that is not `ok` is a problem."""

    constraint: Limit
    found: int
    cards: tuple[str, ...]
    provisional: bool
    # Whether `ok` stays as it is whatever the unconfirmed values turn out to be.
    certain: bool = True

    @property
    def code(self) -> Rule:
        return self.constraint.rule

    @property
    def subject(self) -> str | None:
        return self.constraint.subject

    @property
    def limit(self) -> int:
        return self.constraint.bound

    @property
    def ok(self) -> bool:
        return self.constraint.allows(self.found)

    @property
    def missing(self) -> int:
        return max(0, self.constraint.at_least - self.found)

    @property
    def excess(self) -> int:
        at_most = self.constraint.at_most
        return 0 if at_most is None else max(0, self.found - at_most)


def is_challenge(card: Card) -> bool:
    return card.category is Category.CHALLENGE


@lru_cache(maxsize=_CATALOGUES_CACHED)
def limits(catalogue: Catalogue) -> tuple[Limit, ...]:
    """The whole rulebook of construction, for these cards."""
    return (*_poranduba_limits(catalogue), *_challenge_limits(catalogue))


def _poranduba_limits(catalogue: Catalogue) -> Iterator[Limit]:
    cards = [card for card in catalogue.values() if not is_challenge(card)]
    yield Limit(Rule.DECK_SIZE, None, _slugs(cards), DECK_SIZE, DECK_SIZE)
    for card in cards:
        yield Limit(Rule.COPIES, card.slug, _slugs([card]), 0, MAX_COPIES)

    unsure = _provisional_in(cards, "icons")
    normal = _slugs(cards, lambda card: card.is_normal)
    yield Limit(Rule.NORMAL, None, normal, MIN_NORMAL, None, unsure)
    for effect in Effect:
        bearers = frozenset(card.slug for card in cards if effect in card.icons)
        yield Limit(Rule.ICON, effect.value, bearers, 0, MAX_WITH_ICON, unsure)

    masters = [card for card in cards if card.master]
    unsure_masters = [
        card
        for card in cards
        if "master" in card.provisional or (card.master and "element" in card.provisional)
    ]
    for element in Element:
        peers = frozenset(card.slug for card in masters if card.element is element)
        unsure = frozenset(
            card.slug
            for card in unsure_masters
            if card.element is element or "element" in card.provisional
        )
        yield Limit(Rule.MASTERS, element.value, peers, 0, MAX_MASTERS_PER_ELEMENT, unsure)


def _challenge_limits(catalogue: Catalogue) -> Iterator[Limit]:
    cards = [card for card in catalogue.values() if is_challenge(card)]
    size = CHALLENGE_DECK_SIZE
    yield Limit(Rule.CHALLENGE_DECK_SIZE, None, _slugs(cards), size, size)
    unsure = _provisional_in(cards, "challenge_kind")
    for kind in ChallengeKind:
        of_kind = frozenset(card.slug for card in cards if card.challenge_kind is kind)
        yield Limit(Rule.KIND, kind.value, of_kind, MIN_OF_KIND, None, unsure)


def _slugs(cards: list[Card], keep: Callable[[Card], bool] = lambda _: True) -> frozenset[str]:
    return frozenset(card.slug for card in cards if keep(card))


def _provisional_in(cards: list[Card], *fields: str) -> frozenset[str]:
    return _slugs(cards, lambda card: any(field in card.provisional for field in fields))


@dataclass(frozen=True, slots=True)
class _IndexedLimits:
    every: tuple[Limit, ...]
    by_card: dict[str, list[Limit]]
    uncertain: list[Limit]


@lru_cache(maxsize=_CATALOGUES_CACHED)
def _indexed_limits(catalogue: Catalogue) -> _IndexedLimits:
    """Cached as one: limits compare by identity, and two threads may each have made a set."""
    every = limits(catalogue)
    by_card: dict[str, list[Limit]] = {slug: [] for slug in catalogue}
    for limit in every:
        for slug in limit.slugs:
            by_card[slug].append(limit)
    return _IndexedLimits(every, by_card, [limit for limit in every if limit.uncertain])


def _tally(deck: Counts, catalogue: Catalogue) -> dict[Limit, int]:
    index = _indexed_limits(catalogue)
    found = dict.fromkeys(index.every, 0)
    for slug, copies in deck.items():
        for limit in index.by_card.get(slug, ()):
            found[limit] += copies
    return found


def _check(limit: Limit, found: int, deck: Counts) -> Check:
    held = [slug for slug, copies in deck.items() if copies]
    counted = tuple(slug for slug in held if slug in limit.slugs)
    if limit.uncertain.isdisjoint(held):
        return Check(limit, found, counted, provisional=False)
    counts = limit.count_range(deck)
    certain = limit.allows_all(counts) or limit.allows_none(counts)
    return Check(limit, found, counted, provisional=True, certain=certain)


def problems(deck: Counts, catalogue: Catalogue) -> list[Check]:
    """Every broken limit. Slugs that the catalogue lacks count toward nothing."""
    return [
        _check(limit, found, deck)
        for limit, found in _tally(deck, catalogue).items()
        if not limit.allows(found)
    ]


def is_legal(deck: Counts, catalogue: Catalogue) -> bool:
    known = all(slug in catalogue and copies >= 0 for slug, copies in deck.items())
    return known and not problems(deck, catalogue)


def is_playable(deck: Counts, catalogue: Catalogue) -> bool:
    """Whether the deck may be played or published: a guess of ours never forbids anything."""
    known = all(slug in catalogue and copies >= 0 for slug, copies in deck.items())
    return known and _could_be_legal(deck, catalogue, problems(deck, catalogue))


def rests_on(deck: Counts, catalogue: Catalogue, broken: Sequence[Check]) -> tuple[str, ...]:
    """The cards whose unconfirmed values could change the verdict, given the deck's `problems`.

    They come in the order that settles it soonest: most copies first, then those at fault.
    """
    if not _could_be_legal(deck, catalogue, broken):
        return ()
    unconfirmed: set[str] = set()
    for limit in _indexed_limits(catalogue).uncertain:
        held = {slug for slug in deck.keys() & limit.uncertain if deck[slug]}
        if not held <= unconfirmed and not limit.allows_all(limit.count_range(deck)):
            unconfirmed |= held
    at_fault = {slug for check in broken if check.excess for slug in check.cards}
    return tuple(sorted(unconfirmed, key=lambda slug: (-deck[slug], slug not in at_fault, slug)))


def _could_be_legal(deck: Counts, catalogue: Catalogue, broken: Sequence[Check]) -> bool:
    if any(check.certain for check in broken):
        return False
    # Unconfirmed icons can all turn out Normal, which suits every limit on icons at once.
    # But each Master has some element and each Challenge some kind, so those limits compete.
    competing = {check.code for check in broken} & {Rule.MASTERS, Rule.KIND}
    return all(_can_share_out(deck, catalogue, rule) for rule in competing)


def _can_share_out(deck: Counts, catalogue: Catalogue, rule: Rule) -> bool:
    """Whether each unconfirmed card can count toward one limit of `rule` so that all are met."""
    rivals = [limit for limit in limits(catalogue) if limit.rule is rule]
    outcomes = {tuple(limit.count_range(deck)[0] for limit in rivals)}
    for slug, copies in deck.items():
        if slug in rivals[0].uncertain and "master" not in catalogue[slug].provisional:
            # Counts are capped just past their bound, which keeps the outcomes few.
            outcomes = {
                (*counts[:at], min(counts[at] + copies, limit.bound + 1), *counts[at + 1 :])
                for counts in outcomes
                for at, limit in enumerate(rivals)
            }
    return any(all(map(Limit.allows, rivals, counts)) for counts in outcomes)


def checklist(deck: Counts, catalogue: Catalogue) -> list[Check]:
    """Every limit, met or not, for a live display.

    The copy limit shows once for each card over it, or else once for the most repeated card.
    """
    tally = _tally(deck, catalogue)
    copy_limits = [limit for limit in tally if limit.rule is Rule.COPIES]
    shown = [limit for limit in copy_limits if not limit.allows(tally[limit])]
    shown = shown or sorted(copy_limits, key=lambda limit: -tally[limit])[:1]
    return [
        _check(limit, found, deck)
        for limit, found in tally.items()
        if limit.rule is not Rule.COPIES or limit in shown
    ]


def broken_by_one_more(deck: Counts, catalogue: Catalogue) -> dict[str, list[Check]]:
    """For each card that has no room, the limits that one more copy would exceed."""
    broken: dict[str, list[Check]] = {}
    for limit, found in _tally(deck, catalogue).items():
        if limit.at_most is not None and found >= limit.at_most:
            check = _check(limit, found + 1, deck)
            for slug in limit.slugs:
                broken.setdefault(slug, []).append(check)
    return broken


def sizes(deck: Counts, catalogue: Catalogue) -> tuple[int, int]:
    """How many Poranduba cards and how many Challenges the deck holds."""
    known = [(catalogue[slug], copies) for slug, copies in deck.items() if slug in catalogue]
    challenges = sum(copies for card, copies in known if is_challenge(card))
    return sum(copies for _, copies in known) - challenges, challenges


def provisional_rules(deck: Counts, catalogue: Catalogue) -> list[Rule]:
    """The rules that count a provisional value of this deck."""
    held = {slug for slug, copies in deck.items() if copies}
    unsure = (limit.rule for limit in limits(catalogue) if not limit.uncertain.isdisjoint(held))
    return list(dict.fromkeys(unsure))


def much_repeated_challenges(deck: Counts, catalogue: Catalogue) -> list[str]:
    """Challenges past three copies: legal, as that limit is written for Poranduba cards."""
    return [
        slug
        for slug, copies in deck.items()
        if copies > MAX_COPIES and slug in catalogue and is_challenge(catalogue[slug])
    ]
