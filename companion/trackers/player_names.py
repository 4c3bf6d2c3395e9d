"""What a player may be called."""

import unicodedata

from cards.phrases import Phrase, RefusalError

MAX_NAME_LENGTH = 40

# Control characters, lone surrogates, and the marks that turn the text after them around.
_UNFIT_CATEGORIES = ("Cc", "Cs")
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def read_name(value: object, max_length: int = MAX_NAME_LENGTH) -> str:
    if not isinstance(value, str):
        raise RefusalError("invalid_name", Phrase("A name must be text."))
    name = unicodedata.normalize("NFC", " ".join(value.split()))
    if len(name) > max_length:
        raise RefusalError(
            "name_too_long",
            Phrase(
                "A name can have at most %(limit)s characters; this one has %(found)s.",
                limit=max_length,
                found=len(name),
            ),
            limit=max_length,
        )
    if any(unicodedata.category(c) in _UNFIT_CATEGORIES or c in _DIRECTION_MARKS for c in name):
        raise RefusalError("invalid_name", Phrase("A name cannot hold control characters."))
    if all(unicodedata.category(c) in ("Cf", "Zs") for c in name):
        raise RefusalError("invalid_name", Phrase("A name cannot be empty."))
    return name
