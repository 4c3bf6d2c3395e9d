"""What the construction rules say to a player."""

from cards import terms
from cards.definitions import Catalogue
from cards.phrases import Phrase, PluralPhrase
from decks.rules import Check, Limit, Rule, Standing

_ICONS = {v: Phrase("%(effect)s icon", effect=t.phrase) for v, t in terms.EFFECTS.items()}
_MASTERS = {v: Phrase("%(element)s Masters", element=t.phrase) for v, t in terms.ELEMENTS.items()}
_KINDS = {value: term.phrase for value, term in terms.KINDS.items()}
RULE_NAMES = {
    Rule.DECK_SIZE: Phrase("Poranduba cards"),
    Rule.COPIES: Phrase("Copies of one card"),
    Rule.NORMAL: Phrase("Normal cards"),
    Rule.ICON: Phrase("Effect icons"),
    Rule.MASTERS: Phrase("Masters per element"),
    Rule.CHALLENGE_DECK_SIZE: Phrase("Challenges"),
    Rule.KIND: Phrase("Challenges of each kind"),
}
STANDINGS = {
    Standing.LEGAL: Phrase("Legal deck"),
    Standing.LEGAL_AS_FAR_AS_KNOWN: Phrase("Legal as far as we know"),
    Standing.MAY_NOT_BE_LEGAL: Phrase("May not be legal"),
    Standing.NOT_LEGAL: Phrase("Not legal"),
}
_OUTCOMES = {
    Standing.LEGAL: Phrase("This deck is legal"),
    Standing.LEGAL_AS_FAR_AS_KNOWN: Phrase("This deck is legal as far as we know"),
    Standing.MAY_NOT_BE_LEGAL: Phrase("This deck may not be legal"),
    Standing.NOT_LEGAL: Phrase("This deck is not legal"),
}


def outcome(standing: Standing, to_check: int) -> Phrase:
    """A standing as a sentence, for where no badge can be shown."""
    if not to_check:
        return _OUTCOMES[standing]
    return Phrase(
        "%(outcome)s (%(to_check)s)", outcome=_OUTCOMES[standing], to_check=cards_to_check(to_check)
    )


def cards_to_check(count: int) -> Phrase:
    return PluralPhrase("%(count)s card to check", "%(count)s cards to check", count)


def label(limit: Limit, catalogue: Catalogue) -> Phrase:
    """What a limit counts: "Poranduba cards", "Copies of Boitatá", "Swap icon", "Toil"."""
    if limit.subject is None:
        return RULE_NAMES[limit.rule]
    if limit.rule is Rule.COPIES:
        return Phrase("Copies of %(card)s", card=catalogue[limit.subject].name)
    return {Rule.ICON: _ICONS, Rule.MASTERS: _MASTERS, Rule.KIND: _KINDS}[limit.rule][limit.subject]


def requirement(limit: Limit) -> Phrase:
    """What a limit asks for: "exactly 40", "at least 3", "at most 5"."""
    if limit.at_most is None:
        return Phrase("at least %(number)s", number=limit.at_least)
    if limit.at_least == limit.at_most:
        return Phrase("exactly %(number)s", number=limit.at_most)
    return Phrase("at most %(number)s", number=limit.at_most)


def advice(check: Check) -> Phrase:
    """How far off a broken check is: "Add 2 more Toil.", "Remove 1 copy."."""
    if check.excess and check.code is Rule.COPIES:
        return PluralPhrase("Remove %(count)s copy.", "Remove %(count)s copies.", check.excess)
    if check.excess:
        return PluralPhrase("Remove %(count)s card.", "Remove %(count)s cards.", check.excess)
    if check.code is Rule.KIND and check.subject:
        return Phrase(
            "Add %(number)s more %(kind)s.", number=check.missing, kind=_KINDS[check.subject]
        )
    return PluralPhrase("Add %(count)s more card.", "Add %(count)s more cards.", check.missing)


def message(check: Check, catalogue: Catalogue) -> Phrase:
    """A problem in full: "Toil: 1, and a deck needs at least 3. Add 2 more Toil."."""
    values = {
        "label": label(check.constraint, catalogue),
        "found": check.found,
        "requirement": requirement(check.constraint),
        "advice": advice(check),
    }
    if not check.certain:
        return Phrase(
            "%(label)s: %(found)s by our guesses, and the rule is %(requirement)s.", **values
        )
    if check.constraint.at_least:
        return Phrase(
            "%(label)s: %(found)s, and a deck needs %(requirement)s. %(advice)s", **values
        )
    return Phrase("%(label)s: %(found)s, and a deck may hold %(requirement)s. %(advice)s", **values)


def warning(check: Check, catalogue: Catalogue) -> Phrase:
    """Why a card has no room, for a check from `rules.broken_by_one_more`."""
    return Phrase(
        "%(label)s: one more would pass the limit of %(limit)s.",
        label=label(check.constraint, catalogue),
        limit=check.limit,
    )
