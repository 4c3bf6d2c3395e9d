"""The judgement of a deck, as pages, the API and the command line give it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cards.definitions import Catalogue
from cards.phrases import Phrase
from decks import rule_wording, rules
from decks.formats.counts import read_counts
from decks.formats.reading import Notice, Reading, Unread

Say = Callable[[Phrase], str]

_WHOLE_DECK_RULES = (rules.Rule.DECK_SIZE, rules.Rule.CHALLENGE_DECK_SIZE)


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: Phrase
    cards: tuple[str, ...]
    subject: str | None
    found: int
    limit: int
    provisional: bool
    certain: bool = True


@dataclass(frozen=True, slots=True)
class Verdict:
    cards: dict[str, int]
    problems: list[Problem]
    notices: list[Notice]
    unread: list[Unread]
    name: str = ""
    # The cards whose unconfirmed values could change `legal`, in the order to check them.
    rests_on: tuple[str, ...] = ()

    @property
    def legal(self) -> bool:
        return not self.problems and not self.unread

    @property
    def certain(self) -> bool:
        return not self.rests_on

    @property
    def standing(self) -> rules.Standing:
        return rules.Standing.of(legal=self.legal, certain=self.certain)

    @property
    def playable(self) -> bool:
        """Whether the deck may be played or published: it is legal, or fails only on guesses."""
        return self.standing is not rules.Standing.NOT_LEGAL

    @property
    def headline(self) -> Phrase:
        return rule_wording.STANDINGS[self.standing]

    @property
    def outcome(self) -> Phrase:
        return rule_wording.outcome(self.standing, len(self.rests_on))

    @property
    def to_check(self) -> Phrase | None:
        """How many cards stand between this verdict and a certain one."""
        return rule_wording.cards_to_check(len(self.rests_on)) if self.rests_on else None

    def to_json(self, say: Say = str) -> dict[str, Any]:
        """The public shape. `say` puts each message into the reader's language."""
        return {
            "legal": self.legal,
            "certain": self.certain,
            "standing": self.standing.value,
            "rests_on": list(self.rests_on),
            "name": self.name,
            "cards": dict(self.cards),
            "problems": [
                {
                    "code": problem.code,
                    "message": say(problem.message),
                    "cards": list(problem.cards),
                    "subject": problem.subject,
                    "found": problem.found,
                    "limit": problem.limit,
                    "provisional": problem.provisional,
                    "certain": problem.certain,
                }
                for problem in self.problems
            ],
            "notices": [
                {"code": notice.code, "message": say(notice.message), "cards": list(notice.cards)}
                for notice in self.notices
            ],
            "unread": [
                {
                    "line": unread.line,
                    "text": unread.text,
                    "message": say(unread.message),
                    "suggestions": list(unread.suggestions),
                    "copies": unread.copies,
                }
                for unread in self.unread
            ],
        }


def judge(counts: object, catalogue: Catalogue) -> Verdict:
    """Judge `{slug: copies}`, stored or straight from a request. Other shapes are refused."""
    return judge_reading(read_counts(counts, catalogue), catalogue)


def judge_reading(reading: Reading, catalogue: Catalogue) -> Verdict:
    deck = reading.cards
    broken = rules.problems(deck, catalogue)
    rests_on = () if reading.unread else rules.rests_on(deck, catalogue, broken)
    notices = [*reading.notices, *_challenge_notices(deck, catalogue)]
    if broken or rests_on or reading.unread:
        notices += _provisional_notices(deck, catalogue)
    return Verdict(
        cards=deck,
        problems=[_problem(check, catalogue) for check in broken],
        notices=notices,
        unread=reading.unread,
        name=reading.name,
        rests_on=rests_on,
    )


def _problem(check: rules.Check, catalogue: Catalogue) -> Problem:
    return Problem(
        code=check.code.value,
        message=rule_wording.message(check, catalogue),
        # No card is more at fault than another when a deck is the wrong size.
        cards=() if check.code in _WHOLE_DECK_RULES else check.cards,
        subject=check.subject,
        found=check.found,
        limit=check.limit,
        provisional=check.provisional,
        certain=check.certain,
    )


def _challenge_notices(deck: rules.Counts, catalogue: Catalogue) -> list[Notice]:
    return [
        Notice(
            "many_challenge_copies",
            Phrase(
                "%(copies)s copies of %(card)s are legal by our ruling: the limit of %(limit)s "
                "is written for Poranduba cards, not for Challenges.",
                copies=deck[slug],
                card=catalogue[slug].name,
                limit=rules.MAX_COPIES,
            ),
            (slug,),
        )
        for slug in rules.much_repeated_challenges(deck, catalogue)
    ]


def _provisional_notices(deck: rules.Counts, catalogue: Catalogue) -> list[Notice]:
    unsure = rules.provisional_rules(deck, catalogue)
    if not unsure:
        return []
    names = rule_wording.RULE_NAMES[unsure[0]]
    for rule in unsure[1:]:
        names = Phrase("%(first)s, %(next)s", first=names, next=rule_wording.RULE_NAMES[rule])
    reason = Phrase(
        "These checks rest on provisional card values, and the printed cards may give "
        "another result: %(checks)s.",
        checks=names,
    )
    return [Notice("provisional_data", reason)]
