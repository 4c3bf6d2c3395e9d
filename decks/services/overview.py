"""What a list or a page says about a saved deck at a glance, by the reader's catalogue."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from cards.definitions import Card, Catalogue, Element
from cards.edition import current_edition
from cards.outside_box import OutsideCard, outside_cards
from cards.phrases import Phrase
from cards.web.keys import hash_key
from decks import checklist, contents, rules
from decks.access import AnyRequest, Right, may
from decks.checklist import RuleLine
from decks.links import icon_check_url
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

    @cached_property
    def key(self) -> str:
        """All that the properties here, and the deck's own words and state, depend on."""
        deck = self.deck
        state = (deck.pk, deck.updated_at, deck.visibility, deck.legal_revision)
        content = (deck.name, deck.author, *deck.cards.items())
        return hash_key(repr((state, content, current_edition(), self.catalogue.own_digest)))

    @property
    def check_url(self) -> str:
        return icon_check_url(self.deck)

    @cached_property
    def cards_without_values(self) -> list[OutsideCard]:
        """The publisher's cards that this deck holds and this reader has not entered."""
        outside = outside_cards()
        return [outside[each.text] for each in self.verdict.unread if each.text in outside]

    @cached_property
    def faults(self) -> list[Phrase]:
        """What keeps the deck from being legal, the certain first."""
        unknown = [u.message for u in self.verdict.unread if u.text not in outside_cards()]
        problems = sorted(self.verdict.problems, key=lambda problem: not problem.certain)
        return [*unknown, *(problem.message for problem in problems)]

    @cached_property
    def description(self) -> str:
        """For search engines and a chat's preview."""
        cards, challenges = rules.sizes(self.deck.cards, self.catalogue)
        sizes = _("A Poranduba deck. Cards: %(cards)s. Challenges: %(challenges)s.") % {
            "cards": cards,
            "challenges": challenges,
        }
        return f"{sizes} {', '.join(card.name for card in self.cover)}…" if self.cover else sizes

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

    @property
    def is_full(self) -> bool:
        return all(pile.found == pile.wanted for pile in self.piles)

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
