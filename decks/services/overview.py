"""What a list or a page says about a saved deck at a glance, by the reader's catalogue."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from cards.definitions import Card, Catalogue, Element
from cards.phrases import Phrase
from decks import checklist, contents, rules
from decks.access import AnyRequest, Right, may
from decks.checklist import RuleLine
from decks.models import Deck
from decks.verdict import Verdict, judge


@dataclass(frozen=True, slots=True)
class Pile:
    key: str
    name: Phrase
    found: int
    wanted: int


@dataclass(frozen=True)
class Overview:
    deck: Deck
    catalogue: Catalogue

    @cached_property
    def verdict(self) -> Verdict:
        return judge(self.deck.cards, self.catalogue)

    @property
    def flagged(self) -> bool:
        """Legal when it was saved, and made illegal since by a change of the catalogue."""
        saved_under = self.deck.legal_revision
        if saved_under is None or self.verdict.legal:
            return False
        # A reader who lacks the values that its author entered has seen nothing change.
        return saved_under != self.catalogue.revision or not self.verdict.playable

    @property
    def summary(self) -> Phrase:
        return checklist.summary(self.verdict)

    @property
    def checklist(self) -> list[RuleLine]:
        return checklist.rule_lines(self.deck.cards, self.catalogue)

    @property
    def piles(self) -> tuple[Pile, Pile]:
        main, challenges = rules.sizes(self.deck.cards, self.catalogue)
        return (
            Pile("main", Phrase("In the deck"), main, rules.DECK_SIZE),
            Pile("challenges", Phrase("Challenges"), challenges, rules.CHALLENGE_DECK_SIZE),
        )

    @cached_property
    def elements(self) -> list[Element]:
        return contents.main_elements(self.deck.cards, self.catalogue)

    @cached_property
    def cover(self) -> list[Card]:
        return contents.cover_cards(self.deck.cards, self.catalogue)


def overview(deck: Deck, catalogue: Catalogue) -> Overview:
    return Overview(deck, catalogue)


def overviews(decks: Iterable[Deck], catalogue: Catalogue) -> list[Overview]:
    return [Overview(deck, catalogue) for deck in decks]


@dataclass(frozen=True, slots=True)
class Credit:
    name: str
    author: str
    deck_id: str | None


def credit(request: AnyRequest, deck: Deck) -> Credit | None:
    """The deck that this one was forked from. An unlisted one is named, but not linked."""
    origin = deck.forked_from
    if origin is None or not may(request, Right.SEE, origin):
        return None
    linked = origin.is_snapshot or may(request, Right.CHANGE, origin)
    return Credit(origin.title, origin.author, origin.pk if linked else None)
