"""Reading one untrusted JSON object field by field, refusing with the path of the bad field."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from cards.phrases import Phrase, RefusalError

Choice = TypeVar("Choice", bound=str)


class RecordFields:
    """A null, an empty text and an absent key all mean "not given"."""

    def __init__(self, record: object, path: str = "", *, code: str = "invalid_card") -> None:
        self.path = path
        self.code = code
        if not isinstance(record, Mapping):
            raise self.refusal("", Phrase("must be a set of named values"))
        self.values: Mapping[Any, Any] = record

    def path_of(self, name: str) -> str:
        return ".".join(part for part in (self.path, name) if part)

    def refusal(self, name: str, problem: Phrase) -> RefusalError:
        field = self.path_of(name) or "record"
        reason = Phrase("“%(field)s” %(problem)s.", field=field, problem=problem)
        return RefusalError(self.code, reason, field=field)

    def has(self, name: str) -> bool:
        return self.values.get(name) not in (None, "")

    def allow_only(self, names: Collection[str]) -> None:
        for name in self.values:
            if name not in names:
                shown = ascii(name)[1:-1][:40] if isinstance(name, str) else "?"
                raise self.refusal(shown, Phrase("is not a known field"))

    def forbid(self, *names: str) -> None:
        for name in names:
            value = self.values.get(name)
            if self.has(name) and value is not False and value not in ([], (), {}):
                raise self.refusal(name, Phrase("does not apply to this card"))

    def required(self, name: str) -> Any:
        if not self.has(name):
            raise self.refusal(name, Phrase("is required"))
        return self.values[name]

    def flag(self, name: str) -> bool:
        value = self.values[name] if self.has(name) else False
        if not isinstance(value, bool):
            raise self.refusal(name, Phrase("must be true or false"))
        return value

    def number(self, name: str, allowed: range, default: int | None = None) -> int:
        if default is not None and not self.has(name):
            return default
        value = self.required(name)
        if type(value) is not int or value not in allowed:
            problem = Phrase(
                "must be a whole number from %(low)s to %(high)s", low=allowed[0], high=allowed[-1]
            )
            raise self.refusal(name, problem)
        return value

    def choice(self, name: str, options: Iterable[Choice], default: Choice | None = None) -> Choice:
        if default is not None and not self.has(name):
            return default
        value, options = self.required(name), tuple(options)
        for option in options:
            if value == option:
                return option
        raise self.refusal(name, Phrase("must be one of: %(options)s", options=", ".join(options)))

    def text(self, name: str, limit: int, *, lines: bool = False) -> str:
        value = self.values[name] if self.has(name) else ""
        if not isinstance(value, str):
            raise self.refusal(name, Phrase("must be text"))
        value = value.replace("\r\n", "\n").strip()
        if len(value) > limit:
            problem = Phrase("must have at most %(limit)s characters", limit=limit)
            raise self.refusal(name, problem)
        for character in value.replace("\n", "") if lines else value:
            if unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff":
                raise self.refusal(name, Phrase("holds a character that cannot be shown"))
        return value

    def nested(self, name: str) -> "RecordFields":
        value = self.values[name] if self.has(name) else {}
        return RecordFields(value, self.path_of(name), code=self.code)

    def entries(self, name: str, limit: int) -> "RecordFields":
        """A list, read as a record whose names are "0", "1" and so on."""
        value = self.values[name] if self.has(name) else []
        if not isinstance(value, list | tuple):
            raise self.refusal(name, Phrase("must be a list"))
        if len(value) > limit:
            raise self.refusal(name, Phrase("must have at most %(limit)s entries", limit=limit))
        numbered = {str(index): entry for index, entry in enumerate(value)}
        return RecordFields(numbered, self.path_of(name), code=self.code)

    def names(self) -> list[str]:
        return list(self.values)
