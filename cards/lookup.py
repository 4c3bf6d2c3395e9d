"""The one search box, over the current catalogue: for its pages, the builder and the API."""

from collections.abc import Collection
from functools import lru_cache

from django.utils import translation

from cards import labels
from cards.catalogue import current_catalogue
from cards.catalogue.current_stories import current_stories
from cards.definitions import Card, Catalogue
from cards.edition import Edition, current_edition
from cards.outside_box import AnyCard, SomeCard, known_cards
from cards.rules_text import rules_text
from cards.search import CardIndex, Match, Order, Section, in_order
from cards.stories import LANGUAGES

# Room for a classroom: a visitor's own index shares most of its memory with the site's.
_INDEXES_KEPT = 48


def find_cards(
    query: str, catalogue: Catalogue | None = None, *, order: Order | str = Order.RELEVANCE
) -> list[Card]:
    """Best match first; every card, in box order, for an empty query. Raises `QueryError`.

    Without a `catalogue`, these functions search the site's.
    """
    return in_order((match.card for match in find_matches(query, catalogue)), Order(order))


def find_matches(query: str, catalogue: Catalogue | None = None) -> list[Match[Card]]:
    return _index_of(current_edition(), catalogue or current_catalogue()).search(query)


def suggest_cards(typed: str, catalogue: Catalogue | None = None) -> list[Card]:
    """The cards whose names are, or start like, or nearly are, what was typed. Never raises."""
    return _index_of(current_edition(), catalogue or current_catalogue()).suggest(typed)


def index_of_known_cards(catalogue: Catalogue) -> CardIndex[AnyCard]:
    """For pages that lead to stories: it also finds the cards that have no values."""
    return _index_of_known(current_edition(), catalogue)


@lru_cache(maxsize=_INDEXES_KEPT)
def _index_of(edition: Edition, catalogue: Catalogue) -> CardIndex[Card]:
    like = _index_of(edition, current_catalogue()) if catalogue.own_values else None
    return _indexed(edition, catalogue.values(), like)


@lru_cache(maxsize=_INDEXES_KEPT)
def _index_of_known(edition: Edition, catalogue: Catalogue) -> CardIndex[AnyCard]:
    like = _index_of_known(edition, current_catalogue()) if catalogue.own_values else None
    return _indexed(edition, known_cards(catalogue).values(), like)


def _indexed(
    edition: Edition, cards: Collection[SomeCard], like: CardIndex[SomeCard] | None
) -> CardIndex[SomeCard]:
    return CardIndex(cards, {card.slug: _texts(edition, card) for card in cards}, like)


@lru_cache(maxsize=2048)
def _texts(edition: Edition, card: AnyCard) -> dict[Section, list[str]]:
    """Both languages go into one index, so either finds a card whatever the page is in."""
    story = current_stories().get(card.slug)
    texts: dict[Section, list[str]] = {section: [] for section in Section}
    for language in LANGUAGES:
        with translation.override(language):
            texts[Section.TYPE].append(labels.type_line(card))
            if card.master:  # "mestre" finds a Mestra too
                texts[Section.TYPE].append(str(labels.FIELDS["master"]))
            if isinstance(card, Card):
                texts[Section.TYPE] += labels.effect_names(card)
                texts[Section.RULES] += [rules_text(card, language), card.note]
        if story:
            texts[Section.STORY] += [story.summary_in(language), *story.paragraphs_in(language)]
            texts[Section.REGION] += [
                outer.name_in(language) for region in story.regions for outer in region.lineage
            ]
    return texts
