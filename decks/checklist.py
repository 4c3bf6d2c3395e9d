"""How a deck stands against the rules, worded for the builder and the deck page."""

from dataclasses import dataclass
from itertools import groupby

from cards.definitions import Catalogue
from cards.phrases import Phrase, PluralPhrase
from decks import rule_wording, rules
from decks.rules import Check, Counts, Rule
from decks.verdict import Verdict

_SIZE_RULES = (Rule.DECK_SIZE, Rule.CHALLENGE_DECK_SIZE)


@dataclass(frozen=True, slots=True)
class RuleLine:
    """One line of the checklist. `figure` is the count nearest to breaking the rule."""

    rule: Rule
    name: Phrase
    requirement: Phrase
    figure: int
    certain: bool
    faults: list[Phrase]

    @property
    def ok(self) -> bool:
        return not self.faults


def rule_lines(deck: Counts, catalogue: Catalogue) -> list[RuleLine]:
    by_rule = groupby(rules.checklist(deck, catalogue), key=lambda check: check.code)
    return [_rule_line(rule, list(checks), catalogue) for rule, checks in by_rule]


def _rule_line(rule: Rule, checks: list[Check], catalogue: Catalogue) -> RuleLine:
    limit = checks[0].constraint
    nearest = min if limit.at_most is None else max
    return RuleLine(
        rule=rule,
        name=rule_wording.RULE_NAMES[rule],
        requirement=rule_wording.requirement(limit),
        figure=nearest(check.found for check in checks),
        certain=_is_certain(checks),
        faults=[_fault(check, catalogue) for check in checks if not check.ok],
    )


def _is_certain(checks: list[Check]) -> bool:
    """One limit that is certainly broken settles the rule; else all must be certain."""
    return any(c.certain and not c.ok for c in checks) or all(c.certain for c in checks)


def _fault(check: Check, catalogue: Catalogue) -> Phrase:
    if not check.certain:
        label = rule_wording.label(check.constraint, catalogue)
        return Phrase("%(label)s: %(found)s, by our guesses.", label=label, found=check.found)
    advice = rule_wording.advice(check)
    if check.subject is None or check.code is Rule.KIND:
        return advice
    label = rule_wording.label(check.constraint, catalogue)
    return Phrase("%(label)s: %(found)s. %(advice)s", label=label, found=check.found, advice=advice)


def summary(verdict: Verdict) -> Phrase:
    """The checklist in a few words."""
    if verdict.playable:
        return verdict.headline
    broken = len({problem.code for problem in verdict.problems if problem.certain})
    return PluralPhrase("%(count)s rule to meet", "%(count)s rules to meet", max(1, broken))


def warnings(deck: Counts, catalogue: Catalogue) -> dict[str, Phrase]:
    """For each card at a limit of its own, which one: a certain limit before a guessed one.

    A full deck has no room for any card, which `full_piles` says once.
    """
    found = {}
    for slug, checks in rules.broken_by_one_more(deck, catalogue).items():
        if own := [check for check in checks if check.code not in _SIZE_RULES]:
            guessed = [_is_guessed(check, slug, deck) for check in own]
            at = guessed.index(min(guessed))
            found[slug] = _no_room(own[at], catalogue, guessed=guessed[at])
    return found


def _is_guessed(check: Check, slug: str, deck: Counts) -> bool:
    """Whether one more of this card might fit after all, once the printed values are known."""
    limit = check.constraint
    return slug in limit.uncertain or limit.count_range(deck)[0] < limit.bound


def _no_room(check: Check, catalogue: Catalogue, *, guessed: bool) -> Phrase:
    """Short enough to stand beside the card's plus button."""
    if check.code is Rule.COPIES:
        return Phrase("Limit of %(limit)s copies", limit=check.limit)
    label = rule_wording.label(check.constraint, catalogue)
    if guessed:
        return Phrase("%(label)s: may be at its limit", label=label)
    return Phrase("%(label)s: limit of %(limit)s", label=label, limit=check.limit)


def full_piles(deck: Counts, catalogue: Catalogue) -> list[Phrase]:
    main, challenges = rules.sizes(deck, catalogue)
    full = []
    if main >= rules.DECK_SIZE:
        full.append(Phrase("No room: limit of %(limit)s", limit=rules.DECK_SIZE))
    if challenges >= rules.CHALLENGE_DECK_SIZE:
        full.append(Phrase("Challenges: limit of %(limit)s", limit=rules.CHALLENGE_DECK_SIZE))
    return full


def cards_at_fault(deck: Counts, catalogue: Catalogue) -> list[str]:
    """The cards of which there are certainly too many, by any limit but the deck's size."""
    return sorted(
        {
            slug
            for check in rules.problems(deck, catalogue)
            if check.excess and check.certain and check.code not in _SIZE_RULES
            for slug in check.cards
            if slug not in check.constraint.uncertain
        }
    )
