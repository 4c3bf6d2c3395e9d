"""Sentences that pure code can hand to a reader without knowing the reader's language."""

from collections.abc import Callable
from typing import Any

Lookup = Callable[[str], str]
PluralLookup = Callable[[str, str, int], str]


def _english_plural(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


class Phrase:
    """An English template and its values; `str()` is English, `cards.web.language.say` translates.

    Write the template as a literal, so that the translation check finds it. A value may itself
    be a phrase.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: Any) -> None:
        self.template = template
        self.values = values

    def render(self, lookup: Lookup = str, plural_lookup: PluralLookup = _english_plural) -> str:
        text = self._translated_template(lookup, plural_lookup)
        if not self.values:
            return text
        return text % {
            name: value.render(lookup, plural_lookup) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }

    def _translated_template(self, lookup: Lookup, plural_lookup: PluralLookup) -> str:
        return lookup(self.template)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Phrase({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and self.render() == other.render()

    def __hash__(self) -> int:
        return hash(self.render())


class PluralPhrase(Phrase):
    """A phrase whose form depends on `count`, which the templates may show as `%(count)s`."""

    __slots__ = ("plural",)

    def __init__(self, singular: str, plural: str, count: int, /, **values: Any) -> None:
        super().__init__(singular, **{**values, "count": count})
        self.plural = plural

    def _translated_template(self, lookup: Lookup, plural_lookup: PluralLookup) -> str:
        return plural_lookup(self.template, self.plural, self.values["count"])


class RefusalError(ValueError):
    """Input that we turn down: a stable `code` for programs and a `reason` fit to show a person.

    Left uncaught, it becomes an API error or an error page with `status`. `details` are JSON-ready
    and join `code` and `message` in the API's answer.
    """

    def __init__(self, code: str, reason: Phrase, *, status: int = 400, **details: Any) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = reason
        self.status = status
        self.details = details

    def __str__(self) -> str:
        return str(self.reason)
