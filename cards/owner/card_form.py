"""The card form's answers: filled from a card, and read back as its values."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Any

from cards.corrections import DESCRIPTIVE_FIELDS, Values, corrected, values_of, with_values
from cards.definitions import (
    MAX_TOIL_ELEMENTS,
    Card,
    CardFilter,
    Effect,
    Element,
    HandEffect,
    plain_ability,
)
from cards.owner.controls import ABILITY_PREFIXES, CONTROLS, ICON_PREFIXES, SECTIONS, Control
from cards.phrases import Phrase, RefusalError
from cards.records import Record, ability_to_record

Answers = dict[str, str]

_EFFECT_VALUES = ("abilities", "effect", "unplayed_icons")
_EFFECT_DEFAULTS = {
    "amount": "1",
    "times": "2",
    "target": "opponent",
    "pauses": "challenge",
    "destination": "hand",
    "trigger": "reveal",
    "zone": "field",
    "beleleu": "own",
}
_BLANK = {
    **{f"{p}_{name}": value for p in ICON_PREFIXES for name, value in _EFFECT_DEFAULTS.items()},
    **{f"price_{element}": "0" for element in Element},
    "category": "folk",
    "condition_amount": "1",
}


class Confirming(Enum):
    """Which values a press of a button says are the printed ones."""

    CHANGED = auto()
    IN_SIGHT = auto()  # and those that changed; an effect's details are out of sight
    ALL = auto()


def answers_for(card: Card | None) -> Answers:
    values = values_of(card) if card else {}
    plain: Values = {n: v for n, v in values.items() if isinstance(v, str | int)}
    for element in set(values.get("elements") or ()):
        plain[f"price_{element}"] = values["elements"].count(element)
    if condition := values.get("condition"):
        plain |= _prefixed("condition", condition) | {"condition": condition["kind"]}
    effects = values.get("abilities") or ([values["effect"]] if values.get("effect") else [])
    unplayed = [{"effect": icon} for icon in values.get("unplayed_icons", ())]
    prefixes = ("effect",) if card and card.challenge else ABILITY_PREFIXES
    for prefix, record in zip(prefixes, (*effects, *unplayed), strict=False):
        plain |= _prefixed(prefix, record) | {f"unplayed_{prefix}": record in unplayed}
        plain[prefix] = plain[f"was_{prefix}"] = record["effect"]
    return {c.name: _text(plain.get(c.name, _BLANK.get(c.name, ""))) for c in CONTROLS}


def _prefixed(prefix: str, record: Record) -> Values:
    details = record | record.get("filter", {})
    if record.get("effect") == Effect.PARTNERSHIP and "amount" in details:
        details["times"] = details.pop("amount")
    if record.get("effect") == HandEffect.DISCARD:
        details["zone"] = "hand"  # which shows the control for "at random"
    if "master" in details:
        details["master"] = "yes" if details["master"] else "no"
    return {f"{prefix}_{name}": value for name, value in details.items() if value is not None}


def _text(value: object) -> str:
    return "on" * value if isinstance(value, bool) else str(value)


@cache
def fresh_details() -> dict[str, Answers]:
    """By effect, the details that a newly chosen icon starts with, named without a prefix."""
    fresh = {}
    for effect in (*Effect, *HandEffect):
        details = _prefixed("", ability_to_record(plain_ability(effect)))
        texts = {name[1:]: _text(value) for name, value in details.items() if name != "_filter"}
        fresh[effect.value] = _EFFECT_DEFAULTS | texts
    return fresh


def answers_sent(data: Mapping[str, Any], opened_with: Card | None) -> Answers:
    """An icon that changed does not inherit the details left over from the one before it."""
    answers = {control.name: data.get(control.name, "") for control in CONTROLS}
    opening = answers_for(opened_with)
    for prefix in ICON_PREFIXES:
        was, now = answers[f"was_{prefix}"], answers[prefix]
        if was != now:
            fresh = _fresh_answers(prefix, now)
            left_over = ({name: opening[name] for name in fresh}, _fresh_answers(prefix, was))
            if {name: answers[name] for name in fresh} in left_over:
                answers |= fresh
        answers[f"was_{prefix}"] = now
    return answers


def _fresh_answers(prefix: str, effect: str) -> Answers:
    details, start = fresh_details().get(effect, _EFFECT_DEFAULTS), f"{prefix}_"
    names = (control.name for control in CONTROLS if control.name.startswith(start))
    fresh = {name: details.get(name.removeprefix(start), "") for name in names}
    return fresh | {f"unplayed_{prefix}": ""}


def values_from(answers: Answers) -> Values:
    """What `cards.corrections.corrected` takes; it does the checking."""
    given = {c.name: _typed(c, answers[c.name]) for c in CONTROLS if c.when.holds(answers)}
    values = {name: given.get(name) for name in SECTIONS}
    chosen = [prefix for prefix in ICON_PREFIXES if given.get(prefix)]
    played = [prefix for prefix in chosen if not given.get(f"unplayed_{prefix}")]
    values["unplayed_icons"] = [given[prefix] for prefix in chosen if prefix not in played]
    values["abilities"] = [_entry(given, p, "effect") for p in played if p != "effect"]
    values["effect"] = _entry(given, "effect", "effect") if "effect" in played else None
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
    start = f"{prefix}_"
    details = {n.removeprefix(start): value for n, value in given.items() if n.startswith(start)}
    if "times" in details:
        details["amount"] = details.pop("times")
    if details.get("master"):
        details["master"] = details["master"] == "yes"
    parts = {name: details.pop(name) for name in CardFilter.__slots__ if name in details}
    return {key: given[prefix], **details, "filter": parts}


def _price(count: object) -> int:
    if not count:
        return 0
    if isinstance(count, int) and count <= MAX_TOIL_ELEMENTS:
        return count
    reason = Phrase("A Toil asks for 1 to %(limit)s elements.", limit=MAX_TOIL_ELEMENTS)
    raise RefusalError("invalid_card", reason, field="elements")


def confirmed_fields(
    slug: str, before: Card | None, answers: Answers, confirming: Confirming
) -> Values:
    """What the form states as printed, for `with_values`. Raises `RefusalError`."""
    entered = values_from(answers)
    opening = values_from(answers_for(before))
    if before and all(entered[name] == opening[name] for name in _EFFECT_VALUES):
        # Untouched effects stay exactly as they were: a record may hold more than the form shows.
        entered = {name: value for name, value in entered.items() if name not in _EFFECT_VALUES}
    card = corrected(slug, before, entered, ())
    stated, old = values_of(card), values_of(before) if before else {}
    icons = [icon.value for icon in card.icons]
    guessed = before.provisional if before else ()
    names = {name for name, value in stated.items() if value != old.get(name, _unset(name, value))}
    if confirming is not Confirming.CHANGED:
        names |= set(guessed) & set(stated)
    # An icon alone brings details of ours, which stay a guess until someone reads them.
    names -= {card.effects_field, "unplayed_icons"}
    fields = {name: value for name, value in stated.items() if name in names}
    if not before or card.icons != before.icons or confirming is not Confirming.CHANGED:
        fields["icons"] = icons
    if not card.unplayed_icons and before and before.unplayed_icons:
        fields |= {"icons": icons, "unplayed_icons": []}
    by_icons = values_of(with_values(before, slug, fields))
    effects = {name: stated[name] for name in (card.effects_field, "unplayed_icons")}
    if confirming is Confirming.ALL or any(by_icons[name] != effects[name] for name in effects):
        fields |= effects | {"icons": icons}
    return fields


def _unset(name: str, value: object) -> object:
    """What a new card's field is compared with: a blank text states nothing, a blank value does."""
    return value if name in DESCRIPTIVE_FIELDS and not value else ...
