"""Finds and scores plain words in what is written on and about each card, forgiving typos."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import Enum, StrEnum, auto
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.names import fold, squeeze, stem


class Section(StrEnum):
    NAME = "name"
    TYPE = "type"
    REGION = "region"
    RULES = "rules"
    ARTIST = "artist"
    STORY = "story"


class Typos(Enum):
    NEVER = auto()
    IF_UNKNOWN = auto()  # only for a word that is written nowhere as typed
    ALWAYS = auto()


Texts = Mapping[Section, Sequence[str]]
Scores = dict[str, float]
_Place = tuple[float, Section]

_WEIGHTS = {
    Section.NAME: 100,
    Section.TYPE: 20,
    Section.REGION: 12,
    Section.ARTIST: 12,
    Section.RULES: 8,
    Section.STORY: 2,
}
_PREFIX, _INSIDE, _TYPO, _UNFINISHED = 0.8, 0.15, 0.4, 0.4
_SINGULAR = 0.9
_WHOLE_NAME, _START_OF_NAME = 1000, 200
# One or two letters begin too many words of a story to mean anything.
_SHORTEST_FRAGMENT = 3
# A story that dwells on a word beats one that mentions it, but never beats the rules text.
_MOST_REPEATS = 3


def _typos_allowed(word: str) -> int:
    if len(word) < 4 or word.isdigit():
        return 0
    return 1 if len(word) < 7 else 2


def _sound(word: str) -> str:
    """Levels the spellings that sound alike in Portuguese, so "sassi" is no typo at all."""
    for spelling, sound in (("ch", "x"), ("ss", "s"), ("ci", "si"), ("ce", "se"), ("z", "s")):
        word = word.replace(spelling, sound)
    return word.replace("y", "i").replace("k", "c").replace("rr", "r")


class WordIndex:
    """Given `like`, an index of nearly the same texts, it shares all that does not differ."""

    def __init__(self, texts: Mapping[str, Texts], like: "WordIndex | None" = None) -> None:
        self._texts: Mapping[str, Texts] = texts
        self._lines: dict[str, dict[Section, list[str]]] = dict(like._lines) if like else {}
        self._names: dict[str, list[str]] = dict(like._names) if like else {}
        self._places: dict[str, dict[str, _Place]] = dict(like._places) if like else {}
        old = like._texts if like else {}
        changed: dict[str, dict[str, _Place | None]] = defaultdict(dict)
        for slug in {**old, **texts}:
            if old.get(slug) != texts.get(slug):
                was = self._places_in(slug)
                self._set_texts(slug, texts.get(slug, {}), old.get(slug, {}))
                now = self._places_in(slug)
                for word in {word for word, _ in was.items() ^ now.items()}:
                    changed[word][slug] = now.get(word)
        for word, places in changed.items():
            merged = self._places.get(word, {}) | places
            self._places[word] = {slug: place for slug, place in merged.items() if place}
        self._vocabulary: list[str] = sorted(self._places)
        self._by_stem: dict[str, tuple[str, ...]] = dict(like._by_stem) if like else {}
        for word in self._places.keys() - (like._places if like else ()):
            self._by_stem[stem(word)] = (*self._by_stem.get(stem(word), ()), word)
        sounds = dict(zip(like._vocabulary, like._sounds, strict=True)) if like else {}
        self._sounds: list[str] = [sounds.get(word) or _sound(word) for word in self._vocabulary]

    def _set_texts(self, slug: str, texts: Texts, old: Texts) -> None:
        folded = self._lines.get(slug, {})
        self._lines[slug] = {
            section: folded[section] if old.get(section) == lines else list(map(fold, lines))
            for section, lines in texts.items()
        }
        self._names[slug] = [squeeze(name) for name in texts.get(Section.NAME, ())]

    def _places_in(self, slug: str) -> dict[str, _Place]:
        """Each word of one card, with the weightiest place in which it stands."""
        sections = [(s, " ".join(lines).split()) for s, lines in self._lines.get(slug, {}).items()]
        places: dict[str, _Place] = {}
        for section, words in (*sections, (Section.NAME, self._names.get(slug, []))):
            for word, count in Counter(words).items():
                repeats = min(count, _MOST_REPEATS) if section is Section.STORY else 1
                place = (_WEIGHTS[section] * repeats, section)
                places[word] = max(place, places.get(word, place))
        return places

    def score_word(self, word: str, typos: Typos) -> Scores:
        """The cards that hold a folded word, its singular, or one that starts with it."""
        hits = [(slug, score) for slug, (score, _) in self._as_typed(word)]
        if typos is Typos.ALWAYS or (typos is Typos.IF_UNKNOWN and not hits):
            hits += self._mistyped(word)
        return _best(hits)

    def sections_holding(self, word: str) -> dict[str, Section]:
        """By slug, the weightiest section in which a folded word stands as typed."""
        hits = sorted(self._as_typed(word), key=lambda hit: hit[1])
        return {slug: section for slug, (_, section) in hits}

    def _as_typed(self, word: str) -> Iterator[tuple[str, _Place]]:
        fragment = len(word) >= _SHORTEST_FRAGMENT
        for known in islice(self._vocabulary, bisect_left(self._vocabulary, word), None):
            if not known.startswith(word):
                break
            for slug, (weight, section) in self._places[known].items():
                if known == word:
                    yield slug, (weight, section)
                elif fragment or section is Section.NAME:
                    yield slug, (weight * _PREFIX, section)
        if word.endswith("s"):
            for singular in self._by_stem.get(stem(word), ()):
                for slug, (weight, section) in self._places[singular].items():
                    yield slug, (weight * _SINGULAR, section)
        if fragment:
            for slug in self.named(word, whole=False):
                yield slug, (_WEIGHTS[Section.NAME] * _INSIDE, Section.NAME)

    def _mistyped(self, word: str) -> Iterator[tuple[str, float]]:
        allowed = _typos_allowed(word)
        if not allowed:
            return
        sound = _sound(word)
        near = process.extract(
            sound, self._sounds, scorer=OSA.distance, score_cutoff=allowed, limit=None
        )
        for _, distance, place in near:
            for slug, (weight, _section) in self._places[self._vocabulary[place]].items():
                yield slug, weight * _TYPO / (1 + distance)
        # A name that is still being typed may already hold its typo.
        for slug, names in self._names.items():
            starts = (_sound(name)[: len(sound)] for name in names)
            if len(word) > 4 and any(OSA.distance(sound, start) <= 1 for start in starts):
                yield slug, _WEIGHTS[Section.NAME] * _TYPO * _UNFINISHED

    def score_phrase(self, phrase: str, sections: Iterable[Section], *, whole: bool) -> Scores:
        """Cards with these words side by side; unless `whole`, the last may be unfinished."""
        wanted = f" {fold(phrase)}{' ' if whole else ''}"
        return _best(
            (slug, _WEIGHTS[section])
            for section in sections
            for slug, lines in self._lines.items()
            if any(wanted in f" {line} " for line in lines.get(section, ()))
        )

    def named(self, text: str, *, whole: bool) -> set[str]:
        wanted = squeeze(text)
        return {
            slug
            for slug, names in self._names.items()
            if any(wanted == name if whole else wanted in name for name in names)
        }

    def name_bonus(self, slug: str, typed: str) -> float:
        """Lifts the card whose name is, or starts with, all the squeezed words typed."""
        names = self._names[slug]
        if typed in names:
            return _WHOLE_NAME
        return _START_OF_NAME if typed and any(name.startswith(typed) for name in names) else 0


def _best(hits: Iterable[tuple[str, float]]) -> Scores:
    scores: Scores = {}
    for slug, score in hits:
        scores[slug] = max(score, scores.get(slug, 0))
    return scores
