"""Runs a query over a set of cards and ranks what it finds."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from cards.definitions import Card
from cards.names import fold, squeeze
from cards.search.fields import card_test
from cards.search.syntax import AllOf, AnyOf, Condition, Node, Not, Words, parse
from cards.search.words import Scores, Section, Texts, Typos, WordIndex


@dataclass(frozen=True, slots=True)
class Match:
    card: Card
    # Where the words typed were found; None for a query of conditions alone.
    section: Section | None = None


class CardIndex:
    """`texts` adds, by slug, what is written about a card beyond its names and artist."""

    def __init__(self, cards: Iterable[Card], texts: Mapping[str, Texts] | None = None) -> None:
        self._cards = {card.slug: card for card in cards}
        self._words = WordIndex(
            {
                slug: {
                    **(texts or {}).get(slug, {}),
                    Section.NAME: (card.name, *card.other_spellings),
                    Section.ARTIST: (card.artist,),
                }
                for slug, card in self._cards.items()
            }
        )

    def search(self, query: str) -> list[Match]:
        """Best match first, equal matches in the cards' own order. Raises `QueryError`."""
        tree = parse(query)
        words = fold(" ".join(_wanted_words(tree)))
        # A typo can be a real word of some story, so finding nothing earns a second try.
        scores = self._score(tree, Typos.IF_UNKNOWN) or self._score(tree, Typos.ALWAYS)
        typed = squeeze(words)
        ranked = sorted(
            (slug for slug in self._cards if slug in scores),
            key=lambda slug: -scores[slug] - self._words.name_bonus(slug, typed),
        )
        sections = self._words.sections_holding(max(words.split(), key=len)) if words else {}
        return [Match(self._cards[slug], sections.get(slug)) for slug in ranked]

    def _score(self, node: Node, typos: Typos) -> Scores:
        match node:
            case Words(text) if not fold(text):
                return self._common([])
            case Words(text, exact=True):
                return self._words.score_phrase(text, Section, whole=True)
            case Words(text):
                return self._common(self._words.score_word(w, typos) for w in fold(text).split())
            case Condition():
                test = card_test(node, self._words)
                return {slug: 0 for slug, card in self._cards.items() if test(card)}
            case Not(part):
                excluded = self._score(part, Typos.NEVER)
                return {slug: 0 for slug in self._cards if slug not in excluded}
            case AnyOf(parts):
                found = [self._score(part, typos) for part in parts]
                slugs = {slug for scores in found for slug in scores}
                return {slug: max(scores.get(slug, 0) for scores in found) for slug in slugs}
            case AllOf(parts):
                return self._common(self._score(part, typos) for part in parts)

    def _common(self, parts: Iterable[Scores]) -> Scores:
        total: Scores = dict.fromkeys(self._cards, 0)
        for scores in parts:
            total = {slug: total[slug] + score for slug, score in scores.items() if slug in total}
        return total


def _wanted_words(node: Node) -> Iterator[str]:
    if isinstance(node, Words):
        yield node.text
    elif isinstance(node, AllOf | AnyOf):
        for part in node.parts:
            yield from _wanted_words(part)
