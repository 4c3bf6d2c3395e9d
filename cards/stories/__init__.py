"""The folklore behind each bundled card, read from reviewable text files. Imports no Django."""

from cards.stories.regions import REGIONS, Region, subregions
from cards.stories.tales import Source, Story, bundled_stories, bundled_story, stories_in
from cards.stories.texts import LANGUAGES, text_language

__all__ = [
    "LANGUAGES",
    "REGIONS",
    "Region",
    "Source",
    "Story",
    "bundled_stories",
    "bundled_story",
    "stories_in",
    "subregions",
    "text_language",
]
