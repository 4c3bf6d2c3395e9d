"""Correcting a card: which values it takes, and which become confirmed.

A card is handled as flat values, named like `Card.value_fields`.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from cards.definitions import (
    MAX_NAME_LENGTH,
    Card,
    Category,
    HandEffect,
    effects_for,
    plain_ability,
)
from cards.names import fold, squeeze
from cards.outside_box import outside_cards
from cards.phrases import Phrase, RefusalError
from cards.record_fields import RecordFields
from cards.records import (
    Record,
    ability_to_record,
    card_from_record,
    card_to_record,
    challenge_from_record,
    challenge_to_record,
    read_icons,
)

Values = dict[str, Any]

DESCRIPTIVE_FIELDS = (
    "name",
    "artist",
    "note",
    "printed_text",
    "other_spellings",
    "official_path",
    "other_paths",
)
_FIGURES = ("element", "master", "strength", "health")
_CHALLENGE_PARTS = ("target", "elements", "task", "condition")
_EFFECT_VALUES = ("abilities", "effect", "unplayed_icons")
GUESSED_DETAILS = "guessed_details"  # Beside the effects: some of their details are still ours.
# What `with_values` takes.
ENTERED_FIELDS = (
    "category",
    *_FIGURES,
    "icons",
    GUESSED_DETAILS,
    *_EFFECT_VALUES,
    "challenge",
    "challenge_kind",
    *_CHALLENGE_PARTS,
    *DESCRIPTIVE_FIELDS,
)


def values_of(card: Card) -> Values:
    record = card_to_record(card)
    values = record | challenge_values(record["challenge"] or {})
    names = ("category", *card.value_fields, "unplayed_icons", *DESCRIPTIVE_FIELDS)
    return {name: values[name] for name in names}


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
    Confirming a card's effects confirms its icons.
    """
    old = values_of(before) if before else {}
    values = {**old, **entered}
    price = values.get("elements")
    if isinstance(price, list) and sorted(map(str, price)) == sorted(old.get("elements") or ()):
        values["elements"] = old.get("elements")
    if "unplayed_icons" not in entered:
        played = _effects_in(values)
        values["unplayed_icons"] = [e for e in old.get("unplayed_icons", ()) if e not in played]
    card = card_from_record(_record(slug, values))
    new = values_of(card)
    provisional = tuple(
        name
        for name in card.value_fields
        if name in unconfirmed
        and (before is None or (name in before.provisional and new[name] == old[name]))
    )
    same_icons = before is None or ("icons" in before.provisional and card.icons == before.icons)
    if same_icons and "icons" in unconfirmed and card.effects_field in provisional:
        provisional += ("icons",)
    return replace(card, provisional=provisional)


def with_values(
    card: Card | None, slug: str, fields: Mapping[str, Any], *, lenient: bool = False
) -> Card:
    """`card` with these `ENTERED_FIELDS` laid over it and confirmed; the rest stay as they were.

    `icons` alone confirms the icons and not their details: an effect whose icon is there keeps
    its details, one whose icon is not goes, and a new icon gets the rulebook's plain reading,
    as a provisional value. Sent with the effects, an icon that they lack is not played.

    A value that this sort of card lacks, such as STR on Lore, is refused, or dropped if `lenient`.
    """
    entered = _flat(fields)
    has_guesses = entered.pop(GUESSED_DETAILS, False)
    old = values_of(card) if card else {}
    category = RecordFields(old | entered).choice("category", Category)
    if category is not Category.FOLK and (lenient or "master" not in entered):
        entered["master"] = False
    placed, is_guess = _placed_effects(card, entered, category, slug)
    result = corrected(slug, card, entered | placed, ())
    if not lenient:
        RecordFields(entered).forbid(*sorted(entered.keys() - {"icons", *values_of(result)}))
    unsure = {
        name
        for name in result.value_fields
        if name not in entered and (card is None or name not in old or name in card.provisional)
    }
    icons_known = "icons" in entered or result.effects_field in entered
    if is_guess or has_guesses:
        unsure.add(result.effects_field)
    if not icons_known and (card is None or "icons" in card.provisional):
        unsure |= {"icons", result.effects_field}
    elif not result.effects:
        unsure.discard(result.effects_field)
    return replace(
        result, provisional=tuple(n for n in (*result.value_fields, "icons") if n in unsure)
    )


def merged_values(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> Values:
    """One set of fields for `with_values`, less those of `earlier` that `later` overrules.

    Check each set with `with_values` first.
    """
    kept, later = _flat(earlier), _flat(later)
    if "abilities" in later or "effect" in later:
        kept.pop("icons", None)
        kept.pop(GUESSED_DETAILS, None)
        played = _effects_in(later)
        if "unplayed_icons" in kept:
            kept["unplayed_icons"] = [e for e in kept["unplayed_icons"] or () if e not in played]
    elif not set(later.get("icons") or ()) <= {
        *_effects_in(kept),
        *((kept | later).get("unplayed_icons") or ()),
    }:
        kept.pop("abilities", None)
        kept.pop("effect", None)
    return kept | later


def _flat(fields: Mapping[str, Any]) -> Values:
    RecordFields(fields).allow_only(ENTERED_FIELDS)
    values = dict(fields)
    if (challenge := values.pop("challenge", None)) is not None:
        values = challenge_values(challenge_to_record(challenge_from_record(challenge))) | values
    return values


def _effects_in(values: Mapping[str, Any]) -> dict[str, Record]:
    """By effect. The values may be unchecked, so anything out of shape is passed over."""
    abilities = values.get("abilities")
    records = [*(abilities if isinstance(abilities, list | tuple) else ()), values.get("effect")]
    return {str(record.get("effect")): record for record in records if isinstance(record, dict)}


def _placed_effects(
    card: Card | None, entered: Values, category: Category, slug: str
) -> tuple[Values, bool]:
    """The effects that go with the entered icons and category, and whether any is a new guess."""
    is_challenge = category is Category.CHALLENGE
    name, sent = "effect" if is_challenge else "abilities", RecordFields(entered)
    unplayed = read_icons(sent, "unplayed_icons")
    if name in entered:
        if "icons" not in entered:
            return {}, False
        card = corrected(slug, card, entered | {"unplayed_icons": []}, ())
    elif card and "unplayed_icons" not in entered:
        unplayed = card.unplayed_icons
    had = _effects_in(values_of(card)) if card else {}
    if "icons" in entered:
        icons = read_icons(sent, "icons")
    else:
        icons = tuple(dict.fromkeys((*(card.icons if card else ()), *unplayed)))
    if card and card.effects_field not in card.provisional and set(icons) == set(card.icons):
        icons = card.icons  # effects fire in their order, which a tap on each icon does not state
    played = [
        icon
        for icon in icons
        if icon in effects_for(category) and icon not in unplayed
        if icon in had or name not in entered
    ][: 1 if is_challenge else None]
    if card and card.effects_field != name:
        had = {}
    records = [had.get(icon) or ability_to_record(plain_ability(icon)) for icon in played]
    placed: Values = {"unplayed_icons": [icon for icon in icons if icon not in played]}
    if is_challenge:
        records += [had[effect] for effect in HandEffect if effect in had]  # These have no icon.
        placed["effect"] = {"trigger": "reveal", **records[0]} if records else None
    else:
        placed["abilities"] = records
    return placed, any(icon not in had for icon in played)


def _record(slug: str, values: Values) -> Record:
    category = values.get("category")
    record = {name: values.get(name) for name in (*DESCRIPTIVE_FIELDS, "unplayed_icons")}
    record |= {"slug": slug, "category": category}
    if category != Category.CHALLENGE:
        used = ("abilities",) if category == Category.LORE else (*_FIGURES, "abilities")
        return record | {name: values.get(name) for name in used}
    effect = dict(RecordFields(values, "challenge").nested("effect").values)
    challenge = {name: values.get(name) for name in _CHALLENGE_PARTS}
    challenge |= {"kind": values.get("challenge_kind"), "trigger": effect.pop("trigger", None)}
    return record | {"challenge": challenge | {"effect": effect or None}}


def fault_of(refusal: RefusalError) -> tuple[str, Phrase]:
    """The flat name of the value that `corrected` refused, and what is wrong with it."""
    path = refusal.details["field"].removeprefix("challenge.").split(".")
    name = {"kind": "challenge_kind", "trigger": "effect"}.get(path[0], path[0])
    problem = refusal.reason.values.get("problem")
    if problem is None:
        return name, refusal.reason
    if len(path) == 1 or path[-1].isdigit():
        return name, Phrase("This %(problem)s.", problem=problem)
    return name, _fault_in_detail(path[-1], problem)


def _fault_in_detail(detail: str, problem: Phrase) -> Phrase:
    """People see this, so it names no field by its path."""
    if detail == "effect":
        return Phrase(
            "A card of this category cannot play that effect. Choose another icon, "
            "or mark it as one that games do not play."
        )
    if detail == "filter":
        return Phrase("Say which cards it is about, such as a category or an element.")
    if detail == "amount":
        return Phrase("Its number %(problem)s.", problem=problem)
    return Phrase("One of its details %(problem)s.", problem=problem)


def slug_for(name: str, taken: Collection[str]) -> str:
    """A card outside the box keeps its slug, and with it its story and picture."""
    for outside in outside_cards().values():
        if outside.slug not in taken and squeeze(outside.name) == squeeze(name):
            return outside.slug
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
