"""Make it legal: the fewest changes that bring a deck within every limit of `decks.rules`.

A change is one copy added or taken out. Among equally short repairs we take the one that keeps
the deck most like itself.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from cards.definitions import Card, Catalogue, ChallengeKind, Element
from cards.phrases import Phrase
from decks import rule_wording, rules
from decks.integer_program import Row, irreducible_conflict, minimise
from decks.rules import Counts, Limit, Rule

_MAX_CLASHES = 4
_UNBOUNDED = rules.DECK_SIZE + rules.CHALLENGE_DECK_SIZE

# Tie-breaks: what one copy costs among repairs of the same length.
_UNFAMILIAR = 30  # a card that the deck lacks, or a Challenge that it has already
_LAST_COPY = 60
_OFF_ELEMENT = 20
_STURDY_ENOUGH = 12  # STR plus HP beyond which a card counts as no better


@dataclass(frozen=True, slots=True)
class Demand:
    """One thing asked of the deck. `kind` is a problem code, "pinned" or "owned"."""

    kind: str
    subject: str | None
    wording: Phrase
    rows: tuple[tuple[frozenset[str], int, int | None], ...]


@dataclass(frozen=True, slots=True)
class Repair:
    """`deck` is None when no legal deck exists; each clash is then a set that cannot all hold."""

    deck: dict[str, int] | None
    changes: int = 0
    clashes: tuple[tuple[Demand, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class _Move:
    """Up to `most` copies of a card going in (`sign` 1) or out (-1), each at a tie-break cost."""

    slug: str
    sign: int
    most: int
    cost: int


def repair(
    deck: Counts,
    catalogue: Catalogue,
    pinned: Collection[str] = (),
    owned: Counts | None = None,
    trim_pins: bool = False,
) -> Repair:
    """Every copy of a `pinned` card stays. With `owned`, the deck holds no more than that.

    With `trim_pins`, a pinned card keeps only the copies that a deck could hold: three of six.
    """
    kept = {slug: deck.get(slug, 0) for slug in pinned if slug in catalogue}
    if trim_pins:
        kept = {slug: min(n, _max_copies(slug, catalogue, owned)) for slug, n in kept.items()}
    demands = list(_demands(catalogue, kept, owned))
    moves = list(_moves(deck, catalogue))
    rows = _rows(demands, deck, moves)
    bounds = [move.most for move in moves]
    shortest = minimise([1] * len(moves), bounds, rows)
    if shortest is None:
        return Repair(None, clashes=tuple(_clashes(demands, deck, moves)))
    as_short = Row(dict.fromkeys(range(len(moves)), 1), 0, sum(shortest))
    amounts = minimise([move.cost for move in moves], bounds, [*rows, as_short]) or shortest
    repaired = Counter({slug: deck.get(slug, 0) for slug in catalogue})
    for move, amount in zip(moves, amounts, strict=True):
        repaired[move.slug] += move.sign * amount
    withdrawn = sum(copies for slug, copies in deck.items() if slug not in catalogue)
    return Repair(dict(+repaired), sum(amounts) + withdrawn)


def _max_copies(slug: str, catalogue: Catalogue, owned: Counts | None) -> int:
    bounds = [limit.at_most for limit in rules.limits(catalogue) if slug in limit.slugs]
    if rules.is_challenge(catalogue[slug]):
        bounds.append(rules.CHALLENGE_DECK_SIZE - rules.MIN_OF_KIND * (len(ChallengeKind) - 1))
    if owned is not None:
        # One at least, so that pinning a card that is not owned is named as a clash.
        bounds.append(max(1, owned.get(slug, 0)))
    return min(bound for bound in bounds if bound is not None)


def _demands(catalogue: Catalogue, pinned: Counts, owned: Counts | None) -> Iterator[Demand]:
    copy_limits = []
    for limit in rules.limits(catalogue):
        demand = _demand_of(limit, catalogue)
        if limit.rule is Rule.COPIES and limit.subject not in pinned:
            copy_limits.append(demand)
        else:
            yield demand
    # As one demand, or a clash over the deck's size would list a limit for every card.
    yield Demand(
        Rule.COPIES.value,
        None,
        Phrase("Copies of one card: at most %(number)s", number=rules.MAX_COPIES),
        tuple(row for demand in copy_limits for row in demand.rows),
    )
    for slug, card in catalogue.items():
        if copies := pinned.get(slug):
            wording = Phrase("Pinned: %(copies)s %(card)s", copies=copies, card=card.name)
            yield Demand("pinned", slug, wording, ((frozenset({slug}), copies, None),))
    if owned is not None:
        rows = tuple((frozenset({slug}), 0, owned.get(slug, 0)) for slug in catalogue)
        yield Demand("owned", None, Phrase("Only cards in your collection"), rows)


def _demand_of(limit: Limit, catalogue: Catalogue) -> Demand:
    wording = Phrase(
        "%(label)s: %(requirement)s",
        label=rule_wording.label(limit, catalogue),
        requirement=rule_wording.requirement(limit),
    )
    row = (limit.slugs, limit.at_least, limit.at_most)
    return Demand(limit.rule.value, limit.subject, wording, (row,))


def _moves(deck: Counts, catalogue: Catalogue) -> Iterator[_Move]:
    elements = Counter[Element | None]()
    for slug, card in catalogue.items():
        elements[card.element] += deck.get(slug, 0) if card.element else 0
    for slug, card in catalogue.items():
        held, misfit = deck.get(slug, 0), _misfit(card, elements)
        yield from (move for move in _card_moves(card, held, misfit) if move.most > 0)


def _misfit(card: Card, elements: Counter[Element | None]) -> int:
    """Low for a sturdy card of the deck's main element. Lore and Challenges sit in the middle."""
    if card.element is None:
        return (_OFF_ELEMENT + _STURDY_ENOUGH) // 2
    share = elements[card.element] / (max(elements.values()) or 1)
    sturdiness = min((card.strength or 0) + (card.health or 0), _STURDY_ENOUGH)
    return round(_OFF_ELEMENT * (1 - share)) + _STURDY_ENOUGH - sturdiness


def _card_moves(card: Card, held: int, misfit: int) -> Iterator[_Move]:
    fit = _OFF_ELEMENT + _STURDY_ENOUGH - misfit
    yield _Move(card.slug, -1, held - 1, fit)
    yield _Move(card.slug, -1, min(held, 1), fit + _LAST_COPY)
    if rules.is_challenge(card):
        # A varied Challenge deck is better, so each further copy costs more.
        for copy in range(held, rules.MAX_COPIES):
            yield _Move(card.slug, 1, 1, copy * _UNFAMILIAR)
        yield _Move(card.slug, 1, _UNBOUNDED, rules.MAX_COPIES * _UNFAMILIAR)
    else:
        added = _Move(card.slug, 1, 1, misfit + (0 if held else _UNFAMILIAR))
        # Lore wins no Challenge by itself, so a deck is not filled up with it.
        repeat_cost = _STURDY_ENOUGH // 2 if card.stays_on_field else _LAST_COPY
        yield added
        yield replace(added, most=_UNBOUNDED, cost=added.cost + repeat_cost)


def _rows(demands: Sequence[Demand], deck: Counts, moves: list[_Move]) -> list[Row]:
    """The demands as bounds on the moves: what is asked, less what the deck holds already."""
    by_card: dict[str, dict[int, int]] = {}
    for column, move in enumerate(moves):
        by_card.setdefault(move.slug, {})[column] = move.sign
    rows = []
    for demand in demands:
        for slugs, at_least, at_most in demand.rows:
            held = sum(deck.get(slug, 0) for slug in slugs)
            signs = dict(sorted(pair for slug in slugs for pair in by_card[slug].items()))
            rows.append(Row(signs, at_least - held, None if at_most is None else at_most - held))
    return rows


def _clashes(
    demands: list[Demand], deck: Counts, moves: list[_Move]
) -> Iterator[tuple[Demand, ...]]:
    def can_hold(some: Sequence[Demand]) -> bool:
        bounds = [move.most for move in moves]
        return minimise([0] * len(moves), bounds, _rows(some, deck, moves)) is not None

    for _ in range(_MAX_CLASHES):
        if can_hold(demands):
            return
        clash = irreducible_conflict(demands, can_hold)
        yield tuple(clash)
        demands = [demand for demand in demands if demand not in clash or demand.kind == "owned"]
