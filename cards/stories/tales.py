"""One story for each bundled card, with its regions, its sources and the cards related to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import MappingProxyType

from cards.stories.regions import REGIONS, Region
from cards.stories.texts import DATA_FOLDER, LANGUAGES, read_texts, text_language


@dataclass(frozen=True, slots=True)
class Source:
    site: str
    url: str
    title: str | None = None


@dataclass(frozen=True, slots=True)
class Story:
    """`summary` and `paragraphs` are keyed by language; `related` holds card slugs."""

    slug: str
    summary: Mapping[str, str]
    paragraphs: Mapping[str, tuple[str, ...]]
    regions: tuple[Region, ...]
    sources: tuple[Source, ...]
    related: tuple[str, ...]

    def summary_in(self, language: str | None) -> str:
        return self.summary[text_language(language)]

    def paragraphs_in(self, language: str | None) -> tuple[str, ...]:
        return self.paragraphs[text_language(language)]

    def text_in(self, language: str | None) -> str:
        return "\n\n".join(self.paragraphs_in(language))

    @property
    def region_slugs(self) -> frozenset[str]:
        """Its regions and all that hold them, so that a tale of Recife is one of the Northeast."""
        return frozenset(outer.slug for region in self.regions for outer in region.lineage)


@cache
def bundled_stories() -> Mapping[str, Story]:
    paths = sorted((DATA_FOLDER / "stories").glob("*.toml"))
    return MappingProxyType({path.stem: _read_story(path) for path in paths})


def bundled_story(slug: str) -> Story | None:
    """The story of a bundled card; a card that the owner added has none here."""
    return bundled_stories().get(slug)


def stories_in(region_slug: str) -> tuple[Story, ...]:
    """The stories of a region and of every place inside it."""
    return tuple(story for story in bundled_stories().values() if region_slug in story.region_slugs)


def _read_story(path: Path) -> Story:
    entry = read_texts(path)
    return Story(
        slug=path.stem,
        summary=MappingProxyType({code: entry[code]["summary"] for code in LANGUAGES}),
        paragraphs=MappingProxyType(
            {code: _paragraphs(entry[code]["story"]) for code in LANGUAGES}
        ),
        regions=tuple(REGIONS[slug] for slug in entry["regions"]),
        sources=tuple(Source(**source) for source in entry["sources"]),
        related=tuple(entry["related"]),
    )


def _paragraphs(text: str) -> tuple[str, ...]:
    # The files wrap their lines for review; only a blank line ends a paragraph.
    return tuple(" ".join(block.split()) for block in text.strip().split("\n\n"))
