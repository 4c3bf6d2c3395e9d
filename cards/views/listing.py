"""What the catalogue's grid and table show of each card found."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards import labels
from cards.catalogue.current_stories import current_stories
from cards.catalogue.links import story_path
from cards.definitions import Card, ChallengeKind
from cards.names import fold
from cards.outside_box import AnyCard
from cards.rules_text import rules_lines, rules_text
from cards.search import Match, Section

_WORDS_BEFORE, _WORDS_AFTER = 3, 4


@dataclass(frozen=True, slots=True)
class Excerpt:
    before: str
    found: str
    after: str


@dataclass(frozen=True, slots=True)
class Entry:
    card: AnyCard
    excerpt: Excerpt | None = None  # why a card is listed when its face does not show it

    @property
    def url(self) -> str:
        return story_path(self.card)

    @property
    def type_line(self) -> str:
        return labels.type_line(self.card, starred=True)

    @property
    def has_values(self) -> bool:
        return isinstance(self.card, Card)

    @property
    def rules_text(self) -> str:
        if not isinstance(self.card, Card):
            return _("A story to read. No values yet.")
        return rules_text(self.card) or str(labels.NORMAL)

    @property
    def rules_are_provisional(self) -> bool:
        if not isinstance(self.card, Card):
            return False
        stated = {"abilities", *(line.field for line in rules_lines(self.card))}
        return not stated.isdisjoint(self.card.provisional)

    @property
    def strength(self) -> str:
        return self._figure("strength", ChallengeKind.COMBAT)

    @property
    def health(self) -> str:
        return self._figure("health", ChallengeKind.ENDURANCE)

    def _figure(self, field: str, asked_by: ChallengeKind) -> str:
        """The card's own number, or the one that a Challenge asks for; starred if provisional."""
        card, value = self.card, getattr(self.card, field)
        if card.challenge and card.challenge.kind is asked_by:
            field, value = "target", card.challenge.target
        return "" if value is None else f"{value}{'*' * (field in card.provisional)}"


def listing_of(matches: Iterable[Match[AnyCard]]) -> dict[str, Any]:
    """What cards/grid.html and cards/tally.html read."""
    entries = [Entry(match.card, _excerpt(match)) for match in matches]
    with_values = sum(entry.has_values for entry in entries)
    return {"entries": entries, "count": with_values, "outside": len(entries) - with_values}


def _excerpt(match: Match[AnyCard]) -> Excerpt | None:
    story = current_stories().get(match.card.slug)
    if story is None or match.section not in (Section.STORY, Section.REGION):
        return None
    language = get_language()
    if match.section is Section.REGION:
        texts = [", ".join(r.name_in(language) for r in region.lineage) for region in story.regions]
    else:
        others = (" ".join(paragraphs) for paragraphs in story.paragraphs.values())
        texts = [story.text_in(language), story.summary_in(language), *others]
    return next(filter(None, (_around(match.word, text) for text in texts)), None)


def _around(folded: str, text: str) -> Excerpt | None:
    words = text.split()
    for at, word in enumerate(words):
        if f" {folded}" in f" {fold(word)}":
            start, end = max(at - _WORDS_BEFORE, 0), at + 1 + _WORDS_AFTER
            before = "…" * (start > 0) + " ".join(words[start:at])
            return Excerpt(before, word, " ".join(words[at + 1 : end]) + "…" * (end < len(words)))
    return None
