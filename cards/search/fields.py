"""Turns `field:value` into a test of a card, or into an error that points at the wrong part."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar, cast

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.definitions import Card
from cards.names import squeeze
from cards.outside_box import AnyCard
from cards.phrases import Phrase
from cards.search import vocabulary
from cards.search.syntax import Condition, QueryError, Span
from cards.search.vocabulary import Choices, Test
from cards.search.words import Section, WordIndex

Measure = Callable[[Card], int | None]
Meaning = TypeVar("Meaning")


def _by_name(table: Mapping[str, Meaning]) -> dict[str, Meaning]:
    return {name: meaning for names, meaning in table.items() for name in names.split()}


_NEGATED = ("not", "nao")
_CHOICES = _by_name(
    {
        "category categoria c": vocabulary.CATEGORY,
        "type tipo t": vocabulary.TYPE,
        "kind desafio challenge k": vocabulary.KIND,
        "element elemento el": vocabulary.ELEMENT,
        "needs pede": vocabulary.NEEDS,
        "effect efeito icon icone ef": vocabulary.EFFECT,
        # "é:" folds to "e:", which also serves as the short form of element and effect.
        "is e has tem not nao": vocabulary.ANYTHING,
    }
)
_STATED_OF_ANY_CARD = (vocabulary.CATEGORY, vocabulary.TYPE, vocabulary.ELEMENT)
_MEASURES: Mapping[str, Measure] = _by_name(
    {
        "strength str forca for": lambda card: card.strength,
        "health hp vida": lambda card: card.health,
        "target meta alvo": lambda card: card.challenge.target if card.challenge else None,
        "effects efeitos icons icones": lambda card: len(card.icons),
    }
)
_SECTIONS = _by_name(
    {
        "name nome n": Section.NAME,
        "text texto rules regras": Section.RULES,
        "story historia": Section.STORY,
        "region regiao r": Section.REGION,
        "artist artista a": Section.ARTIST,
    }
)
_COMPARISONS: Mapping[str, Callable[[int, int], bool]] = {
    ":": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_WHOLE_NUMBER = re.compile(r"[0-9]+")


def card_test(condition: Condition, words: WordIndex) -> Callable[[AnyCard], bool]:
    """A card without values meets no condition on values: it is not "confirmed", nor "str<3"."""
    test, name = _test(condition, words), squeeze(condition.field.text)
    stated = name in _SECTIONS or _CHOICES.get(name) in _STATED_OF_ANY_CARD
    return lambda card: (stated or isinstance(card, Card)) and test(cast(Card, card))


def _test(condition: Condition, words: WordIndex) -> Test:
    name = squeeze(condition.field.text)
    if name in _MEASURES:
        return _comparison(_MEASURES[name], condition)
    if name not in _CHOICES and name not in _SECTIONS:
        raise _unknown_field(condition.field)
    sign = condition.operator
    if sign.text not in (":", "=", "!="):
        fault = Phrase("“%(field)s” is not a number: use “:”", field=condition.field.text)
        raise QueryError("bad_operator", fault, sign.start, sign.end)
    if name in _CHOICES:
        test = _choice(_CHOICES[name], condition.value)
    else:
        test = _written(_SECTIONS[name], condition, words)
    if (sign.text == "!=") != (name in _NEGATED):
        return lambda card: not test(card)
    return test


def _comparison(measure: Measure, condition: Condition) -> Test:
    value, compare = condition.value, _COMPARISONS[condition.operator.text]
    other = _MEASURES.get(squeeze(value.text))
    if other is None and not _WHOLE_NUMBER.fullmatch(value.text):
        fault = Phrase("“%(value)s” is not a whole number", value=value.text)
        raise QueryError("not_a_number", fault, value.start, value.end)

    def test(card: Card) -> bool:
        left, right = measure(card), other(card) if other else int(value.text)
        return left is not None and right is not None and compare(left, right)

    return test


def _choice(choices: Choices, value: Span) -> Test:
    """Commas list alternatives, and the start of a value is enough while it is being typed."""
    tests: list[Test] = []
    for word in [word for part in value.text.split(",") if (word := squeeze(part))] or [""]:
        started = [test for known, test in choices.tests.items() if word and known.startswith(word)]
        if not started:
            raise _unknown_value(choices, word, value)
        tests += [choices.tests[word]] if word in choices.tests else started
    return lambda card: any(test(card) for test in tests)


def _written(section: Section, condition: Condition, words: WordIndex) -> Test:
    text, whole = condition.value.text, condition.operator.text != ":"
    if section is Section.NAME:
        slugs = words.named(text, whole=whole)
    else:
        # "Pará" is a place of its own, not the start of "Paraná".
        whole = whole or (
            section is Section.REGION and bool(words.score_phrase(text, [section], whole=True))
        )
        slugs = set(words.score_phrase(text, [section], whole=whole))
    return lambda card: card.slug in slugs


def _nearest(word: str, known: Iterable[str]) -> str | None:
    candidates = [name for name in known if len(name) > 2]
    found = process.extractOne(
        word, candidates, scorer=OSA.distance, score_cutoff=1 if len(word) < 6 else 2
    )
    return found[0] if found else None


def _unknown_field(field: Span) -> QueryError:
    if near := _nearest(squeeze(field.text), [*_CHOICES, *_MEASURES, *_SECTIONS]):
        fault = Phrase(
            "There is no field “%(field)s”: did you mean “%(near)s”?", field=field.text, near=near
        )
    else:
        fault = Phrase("There is no field “%(field)s”", field=field.text)
    return QueryError("unknown_field", fault, field.start, field.end)


def _unknown_value(choices: Choices, word: str, value: Span) -> QueryError:
    if near := _nearest(word, choices.tests):
        fault = Phrase(
            "“%(value)s” is not known here: did you mean “%(near)s”?", value=value.text, near=near
        )
    else:
        fault = Phrase(
            "“%(value)s” is not known here: try %(examples)s",
            value=value.text,
            examples=choices.examples,
        )
    return QueryError("unknown_value", fault, value.start, value.end)
