"""Correcting a card, by form or by file: which values it takes, and which become confirmed.

A card is handled as flat values, named like `Card.value_fields`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from cards.definitions import MAX_NAME_LENGTH, Card, Category
from cards.names import fold, squeeze
from cards.phrases import Phrase, RefusalError
from cards.records import Record, card_from_record, card_to_record

Values = dict[str, Any]

DESCRIPTIVE_FIELDS = ("name", "artist", "note", "other_spellings", "official_path", "other_paths")
_FIGURES = ("element", "master", "strength", "health")
_CHALLENGE_PARTS = ("target", "elements", "task", "condition")


def values_of(card: Card) -> Values:
    record = card_to_record(card)
    values = record | challenge_values(record["challenge"] or {})
    return {name: values[name] for name in ("category", *card.value_fields, *DESCRIPTIVE_FIELDS)}


def challenge_values(challenge: Record) -> Values:
    """A Challenge's record, flat. Its trigger travels inside its effect."""
    effect = challenge.get("effect")
    return {
        **{name: challenge.get(name) for name in _CHALLENGE_PARTS},
        "challenge_kind": challenge.get("kind"),
        "effect": effect and {**effect, "trigger": challenge["trigger"]},
    }


def corrected(
    slug: str, before: Card | None, entered: Mapping[str, Any], unconfirmed: Collection[str]
) -> Card:
    """`before` with the `entered` values; those that its sort of card lacks are dropped.

    A value stays provisional only if it was, has not changed, and is named in `unconfirmed`.
    """
    old = values_of(before) if before else {}
    values = {**old, **entered}
    if sorted(values.get("elements") or ()) == sorted(old.get("elements") or ()):
        values["elements"] = old.get("elements")
    card = card_from_record(_record(slug, values))
    new = values_of(card)
    provisional = tuple(
        name
        for name in card.value_fields
        if name in unconfirmed
        and (before is None or (name in before.provisional and new[name] == old[name]))
    )
    return replace(card, provisional=provisional)


def _record(slug: str, values: Values) -> Record:
    category = values.get("category")
    record = {name: values.get(name) for name in DESCRIPTIVE_FIELDS}
    record |= {"slug": slug, "category": category}
    if category != Category.CHALLENGE:
        used = ("abilities",) if category == Category.LORE else (*_FIGURES, "abilities")
        return record | {name: values.get(name) for name in used}
    effect = dict(values.get("effect") or {})
    challenge = {name: values.get(name) for name in _CHALLENGE_PARTS}
    challenge |= {"kind": values.get("challenge_kind"), "trigger": effect.pop("trigger", None)}
    return record | {"challenge": challenge | {"effect": effect or None}}


def fault_of(refusal: RefusalError) -> tuple[str, Phrase]:
    """The flat name of the value that `corrected` refused, and what is wrong with it."""
    path = refusal.details["field"].removeprefix("challenge.").split(".")
    name = {"kind": "challenge_kind", "trigger": "effect"}.get(path[0], path[0])
    problem = refusal.reason.values.get("problem")
    if problem is None or (len(path) > 1 and not path[-1].isdigit()):
        return name, refusal.reason
    return name, Phrase("This %(problem)s.", problem=problem)


def slug_for(name: str, taken: Collection[str]) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[: MAX_NAME_LENGTH - 5].strip("-") or "card"
    slug, number = stem, 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return slug


def slugs_by_name(catalogue: Mapping[str, Card]) -> dict[str, str]:
    """Keyed by `squeeze`. A card's own name outranks another card's other spelling."""
    cards = catalogue.values()
    others = {squeeze(name): c.slug for c in cards for name in (*c.other_spellings, c.slug)}
    return others | {squeeze(card.name): card.slug for card in cards}
