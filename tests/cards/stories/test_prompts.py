from string import Formatter

import pytest

from cards.bundled import bundled_catalogue
from cards.stories import LANGUAGES
from cards.stories.fortunes import FRAME_SLOTS, fortune_line, story_frames
from cards.stories.trickery import rhyme_prompts, tongue_twisters


@pytest.mark.parametrize(
    ("prompts", "fewest"), [(tongue_twisters, 20), (rhyme_prompts, 20), (story_frames, 12)]
)
def test_both_languages_have_equally_many_prompts_and_none_twice(prompts, fewest):
    portuguese, english = prompts("pt-br"), prompts("en")
    assert len(portuguese) == len(english) >= fewest
    assert len({*portuguese, *english}) == 2 * len(english)


def test_every_card_has_its_own_fortune_in_each_language():
    lines = {fortune_line(slug, code) for slug in bundled_catalogue() for code in LANGUAGES}
    assert all(lines)
    assert len(lines) == len(bundled_catalogue()) * len(LANGUAGES)


def test_a_card_from_outside_the_box_has_no_fortune():
    assert fortune_line("mestra-alexina", "en") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_frame_takes_three_names_in_order(language):
    for frame in story_frames(language):
        assert tuple(slot for _, slot, _, _ in Formatter().parse(frame) if slot) == FRAME_SLOTS
