"""How a deck stands against the rules, worded for the builder and the deck page."""

from dataclasses import dataclass
from itertools import groupby

from cards.definitions import Catalogue
from cards.phrases import Phrase, PluralPhrase
from decks import rule_wording, rules
from decks.rules import Check, Counts, Rule

_SIZE_RULES = (Rule.DECK_SIZE, Rule.CHALLENGE_DECK_SIZE)


@dataclass(frozen=True, slots=True)
class RuleLine:
    """One line of the checklist. `figure` is the count nearest to breaking the rule."""

    rule: Rule
    name: Phrase
    requirement: Phrase
    figure: int
    provisional: bool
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
        provisional=any(check.provisional for check in checks),
        faults=[_fault(check, catalogue) for check in checks if not check.ok],
    )


def _fault(check: Check, catalogue: Catalogue) -> Phrase:
    advice = rule_wording.advice(check)
    if check.subject is None or check.code is Rule.KIND:
        return advice
    label = rule_wording.label(check.constraint, catalogue)
    return Phrase("%(label)s: %(found)s. %(advice)s", label=label, found=check.found, advice=advice)


def summary(deck: Counts, catalogue: Catalogue) -> Phrase:
    """The checklist in two or three words."""
    if rules.is_legal(deck, catalogue):
        return Phrase("Legal deck")
    broken = len({check.code for check in rules.problems(deck, catalogue)})
    return PluralPhrase("%(count)s rule to meet", "%(count)s rules to meet", max(1, broken))


def warnings(deck: Counts, catalogue: Catalogue) -> dict[str, Phrase]:
    """For each card that has no room, why: its own limit first, before that of a full deck."""
    return {
        slug: _no_room(min(checks, key=lambda check: check.code in _SIZE_RULES), catalogue)
        for slug, checks in rules.broken_by_one_more(deck, catalogue).items()
    }


def _no_room(check: Check, catalogue: Catalogue) -> Phrase:
    """Short enough to stand beside the card's plus button."""
    if check.code in _SIZE_RULES:
        return Phrase("No room: limit of %(limit)s", limit=check.limit)
    if check.code is Rule.COPIES:
        return Phrase("Limit of %(limit)s copies", limit=check.limit)
    label = rule_wording.label(check.constraint, catalogue)
    return Phrase("%(label)s: limit of %(limit)s", label=label, limit=check.limit)


def cards_at_fault(deck: Counts, catalogue: Catalogue) -> list[str]:
    """The cards of which there are too many, by any limit but the deck's size."""
    over = (c for c in rules.problems(deck, catalogue) if c.excess and c.code not in _SIZE_RULES)
    return sorted({slug for check in over for slug in check.cards})
