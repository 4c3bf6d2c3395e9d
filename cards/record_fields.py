"""Reading one untrusted JSON object field by field, refusing with the path of the bad field."""

from collections.abc import Collection, Iterable
from typing import Any

from cards.field_checks import Choice, FieldChecks, field_refusal
from cards.phrases import Phrase, RefusalError


class RecordFields:
    """A null, an empty text and an absent key all mean "not given"."""

    def __init__(self, record: object, path: str = "", *, code: str = "invalid_card") -> None:
        self.path = path
        self.code = code
        self._check = FieldChecks(self.refusal)
        self.values = self._check.record("", record)

    def path_of(self, name: str) -> str:
        return ".".join(part for part in (self.path, name) if part)

    def refusal(self, name: str, problem: Phrase) -> RefusalError:
        return field_refusal(self.code, self.path_of(name) or "record", problem)

    def has(self, name: str) -> bool:
        return self.values.get(name) not in (None, "")

    def allow_only(self, names: Collection[str]) -> None:
        self._check.record("", self.values, names)

    def forbid(self, *names: str) -> None:
        for name in names:
            value = self.values.get(name)
            if self.has(name) and value is not False and value not in ([], (), {}):
                raise self.refusal(name, Phrase("does not apply to this card"))

    def required(self, name: str) -> Any:
        if not self.has(name):
            raise self.refusal(name, Phrase("is required"))
        return self.values[name]

    def _given(self, name: str, default: object) -> object:
        return self.required(name) if default is None or self.has(name) else default

    def flag(self, name: str) -> bool:
        return self._check.flag(name, self._given(name, False))

    def number(self, name: str, allowed: range, default: int | None = None) -> int:
        return self._check.number(name, self._given(name, default), allowed[0], allowed[-1])

    def choice(self, name: str, options: Iterable[Choice], default: Choice | None = None) -> Choice:
        return self._check.choice(name, self._given(name, default), options)

    def text(self, name: str, limit: int, *, lines: bool = False) -> str:
        return self._check.text(name, self._given(name, ""), limit, lines=lines)

    def nested(self, name: str) -> "RecordFields":
        return RecordFields(self._given(name, {}), self.path_of(name), code=self.code)

    def entries(self, name: str, limit: int) -> "RecordFields":
        """A list, read as a record whose names are "0", "1" and so on."""
        entries = self._check.entries(name, self._given(name, []), most=limit)
        numbered = {str(index): entry for index, entry in enumerate(entries)}
        return RecordFields(numbered, self.path_of(name), code=self.code)

    def names(self) -> list[str]:
        return list(self.values)
