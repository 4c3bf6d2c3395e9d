"""The stories as the site tells them now: ours, with the owner's edits laid over them."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from textwrap import shorten

from cards.edition import Edition, current_edition
from cards.models import StoryOverride
from cards.stories import LANGUAGES, Story, bundled_stories

_SUMMARY_LENGTH = 160
_BLANK_LINE = re.compile(r"\n\s*\n")


def current_stories() -> Mapping[str, Story]:
    """By slug. A card that the owner added has none until they write one."""
    return _stories_of(current_edition())


@lru_cache(maxsize=2)
def _stories_of(edition: Edition) -> Mapping[str, Story]:
    edits: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for slug, language, text in StoryOverride.objects.values_list("slug", "language", "text"):
        if text.strip():
            blocks = _BLANK_LINE.split(text.strip())
            edits[slug][language] = tuple(" ".join(block.split()) for block in blocks)
    stories = dict(bundled_stories())
    for slug, edited in edits.items():
        ours = stories.get(slug) or _new_story(slug, edited)
        stories[slug] = replace(ours, paragraphs={**ours.paragraphs, **edited})
    return stories


def _new_story(slug: str, written: Mapping[str, tuple[str, ...]]) -> Story:
    # A story in the other language is better than none.
    fallback = next(iter(written.values()))
    paragraphs = {language: written.get(language, fallback) for language in LANGUAGES}
    summary = {
        language: shorten(text[0], _SUMMARY_LENGTH, placeholder="…")
        for language, text in paragraphs.items()
    }
    return Story(slug, summary, paragraphs, regions=(), sources=(), related=())
