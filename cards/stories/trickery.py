"""What a player is asked to say when Trickery is played on screen.

A list has the same length in every language, so a game can store one position for all its readers.
"""

from functools import cache

from cards.stories.texts import DATA_FOLDER, read_texts, text_language


def tongue_twisters(language: str | None) -> tuple[str, ...]:
    return _prompts("tongue_twisters", text_language(language))


def rhyme_prompts(language: str | None) -> tuple[str, ...]:
    """First lines, each to be answered with a line that rhymes."""
    return _prompts("rhyme_prompts", text_language(language))


@cache
def _prompts(kind: str, language: str) -> tuple[str, ...]:
    return tuple(read_texts(DATA_FOLDER / "trickery.toml")[kind][language])
