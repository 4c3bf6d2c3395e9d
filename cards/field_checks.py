"""The one way to check a field of untrusted data: a card, an option, a tap, a save, a replay.

Each check returns the value with its type known. Only the refusal differs by the sort of data:

    TAP = FieldChecks.refusing("invalid_field")
    suns = TAP.number("suns", sent.get("suns"), 0, 5)

`cards.record_fields` walks a nested record with these checks.
"""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar

from cards.phrases import Phrase, RefusalError

Choice = TypeVar("Choice", bound=str)


@dataclass(frozen=True, slots=True)
class FieldChecks:
    """`refusal` makes the error from a field's name and its problem, such as "must be text"."""

    refusal: Callable[[str, Phrase], Exception]

    @classmethod
    def refusing(cls, code: str, detail: str = "field") -> Self:
        """With a translated `RefusalError`, which names the field under `detail`."""
        return cls(lambda name, problem: field_refusal(code, name, problem, detail))

    def number(self, name: str, value: object, lowest: int, highest: int) -> int:
        if type(value) is not int or not lowest <= value <= highest:
            problem = Phrase(
                "must be a whole number from %(low)s to %(high)s", low=lowest, high=highest
            )
            raise self.refusal(name, problem)
        return value

    def choice(self, name: str, value: object, options: Iterable[Choice]) -> Choice:
        options = tuple(options)
        for option in options:
            if value == option:
                return option
        raise self.refusal(name, Phrase("must be one of: %(options)s", options=", ".join(options)))

    def flag(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise self.refusal(name, Phrase("must be true or false"))
        return value

    def text(self, name: str, value: object, limit: int, *, lines: bool = False) -> str:
        """Stripped, and fit to store and show. With `lines` it may hold line breaks."""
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

    def entries(
        self, name: str, value: object, fewest: int = 0, most: int | None = None
    ) -> list[Any]:
        if not isinstance(value, list | tuple):
            raise self.refusal(name, Phrase("must be a list"))
        if len(value) < fewest:
            raise self.refusal(name, Phrase("must have at least %(limit)s entries", limit=fewest))
        if most is not None and len(value) > most:
            raise self.refusal(name, Phrase("must have at most %(limit)s entries", limit=most))
        return list(value)

    def numbers(
        self, name: str, value: object, lowest: int, highest: int, length: int | None = None
    ) -> list[int]:
        entries = self.entries(name, value, length or 0, length)
        return [self.number(name, entry, lowest, highest) for entry in entries]

    def record(
        self, name: str, value: object, known: Collection[str] | None = None
    ) -> Mapping[Any, Any]:
        """A JSON object. With `known`, any other key is refused under its own name."""
        if not isinstance(value, Mapping):
            raise self.refusal(name, Phrase("must be a set of named values"))
        for key in value if known is not None else ():
            if key not in (known or ()):
                shown = ascii(key)[1:-1][:40] if isinstance(key, str) else "?"
                raise self.refusal(shown, Phrase("is not a known field"))
        return value


def field_refusal(code: str, name: str, problem: Phrase, detail: str = "field") -> RefusalError:
    reason = Phrase("“%(field)s” %(problem)s.", field=name, problem=problem)
    details: dict[str, Any] = {detail: name}
    return RefusalError(code, reason, **details)
