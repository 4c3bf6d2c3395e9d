"""Runs a query over a set of cards and ranks what it finds."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic

from cards.definitions import MAX_NAME_LENGTH
from cards.names import fold, squeeze
from cards.outside_box import SomeCard
from cards.search.fields import card_test
from cards.search.syntax import AllOf, AnyOf, Condition, Node, Not, Words, parse
from cards.search.words import Scores, Section, Texts, Typos, WordIndex

_PARTICLES = frozenset(("a", "as", "o", "os", "da", "das", "de", "do", "dos", "of", "the"))


@dataclass(frozen=True, slots=True)
class Match(Generic[SomeCard]):
    card: SomeCard
    # The longest word of the query, folded, and where it stands as typed, if it does.
    word: str = ""
    section: Section | None = None


class CardIndex(Generic[SomeCard]):
    """`texts` adds, by slug, what is written about a card beyond its names and artist.

    `like`, an index of nearly the same cards, saves time and memory and changes no result.
    """

    def __init__(
        self,
        cards: Iterable[SomeCard],
        texts: Mapping[str, Texts] | None = None,
        like: "CardIndex[SomeCard] | None" = None,
    ) -> None:
        self._cards = {card.slug: card for card in cards}
        names = {
            slug: {Section.NAME: (card.name, *card.other_spellings)}
            for slug, card in self._cards.items()
        }
        self._names: WordIndex = WordIndex(names, like._names if like else None)
        self._words: WordIndex = WordIndex(
            {
                slug: {**(texts or {}).get(slug, {}), **names[slug], Section.ARTIST: (card.artist,)}
                for slug, card in self._cards.items()
            },
            like._words if like else None,
        )

    def search(self, query: str) -> list[Match[SomeCard]]:
        """Best match first, equal matches in the cards' own order. Raises `QueryError`."""
        tree = parse(query)
        words = fold(" ".join(_wanted_words(tree)))
        # A typo can be a real word of some story, so finding nothing earns a second try.
        scores = self._score(tree, Typos.IF_UNKNOWN) or self._score(tree, Typos.ALWAYS)
        longest = max(words.split(), key=len, default="")
        sections = self._words.sections_holding(longest) if longest else {}
        return [
            Match(card, longest, sections.get(card.slug)) for card in self._ranked(scores, words)
        ]

    def suggest(self, typed: str) -> list[SomeCard]:
        """The cards whose names hold the words typed, or nearly."""
        words = fold(typed[:MAX_NAME_LENGTH])[:MAX_NAME_LENGTH]
        scores = self._common(self._names.score_word(w, Typos.IF_UNKNOWN) for w in words.split())
        return self._ranked(scores, words) if words else []

    def _ranked(self, scores: Scores, words: str) -> list[SomeCard]:
        typed = squeeze(words)
        return sorted(
            (card for slug, card in self._cards.items() if slug in scores),
            key=lambda card: -scores[card.slug] - self._names.name_bonus(card.slug, typed),
        )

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
                telling = [part for part in parts if not _is_particle(part)] or parts
                return self._common(self._score(part, typos) for part in telling)

    def _common(self, parts: Iterable[Scores]) -> Scores:
        total: Scores = dict.fromkeys(self._cards, 0)
        for scores in parts:
            total = {slug: total[slug] + score for slug, score in scores.items() if slug in total}
        return total


def _is_particle(node: Node) -> bool:
    """Beside other words, the "de" of "visagem de fogo" should neither narrow nor rank."""
    return isinstance(node, Words) and not node.exact and fold(node.text) in _PARTICLES


def _wanted_words(node: Node) -> Iterator[str]:
    if isinstance(node, Words):
        yield node.text
    elif isinstance(node, AllOf | AnyOf):
        for part in node.parts:
            yield from _wanted_words(part)
