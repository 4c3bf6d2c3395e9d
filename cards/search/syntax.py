"""Reads a query into a tree. What its fields and words mean is left to `fields` and `words`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cards.names import fold
from cards.phrases import Phrase, RefusalError

MAX_LENGTH = 500
MAX_DEPTH = 10

_OR = {"or", "ou"}
_AND = {"and", "e"}
# Phone keyboards curl quotes and offer the mathematical signs.
_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb'
_SIGNS = {"\u2265": ">=", "\u2264": "<=", "\u2260": "!=", "=>": ">=", "=<": "<=", "==": "="}
_OPERATOR = re.compile(r":?(>=|<=|=>|=<|==|!=|[<>=\u2265\u2264\u2260])|:")
_FIELD = re.compile(rf"([\w\u0300-\u036f]+)\s*({_OPERATOR.pattern})\s*")
_BARE = re.compile(rf"[^\s(){_QUOTES}]+")
_QUOTED = re.compile(rf"[{_QUOTES}]([^{_QUOTES}]*)[{_QUOTES}]")


class QueryError(RefusalError):
    """A query that cannot be run. `start` and `end` slice the fault out of its text."""

    def __init__(self, code: str, fault: Phrase, start: int, end: int) -> None:
        reason = Phrase("%(fault)s (at character %(position)s)", fault=fault, position=start + 1)
        super().__init__(code, reason, position=start + 1, length=end - start)
        self.start = start
        self.end = end


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Words:
    """A plain word, or with `exact` a quoted run of words."""

    text: str
    exact: bool = False


@dataclass(frozen=True, slots=True)
class Condition:
    field: Span
    operator: Span
    value: Span


@dataclass(frozen=True, slots=True)
class Not:
    part: "Node"


@dataclass(frozen=True, slots=True)
class AllOf:
    parts: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    parts: tuple["Node", ...]


Node = Words | Condition | Not | AllOf | AnyOf


def parse(query: str) -> Node:
    """The tree of `query`; an empty query is an empty `AllOf`, which every card satisfies."""
    # One character can fold into four words, and each word has its cost.
    if len(query) > MAX_LENGTH or len(fold(query)) > MAX_LENGTH:
        fault = Phrase("A search may have at most %(limit)s characters", limit=MAX_LENGTH)
        raise QueryError("query_too_long", fault, min(MAX_LENGTH, len(query) - 1), len(query))
    tokens = list(_tokens(query))
    if len(tokens) == 1 and isinstance(tokens[0], Span) and fold(tokens[0].text) in _OR | _AND:
        return Words(tokens[0].text)  # Alone, "e" or "or" is the start of a name being typed.
    return _Parser(tokens).whole()


def _tokens(query: str) -> Iterator[Span | Words | Condition]:
    """Terms, and a `Span` for each bracket, minus sign and joining word."""
    at = 0
    while at < len(query):
        character = query[at]
        if character.isspace():
            at += 1
        elif character in "()" or (character == "-" and _negates(query, at)):
            yield Span(character, at, at + 1)
            at += 1
        elif character in _QUOTES:
            quoted = _quoted(query, at)
            yield Words(quoted.text, exact=True)
            at = quoted.end
        elif field := _FIELD.match(query, at):
            condition = _condition(query, field)
            yield condition
            at = condition.value.end
        else:
            word = _bare(query, at)
            joins = word.text.casefold() in _OR | _AND
            yield word if joins else Words(word.text)
            at = word.end


def _negates(query: str, at: int) -> bool:
    following = query[at + 1 : at + 2]
    return bool(following) and not following.isspace() and following not in "-)"


def _bare(query: str, at: int) -> Span:
    found = _BARE.match(query, at)
    return Span(found[0], at, found.end()) if found else Span("", at, at)


def _quoted(query: str, at: int) -> Span:
    found = _QUOTED.match(query, at)
    if not found:
        raise QueryError("unclosed_quote", Phrase("This quote is never closed"), at, at + 1)
    return Span(found[1], at, found.end())


def _condition(query: str, field: re.Match[str]) -> Condition:
    at = field.end()
    value = _quoted(query, at) if query[at:].startswith(tuple(_QUOTES)) else _bare(query, at)
    if not value.text.strip():
        fault = Phrase("“%(field)s” needs a value after it", field=field[1] + field[2])
        raise QueryError("missing_value", fault, field.start(), field.end(2))
    sign = field[3] or ":"
    operator = Span(_SIGNS.get(sign, sign), *field.span(2))
    return Condition(Span(field[1], *field.span(1)), operator, value)


class _Parser:
    """Recursive descent: `or` binds more loosely than the `and` implied between terms."""

    def __init__(self, tokens: list[Span | Words | Condition]) -> None:
        self._waiting = tokens[::-1]

    def whole(self) -> Node:
        tree = self._alternatives(depth=0)
        if stray := self._take({")"}):
            fault = Phrase("This bracket closes nothing")
            raise QueryError("unopened_bracket", fault, stray.start, stray.end)
        return tree

    def _peek(self, marks: set[str]) -> Span | None:
        token = self._waiting[-1] if self._waiting else None
        return token if isinstance(token, Span) and token.text.casefold() in marks else None

    def _take(self, marks: set[str]) -> Span | None:
        if token := self._peek(marks):
            self._waiting.pop()
        return token

    def _alternatives(self, depth: int) -> Node:
        parts = [self._terms(depth)]
        while word := self._take(_OR):
            parts.append(self._terms(depth))
            if not (parts[-2].parts and parts[-1].parts):
                fault = Phrase("“%(word)s” needs something on both sides", word=word.text)
                raise QueryError("dangling_or", fault, word.start, word.end)
        return parts[0] if len(parts) == 1 else AnyOf(tuple(parts))

    def _terms(self, depth: int) -> AllOf:
        parts = []
        while self._waiting and not self._peek(_OR | {")"}):
            if not self._take(_AND):
                parts.append(self._term(depth))
        return AllOf(tuple(parts))

    def _term(self, depth: int) -> Node:
        token = self._waiting.pop()
        if not isinstance(token, Span):
            return token
        if token.text == "-":
            return Not(self._term(depth))
        return self._group(token, depth + 1) if token.text == "(" else Words(token.text)

    def _group(self, opening: Span, depth: int) -> Node:
        place = opening.start, opening.end
        if depth > MAX_DEPTH:
            fault = Phrase("Brackets may go at most %(limit)s levels deep", limit=MAX_DEPTH)
            raise QueryError("query_too_deep", fault, *place)
        inside = self._alternatives(depth)
        if not self._take({")"}):
            raise QueryError("unclosed_bracket", Phrase("This bracket is never closed"), *place)
        if inside == AllOf(()):
            raise QueryError("empty_brackets", Phrase("These brackets are empty"), *place)
        return inside
