"""The card form as a page shows it: what is in sight, what is folded away, and what is wrong."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from cards import labels
from cards.definitions import Card
from cards.owner.card_form import Answers, fresh_details
from cards.owner.controls import MORE, SECTIONS, Control, Fold
from cards.phrases import Phrase
from cards.rules_text import played_lines

_IDENTITY = ("name", "category", "element", "master")


@dataclass(frozen=True, slots=True)
class ShownControl:
    control: Control
    value: str
    hidden: bool
    provisional: bool
    error: Phrase | None


@dataclass(frozen=True, slots=True)
class ShownGroup:
    fold: Fold | None
    controls: list[ShownControl]
    hidden: bool
    open: bool
    provisional: bool


def form_context(
    before: Card | None, card: Card | None, answers: Answers, errors: Mapping[str, Phrase]
) -> dict[str, Any]:
    """For the templates in `cards/form/`. `card` is what the answers make, if they are sound."""
    return {
        "before": before,
        "card": card,
        "type_line": card and labels.type_line(card, starred=True),
        "rules": card and (" ".join(line.text for line in played_lines(card)) or labels.NORMAL),
        "faults": [(labels.FIELDS.get(name, name), reason) for name, reason in errors.items()],
        "groups": _groups(answers, before, errors),
        "fresh_details": json.dumps(fresh_details()),
    }


def _groups(answers: Answers, card: Card | None, errors: Mapping[str, Phrase]) -> list[ShownGroup]:
    placed = [
        (name, shown)
        for name, folded in _in_order(card)
        for shown in _section(name, answers, card, errors.get(name), folded=folded)
    ]
    groups = []
    for fold, members in groupby(placed, key=lambda each: each[1].control.fold):
        names, controls = zip(*members, strict=True)
        hidden = bool(fold and not fold.when.holds(answers))
        guessed = bool(card and not set(names).isdisjoint(card.provisional))
        at_fault = not set(names).isdisjoint(errors)
        groups.append(ShownGroup(fold, list(controls), hidden, at_fault, guessed))
    return groups


def _section(
    name: str, answers: Answers, card: Card | None, error: Phrase | None, *, folded: bool
) -> list[ShownControl]:
    """Its first control carries its provisional mark and its error."""
    mark = "icons" if name in ("abilities", "effect") else name
    guessed = bool(card and mark in card.provisional)
    return [
        ShownControl(
            replace(control, fold=MORE) if folded else control,
            answers[control.name],
            hidden=not control.when.holds(answers),
            provisional=guessed and (place == 0 or name == "elements"),
            error=None if place else error,
        )
        for place, control in enumerate(SECTIONS[name])
    ]


def _in_order(card: Card | None) -> list[tuple[str, bool]]:
    """A new card starts with what it is. For a known card that is settled, and folded away."""
    if card is None:
        return [(name, False) for name in dict.fromkeys([*_IDENTITY, *SECTIONS])]
    in_sight = {*card.provisional, *(() if card.challenge else ("category", "challenge_kind"))}
    settled = [name for name in (*_IDENTITY, "challenge_kind", "artist") if name not in in_sight]
    return [(name, False) for name in SECTIONS if name not in settled] + [
        (name, True) for name in settled
    ]
