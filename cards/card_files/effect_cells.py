"""Effects and conditions in one cell each, such as `rescue (optional, 2, fire); persistence`.

A name starts an entry and the words after it are its details, in any order and punctuation.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cards.card_files import vocabulary as words
from cards.card_files.faults import bad_cell, quoted
from cards.card_files.vocabulary import Terms
from cards.definitions import (
    CONDITION_FIELDS,
    EFFECT_FIELDS,
    CardFilter,
    ConditionKind,
    Effect,
    HandEffect,
    plain_ability,
)
from cards.names import fold
from cards.phrases import Phrase
from cards.records import Record

_FILTER_PARTS = CardFilter.__slots__
# An effect that has the second field takes it in the words of the first: `rescue (opponent)`.
_SHARED_WORDS = {"target": "beleleu", "destination": "zone"}
_LONGEST_TERM = 4  # words
_JOINERS = ("and", "e", "x")
_NUMBER = re.compile(r"x?([0-9]{1,3})x?")
_BOUND = re.compile(r"\b(?:(str|strength|for|for[çc]a)|hp|health|vida|pv)\s*(?:(<=|≤)|>=|≥)", re.I)
# Folding drops these signs, which would turn "-2" into 2 and "STR > 3" into a mere 3.
_SIGN = re.compile(r"[<>≥!]|(?<!\w)-[0-9]|[0-9]\.[0-9]")


def plain_effect(name: str) -> Record:
    effect = HandEffect(name) if name in tuple(HandEffect) else Effect(name)
    return {"effect": name, "target": plain_ability(effect).target.value}


def read_effects(text: str) -> list[Record]:
    return [
        plain_effect(name) | _checked(details, (*EFFECT_FIELDS[name], "trigger"), written)
        for name, written, details in _entries(text, words.EFFECTS)
    ]


def read_condition(text: str) -> Record | None:
    conditions = [
        {"kind": name} | _checked(details, CONDITION_FIELDS[ConditionKind(name)], written)
        for name, written, details in _entries(text, words.CONDITIONS)
    ]
    if len(conditions) > 1:
        raise bad_cell(Phrase("A Challenge has one condition at most."))
    return conditions[0] if conditions else None


def read_elements(text: str) -> list[str]:
    """`water, water, fire` or `2 water, fire`."""
    elements: list[str] = []
    times = None
    for field, value, written in _tokens(text, {"element": words.ELEMENTS}):
        if field == "element":
            elements += [value] * (1 if times is None else times)
            times = None
        elif times is None:
            times = value
        else:
            raise _not_understood(written)
    if times is not None:
        raise bad_cell(Phrase("Put each number before its element, as in “2 water, 1 fire”."))
    return elements


def write_effect(effect: Record, portuguese: bool) -> str:
    return words.EFFECTS.write(effect["effect"], portuguese) + _details_text(effect, portuguese)


def write_condition(condition: Record, portuguese: bool) -> str:
    name = words.CONDITIONS.write(condition["kind"], portuguese)
    return name + _details_text(condition, portuguese)


def _details_text(record: Record, portuguese: bool) -> str:
    values = record | {word: record[f] for word, f in _SHARED_WORDS.items() if f in record}
    parts = [words.FLAGS.write(f, portuguese) for f in words.FLAGS.names() if values.get(f)]
    if "amount" in values:
        parts.append(str(values["amount"]))
    parts += _choices(values, portuguese)
    matching = _filter_words(record.get("filter", {}), portuguese)
    if matching and record.get("effect") == Effect.PARTNERSHIP:
        matching[0] = f"{words.BESIDE.write('beside', portuguese)} {matching[0]}"
    parts += matching
    return f" ({', '.join(parts)})" if parts else ""


def _choices(values: Record, portuguese: bool) -> list[str]:
    return [t.write(values[f], portuguese) for f, t in words.DETAILS.items() if f in values]


def _filter_words(parts: Record, portuguese: bool) -> list[str]:
    written = _choices(parts, portuguese)
    if "master" in parts:
        written.append(
            words.MASTERS.write("master" if parts["master"] else "not_master", portuguese)
        )
    bounds = (name for name in words.BOUNDS.names() if name in parts)
    return written + [f"{words.BOUNDS.write(name, portuguese)} {parts[name]}" for name in bounds]


Details = dict[str, tuple[Any, str]]  # each field's value, and how it was written


def _entries(text: str, names: Terms) -> list[tuple[str, str, Details]]:
    if words.NOTHING.find(text):
        return []
    tables = {"name": names, "flag": words.FLAGS, "bound": words.BOUNDS, **words.DETAILS}
    tables |= {"master": words.MASTERS, "beside": words.BESIDE}
    entries: list[tuple[str, str, Details]] = []
    tokens = _tokens(_BOUND.sub(_bound_in_words, text), tables)
    for field, value, written in tokens:
        if field == "name":
            entries.append((value, written, {}))
            continue
        if field == "flag":
            field, value = value, True
        elif field == "master":
            value = value == "master"
        elif field == "beside" and entries and entries[-1][0] == Effect.PARTNERSHIP:
            continue
        elif field == "bound":
            field = value
            following, value, _ = next(tokens, ("", None, ""))
            if following != "amount":
                raise _not_understood(written)
        if not entries or field in entries[-1][2]:
            raise _not_understood(written)
        entries[-1][2][field] = (value, written)
    return entries


def _bound_in_words(sign: re.Match[str]) -> str:
    return f" {'max' if sign[2] else 'min'} {'strength' if sign[1] else 'health'} "


def _tokens(text: str, tables: Mapping[str, Terms]) -> Iterator[tuple[str, Any, str]]:
    """Each number as an "amount", and each term under its table's name; the longest term wins."""
    if sign := _SIGN.search(text):
        raise _not_understood(sign[0])
    rest = fold(text).split()
    while rest:
        token, length = _first_token(rest, tables)
        if token:
            yield token
        del rest[:length]


def _first_token(
    rest: list[str], tables: Mapping[str, Terms]
) -> tuple[tuple[str, Any, str] | None, int]:
    for length in range(min(_LONGEST_TERM, len(rest)), 0, -1):
        for field, terms in tables.items():
            if term := terms.by_spelling.get("".join(rest[:length])):
                return (field, term, " ".join(rest[:length])), length
    if number := _NUMBER.fullmatch(rest[0]):
        return ("amount", int(number[1]), rest[0]), 1
    if rest[0] in _JOINERS:
        return None, 1
    raise _not_understood(rest[0])


def _checked(details: Details, allowed: tuple[str, ...], name: str) -> Record:
    record: Record = {}
    for name_given, (value, written) in details.items():
        field = (
            _SHARED_WORDS[name_given] if _SHARED_WORDS.get(name_given) in allowed else name_given
        )
        if ("filter" if field in _FILTER_PARTS else field) not in allowed:
            reason = Phrase("“%(detail)s” does not go with “%(name)s”.", detail=written, name=name)
            raise bad_cell(reason)
        holder = record.setdefault("filter", {}) if field in _FILTER_PARTS else record
        holder[field] = value
    return record


def _not_understood(word: str) -> Exception:
    return bad_cell(Phrase("“%(word)s” is unknown or out of place here.", word=quoted(word)))
