"""The lines of the three-card fortune and the frames of the story prompt."""

from functools import cache
from typing import Any

from cards.stories.texts import DATA_FOLDER, read_texts, text_language

FRAME_SLOTS = ("first", "second", "third")


def fortune_line(slug: str, language: str | None) -> str | None:
    """What a bundled card foretells; a card that the owner added foretells nothing."""
    lines = _texts()["fortunes"].get(slug)
    return str(lines[text_language(language)]) if lines else None


def story_frames(language: str | None) -> tuple[str, ...]:
    """Story openings, in the same order in every language, with `FRAME_SLOTS` for `str.format`."""
    return tuple(frame[text_language(language)] for frame in _texts()["story_frames"])


@cache
def _texts() -> dict[str, Any]:
    return read_texts(DATA_FOLDER / "fortunes.toml")
