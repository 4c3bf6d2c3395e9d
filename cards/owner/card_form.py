"""The card form's answers: filled from a card, and read back as its values."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cards.corrections import Values, values_of
from cards.definitions import MAX_TOIL_ELEMENTS, Card, Effect, Element
from cards.owner.controls import ABILITY_PREFIXES, CONTROLS, SECTIONS, Control, Option
from cards.phrases import Phrase, RefusalError
from cards.records import Record

Answers = dict[str, str]

_EFFECT_DEFAULTS = {
    "amount": "1",
    "times": "2",
    "target": "opponent",
    "pauses": "challenge",
    "destination": "hand",
}
_BLANK = {
    **{
        f"{p}_{name}": v
        for p in (*ABILITY_PREFIXES, "effect")
        for name, v in _EFFECT_DEFAULTS.items()
    },
    **{f"price_{element}": "0" for element in Element},
    "category": "folk",
    "effect_trigger": "reveal",
    "condition_amount": "1",
}
_FILTER_PARTS = ("category", "element", "max_strength")
_DETAILS = (
    "optional",
    "quick",
    "amount",
    "target",
    "pauses",
    "destination",
    "uses_play",
    "trigger",
)


def answers_for(card: Card | None) -> Answers:
    values = values_of(card) if card else {}
    plain = {n: v for n, v in values.items() if isinstance(v, str | int)}
    for element in set(values.get("elements") or ()):
        plain[f"price_{element}"] = values["elements"].count(element)
    records = dict(zip(ABILITY_PREFIXES, values.get("abilities", ()), strict=False))
    records |= {name: values[name] for name in ("effect", "condition") if values.get(name)}
    for prefix, record in records.items():
        details = record | record.get("filter", {})
        plain[prefix] = details.get("effect") or details["kind"]
        if plain[prefix] == Effect.PARTNERSHIP:
            details["times"] = details.pop("amount")
        plain |= {f"{prefix}_{name}": value for name, value in details.items()}
    texts = {n: "on" * v if isinstance(v, bool) else str(v) for n, v in plain.items()}
    return {c.name: texts.get(c.name, _BLANK.get(c.name, "")) for c in CONTROLS}


def answers_sent(data: Mapping[str, Any]) -> Answers:
    return {control.name: data.get(control.name, "") for control in CONTROLS}


def values_from(answers: Answers) -> Values:
    """What `cards.corrections.corrected` takes; it does the checking."""
    given = {c.name: _typed(c, answers[c.name]) for c in CONTROLS if c.when.holds(answers)}
    values = {name: given.get(name) for name in SECTIONS}
    values["abilities"] = [_entry(given, p, "effect") for p in ABILITY_PREFIXES if given.get(p)]
    values["effect"] = _entry(given, "effect", "effect") if given.get("effect") else None
    values["condition"] = _entry(given, "condition", "kind") if given.get("condition") else None
    values["elements"] = [e.value for e in Element for _ in range(_price(given.get(f"price_{e}")))]
    return values


def _typed(control: Control, text: str) -> Any:
    if control.widget == "check":
        return bool(text)
    if control.widget == "stepper" and re.fullmatch("[0-9]{1,6}", text.strip()):
        return int(text)
    return text


def _entry(given: Values, prefix: str, key: str) -> Record:
    def present(names: tuple[str, ...]) -> Record:
        return {name: given[f"{prefix}_{name}"] for name in names if f"{prefix}_{name}" in given}

    entry = {key: given[prefix], **present(_DETAILS), "filter": present(_FILTER_PARTS)}
    if f"{prefix}_times" in given:
        entry["amount"] = given[f"{prefix}_times"]
    return entry


def _price(count: object) -> int:
    if not count:
        return 0
    if isinstance(count, int) and count <= MAX_TOIL_ELEMENTS:
        return count
    reason = Phrase("A Toil asks for 1 to %(limit)s elements.", limit=MAX_TOIL_ELEMENTS)
    raise RefusalError("invalid_card", reason, field="elements")


@dataclass(frozen=True, slots=True)
class ShownControl:
    control: Control
    value: str
    hidden: bool
    options: list[tuple[Option, bool]]  # each with whether it is hidden
    provisional: bool
    error: Phrase | None


def shown_controls(
    answers: Answers, card: Card | None, errors: Mapping[str, Phrase]
) -> list[ShownControl]:
    """A section's first control carries its provisional mark and its error."""
    provisional = card.provisional if card else ()
    return [
        ShownControl(
            control,
            answers[control.name],
            hidden=not control.when.holds(answers),
            options=[(option, not option.when.holds(answers)) for option in control.options],
            provisional=name in provisional and (place == 0 or name == "elements"),
            error=None if place else errors.get(name),
        )
        for name in _in_order(card)
        for place, control in enumerate(SECTIONS[name])
    ]


def _in_order(card: Card | None) -> list[str]:
    """A new card starts with what it is; for a known card that is settled, and goes last."""
    if card is None:
        return list(dict.fromkeys(["name", "category", "element", "master", *SECTIONS]))
    settled = {"category", "challenge_kind"} - set(card.provisional)
    return sorted(SECTIONS, key=lambda name: name in settled)
