"""The words that people put on a deck, checked once for pages and API alike."""

import re
import unicodedata

from cards.phrases import Phrase, RefusalError
from decks.formats.reading import MAX_NAME_LENGTH
from decks.models.deck import MAX_AUTHOR_LENGTH, MAX_NOTES_LENGTH

# Control characters, lone surrogates, and the marks that reverse the direction of what follows.
_UNWANTED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def paragraphs(text: str) -> str:
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", _UNWANTED.sub("", lines)).strip()


def one_line(text: str) -> str:
    return " ".join(paragraphs(text).split())


_FIELDS = {
    "name": (MAX_NAME_LENGTH, Phrase("The deck’s name")),
    "author": (MAX_AUTHOR_LENGTH, Phrase("The author’s name")),
    "notes": (MAX_NOTES_LENGTH, Phrase("The text of the notes")),
}
WORD_FIELDS = tuple(_FIELDS)


def tidy(field: str, text: str) -> str:
    return paragraphs(text) if field == "notes" else one_line(text)


def checked_words(field: str, text: str) -> str:
    limit, label = _FIELDS[field]
    text = tidy(field, text)
    if len(text) > limit:
        reason = Phrase(
            "%(field)s may have at most %(limit)s characters.", field=label, limit=limit
        )
        raise RefusalError("too_long", reason, field=field)
    return text
