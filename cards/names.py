"""The one way that names are compared, for search, sorting, scanning and import alike."""

import re
import unicodedata

_APOSTROPHES = dict.fromkeys(map(ord, "'`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201b\u2032\uff07"))
_SEPARATORS = re.compile(r"[\W_]+")
# Applied in order: "peões" and "peão" both become "peao"; "normais" and "normal", "normai".
_TO_STEM = [
    (re.compile(ending), stem)
    for ending, stem in (
        ("(?<=..)[oa]es$", "ao"),
        ("ns$", "m"),
        ("(?<=..)s$", ""),
        ("(?<=[rz])e$", ""),
        ("i?l$", "i"),
    )
]


def fold(text: str) -> str:
    """Drop accents, case and apostrophes, and turn all other punctuation into single spaces."""
    # Apostrophes go first: decomposing an acute accent typed as one would leave a space.
    decomposed = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES))
    marks = [c for c in set(decomposed) if c > "~" and unicodedata.category(c) in ("Mn", "Cf")]
    bare = decomposed.translate(dict.fromkeys(map(ord, marks))) if marks else decomposed
    return _SEPARATORS.sub(" ", bare.casefold()).strip()


def squeeze(text: str) -> str:
    """`fold` without spaces, so that "Caboclo d'Água", "caboclo d agua" and its slug are equal."""
    return fold(text).replace(" ", "")


def stem(word: str) -> str:
    """What a folded Portuguese word shares with its plural. It need not be a word itself."""
    for ending, replacement in _TO_STEM:
        word = ending.sub(replacement, word)
    return word
