"""Cards to and from JSON-ready dicts.

Reading raises `RefusalError("invalid_card")` whose `details["field"]` is a dotted path such as
"abilities.0.amount". Ability and Challenge fields that the effect or kind does not use are dropped,
so a form may send them all.

In a record's `provisional`, "abilities" (a Challenge's "effect") covers the icons too, as it did
in release 0.1.0. Once the icons alone are confirmed, "effect_details" stands in its place.
"""

import re
from dataclasses import replace
from typing import Any

from cards import definitions as limits
from cards.definitions import (
    BELELEUS,
    CONDITION_FIELDS,
    COUNTED_KINDS,
    EFFECT_FIELDS,
    FILTER_BOUNDS,
    GOAL_FIELD,
    Ability,
    Card,
    CardFilter,
    Catalogue,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Destination,
    Effect,
    Element,
    Paused,
    Target,
    Task,
    Trigger,
    Zone,
    all_effects_for,
    amount_range,
)
from cards.names import squeeze
from cards.phrases import Phrase, RefusalError
from cards.record_fields import RecordFields

Record = dict[str, Any]

SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
OFFICIAL_PATH = re.compile(r"\?p=[0-9]{1,12}|[\w%-]+(?:/[\w%-]+)*")
EFFECT_DETAILS = "effect_details"
_ATTRIBUTES = range(limits.MAX_ATTRIBUTE + 1)
_FILTER_CATEGORIES = (Category.FOLK, Category.WONDER, Category.LORE)
# Written only when set, so that a card without them has the record that release 0.1.0 gave it.
_RARE_DETAILS: dict[str, tuple[str, ...]] = {
    Effect.EVIL_EYE: ("zone", "at_random"),
    Effect.RESCUE: ("beleleu",),
    Effect.PARTNERSHIP: ("only_in", "filter"),
}


def card_to_record(card: Card) -> Record:
    return {
        "slug": card.slug,
        "name": card.name,
        "category": card.category.value,
        "element": card.element.value if card.element else None,
        "master": card.master,
        "strength": card.strength,
        "health": card.health,
        "abilities": [ability_to_record(ability) for ability in card.abilities],
        "challenge": challenge_to_record(card.challenge) if card.challenge else None,
        "other_spellings": list(card.other_spellings),
        "official_path": card.official_path,
        "other_paths": list(card.other_paths),
        "artist": card.artist,
        "note": card.note,
        "provisional": provisional_to_record(card),
        "unplayed_icons": _plain(card.unplayed_icons),
        "printed_text": card.printed_text,
    }


def provisional_to_record(card: Card) -> list[str]:
    names = [name for name in card.provisional if name != "icons"]
    if "icons" in card.provisional:
        return list(dict.fromkeys([*names, card.effects_field]))
    return [EFFECT_DETAILS if name == card.effects_field else name for name in names]


def ability_to_record(ability: Ability) -> Record:
    plain, rare = Ability(ability.effect), _RARE_DETAILS.get(ability.effect, ())
    used = {
        name: _plain(getattr(ability, name))
        for name in EFFECT_FIELDS[ability.effect]
        if name not in rare or getattr(ability, name) != getattr(plain, name)
    }
    return {"effect": ability.effect.value, **used}


def challenge_to_record(challenge: Challenge) -> Record:
    goal = GOAL_FIELD[challenge.kind]
    record = {"kind": challenge.kind.value, goal: _plain(getattr(challenge, goal))}
    if condition := challenge.condition:
        used = {name: _plain(getattr(condition, name)) for name in CONDITION_FIELDS[condition.kind]}
        record["condition"] = {"kind": condition.kind.value, **used}
    if challenge.effect:
        record["effect"] = ability_to_record(challenge.effect)
        record["trigger"] = challenge.trigger.value
    return record


def catalogue_to_record(catalogue: Catalogue) -> Record:
    cards = [card_to_record(card) for card in catalogue.values()]
    return {"revision": catalogue.revision, "cards": cards}


def _plain(value: Any) -> Any:
    if isinstance(value, CardFilter):
        parts = {name: getattr(value, name) for name in CardFilter.__slots__}
        return {name: _plain(part) for name, part in parts.items() if part is not None}
    if isinstance(value, tuple):
        return [_plain(entry) for entry in value]
    return str(value) if isinstance(value, str) else value


def card_from_record(record: object) -> Card:
    return _card(RecordFields(record))


def challenge_from_record(record: object) -> Challenge:
    return _challenge(RecordFields(record))


def catalogue_from_record(record: object) -> Catalogue:
    fields = RecordFields(record)
    entries = fields.entries("cards", limits.MAX_CATALOGUE_CARDS)
    cards = [_card(entries.nested(index)) for index in entries.names()]
    check_distinct(cards)
    return Catalogue(cards, fields.number("revision", range(2**31)))


def check_distinct(cards: list[Card]) -> None:
    """Refuse two cards that share a slug, or whose names a deck list could not tell apart."""
    seen: set[tuple[str, str]] = set()
    for card in cards:
        for key in (("slug", card.slug), ("name", squeeze(card.name))):
            if key in seen:
                value = getattr(card, key[0])
                reason = Phrase("Two cards are called “%(name)s”.", name=value)
                raise RefusalError("invalid_card", reason, field=key[0], slug=card.slug)
            seen.add(key)


def _card(fields: RecordFields) -> Card:
    fields.allow_only(Card.__slots__)
    category = fields.choice("category", Category)
    card = Card(category=category, **_identity(fields), **_play_values(fields, category))
    unplayed = read_icons(fields, "unplayed_icons")
    if not set(unplayed).isdisjoint(card.icons):
        raise fields.refusal("unplayed_icons", Phrase("must not repeat an effect"))
    if len(card.icons) + len(unplayed) > limits.MAX_ABILITIES:
        problem = Phrase("must have at most %(limit)s entries", limit=limits.MAX_ABILITIES)
        raise fields.refusal("icons", problem)
    return replace(card, unplayed_icons=unplayed, provisional=_provisional(fields, card))


def read_icons(fields: RecordFields, name: str) -> tuple[Effect, ...]:
    entries = fields.entries(name, limits.MAX_ABILITIES)
    icons = tuple(entries.choice(index, Effect) for index in entries.names())
    if len(set(icons)) < len(icons):
        raise fields.refusal(name, Phrase("must not repeat an effect"))
    return icons


def _provisional(fields: RecordFields, card: Card) -> tuple[str, ...]:
    entries = fields.entries("provisional", 20)
    known = (*card.value_fields, "icons", EFFECT_DETAILS)
    marked = {entries.choice(index, known) for index in entries.names()}
    if marked & {"icons", card.effects_field}:
        marked |= {"icons", card.effects_field}
    elif EFFECT_DETAILS in marked:
        marked.add(card.effects_field)
    return tuple(name for name in (*card.value_fields, "icons") if name in marked)


def _identity(fields: RecordFields) -> Record:
    slug = fields.text("slug", limits.MAX_NAME_LENGTH)
    if not SLUG.fullmatch(slug):
        raise fields.refusal("slug", Phrase("must be lower-case letters, digits and hyphens"))
    spellings = fields.entries("other_spellings", limits.MAX_ALIASES)
    paths = fields.entries("other_paths", limits.MAX_ALIASES)
    return {
        "slug": slug,
        "name": _name(fields, "name"),
        "other_spellings": tuple(_name(spellings, index) for index in spellings.names()),
        "official_path": _official_path(fields, "official_path"),
        "other_paths": tuple(filter(None, (_official_path(paths, i) for i in paths.names()))),
        "artist": fields.text("artist", limits.MAX_NAME_LENGTH),
        "note": fields.text("note", limits.MAX_NOTE_LENGTH, lines=True),
        "printed_text": fields.text("printed_text", limits.MAX_NOTE_LENGTH, lines=True),
    }


def _name(fields: RecordFields, name: str) -> str:
    text = fields.text(name, limits.MAX_NAME_LENGTH)
    if not squeeze(text):
        raise fields.refusal(name, Phrase("must have a letter or a digit"))
    return text


def _official_path(fields: RecordFields, name: str) -> str:
    path = fields.text(name, limits.MAX_PATH_LENGTH)
    if path and not OFFICIAL_PATH.fullmatch(path):
        raise fields.refusal(name, Phrase("must look like “boitata” or “?p=545”"))
    return path


def _play_values(fields: RecordFields, category: Category) -> Record:
    if category is Category.CHALLENGE:
        fields.forbid("element", "master", "strength", "health", "abilities")
        fields.required("challenge")
        return {"challenge": _challenge(fields.nested("challenge"))}
    fields.forbid("challenge")
    entries = fields.entries("abilities", limits.MAX_ABILITIES)
    abilities = tuple(_ability(entries.nested(index), category) for index in entries.names())
    if len({ability.effect for ability in abilities}) < len(abilities):
        raise fields.refusal("abilities", Phrase("must not repeat an effect"))
    if category is Category.LORE:
        fields.forbid("element", "master", "strength", "health")
        return {"abilities": abilities}
    if fields.flag("master") and category is not Category.FOLK:
        raise fields.refusal("master", Phrase("applies only to Folk"))
    return {
        "element": fields.choice("element", Element),
        "master": fields.flag("master"),
        "strength": fields.number("strength", _ATTRIBUTES),
        "health": fields.number("health", _ATTRIBUTES),
        "abilities": abilities,
    }


def _ability(fields: RecordFields, category: Category) -> Ability:
    fields.allow_only(Ability.__slots__)
    effect = fields.choice("effect", all_effects_for(category))
    if category is Category.CHALLENGE:
        fields.forbid("quick")
    amounts = amount_range(effect)
    readers: dict[str, Any] = {
        "optional": fields.flag,
        "quick": fields.flag,
        "uses_play": fields.flag,
        "amount": lambda name: fields.number(name, amounts, amounts[0]),
        "target": lambda name: fields.choice(name, Target, Target.OWN),
        "filter": lambda name: _filter(fields.nested(name)),
        "destination": lambda name: fields.choice(name, Destination, Destination.HAND),
        "pauses": lambda name: fields.choice(name, Paused, Paused.CHALLENGE),
        "zone": lambda name: fields.choice(name, Zone, Zone.FIELD),
        "at_random": fields.flag,
        "beleleu": lambda name: fields.choice(name, BELELEUS, Target.OWN),
        "only_in": lambda name: fields.choice(name, COUNTED_KINDS) if fields.has(name) else None,
    }
    ability = Ability(effect, **{name: readers[name](name) for name in EFFECT_FIELDS[effect]})
    if ability.at_random and not ability.discards_from_hand:
        raise fields.refusal("at_random", Phrase("applies only to cards in a hand"))
    return ability


def _filter(fields: RecordFields) -> CardFilter:
    fields.allow_only(CardFilter.__slots__)
    parts: Record = {n: fields.number(n, _ATTRIBUTES) for n in FILTER_BOUNDS if fields.has(n)}
    for figure in ("strength", "health"):
        if parts.get(f"min_{figure}", 0) > parts.get(f"max_{figure}", limits.MAX_ATTRIBUTE):
            raise fields.refusal(f"min_{figure}", Phrase("must not be above the upper limit"))
    if fields.has("category"):
        parts["category"] = fields.choice("category", _FILTER_CATEGORIES)
    if fields.has("element"):
        parts["element"] = fields.choice("element", Element)
    if fields.has("master"):
        parts["master"] = fields.flag("master")
        if parts["master"] and parts.get("category", Category.FOLK) is not Category.FOLK:
            raise fields.refusal("master", Phrase("applies only to Folk"))
    return CardFilter(**parts) if parts else limits.ANY_CARD


def _challenge(fields: RecordFields) -> Challenge:
    fields.allow_only(Challenge.__slots__)
    kind = fields.choice("kind", ChallengeKind)
    values: Record = {}
    if kind is ChallengeKind.TRICKERY:
        values["task"] = fields.choice("task", Task)
    elif kind is ChallengeKind.TOIL:
        elements = fields.entries("elements", limits.MAX_TOIL_ELEMENTS)
        if not elements.names():
            raise fields.refusal("elements", Phrase("is required"))
        values["elements"] = tuple(elements.choice(index, Element) for index in elements.names())
    else:
        values["target"] = fields.number("target", range(1, limits.MAX_TARGET + 1))
    if fields.has("condition"):
        values["condition"] = _condition(fields.nested("condition"))
    if fields.has("effect"):
        values["effect"] = _ability(fields.nested("effect"), Category.CHALLENGE)
        values["trigger"] = fields.choice("trigger", Trigger)
    return Challenge(kind, **values)


def _condition(fields: RecordFields) -> Condition:
    fields.allow_only(Condition.__slots__)
    kind = fields.choice("kind", ConditionKind)
    matching = _filter(fields.nested("filter"))
    if "amount" in CONDITION_FIELDS[kind]:
        amount = fields.number("amount", range(1, limits.MAX_AMOUNT + 1), 1)
        return Condition(kind, matching, amount)
    if not matching:
        raise fields.refusal("filter", Phrase("is required"))
    return Condition(kind, matching)
