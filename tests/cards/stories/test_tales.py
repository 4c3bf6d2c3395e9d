from urllib.parse import urlsplit

import pytest

from cards.bundled import bundled_catalogue
from cards.outside_box import outside_cards
from cards.stories import LANGUAGES, bundled_stories, bundled_story, text_language


def test_every_card_has_a_story_and_every_story_a_card():
    assert set(bundled_stories()) == {*bundled_catalogue(), *outside_cards()}


@pytest.mark.parametrize("slug", ["cuca", "../regions", "", "boitata\0"])
def test_any_other_slug_has_no_story(slug):
    assert bundled_story(slug) is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_story_has_120_to_250_words_in_two_or_three_paragraphs(language):
    for story in bundled_stories().values():
        assert 120 <= len(story.text_in(language).split()) <= 250, story.slug
        assert len(story.paragraphs_in(language)) in (2, 3), story.slug
        assert "\n" not in "".join(story.paragraphs_in(language)), story.slug


@pytest.mark.parametrize("language", LANGUAGES)
def test_summaries_are_short_and_each_its_own(language):
    summaries = [story.summary_in(language) for story in bundled_stories().values()]
    assert len(set(summaries)) == len(summaries)
    assert [summary for summary in summaries if not 20 <= len(summary) <= 100] == []


def test_a_story_leads_to_two_to_four_other_cards():
    for story in bundled_stories().values():
        assert 2 <= len(set(story.related)) == len(story.related) <= 4, story.slug
        assert set(story.related) <= {*bundled_catalogue(), *outside_cards()} - {story.slug}, (
            story.slug
        )


def test_a_story_cites_at_least_two_web_pages():
    for story in bundled_stories().values():
        assert len(story.sources) >= 2, story.slug
        for source in story.sources:
            address = urlsplit(source.url)
            assert source.site
            assert address.scheme in ("http", "https")
            assert address.hostname


@pytest.mark.parametrize(
    ("code", "language"),
    [("en", "en"), ("en_GB", "en"), ("pt-BR", "pt-br"), ("es", "pt-br"), (None, "pt-br")],
)
def test_readers_get_english_or_else_portuguese(code, language):
    assert text_language(code) == language
    assert bundled_story("boitata").summary_in(code) == bundled_story("boitata").summary[language]
