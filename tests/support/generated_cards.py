"""Random cards that the site's owner could enter, and a legal deck of them."""

import random
from collections import Counter
from typing import Any

from cards.definitions import (
    BELELEUS,
    COUNTED_KINDS,
    MAX_ABILITIES,
    Catalogue,
    Category,
    ChallengeKind,
    ConditionKind,
    Destination,
    Effect,
    Element,
    HandEffect,
    Paused,
    Target,
    Task,
    Trigger,
    Zone,
    all_effects_for,
    amount_range,
    effects_for,
)
from cards.records import catalogue_from_record
from decks import rules

Record = dict[str, Any]


def generated_box(seed: int) -> tuple[Catalogue, dict[str, int]]:
    """Some boxes lean to one category or to Masters, so that tolls and fifth Masters come up."""
    chooser = random.Random(seed)
    leaning = chooser.choice([(4, 4, 3), (4, 4, 3), (8, 0, 3), (1, 12, 1), (2, 2, 6)])
    records: list[Record] = []
    deck: dict[str, int] = {}
    icons: Counter[Effect] = Counter()
    masters = list(Element) if chooser.random() < 0.6 else []
    while (size := sum(deck.values())) < rules.DECK_SIZE:
        category = chooser.choices([Category.FOLK, Category.WONDER, Category.LORE], leaning)[0]
        master = masters.pop() if masters else None
        copies = 1 if master else min(chooser.randint(1, rules.MAX_COPIES), rules.DECK_SIZE - size)
        category = Category.FOLK if master else category
        free = [e for e in effects_for(category) if icons[e] + copies <= rules.MAX_WITH_ICON]
        wanted = 0 if size < rules.MIN_NORMAL else chooser.randint(1, MAX_ABILITIES)
        effects = chooser.sample(free, min(wanted, len(free)))
        icons.update(dict.fromkeys(effects, copies))
        records.append(_card(chooser, f"card-{len(records)}", category, master, effects))
        deck[records[-1]["slug"]] = copies
    kinds = [*ChallengeKind] * rules.MIN_OF_KIND + chooser.choices([*ChallengeKind], k=2)
    for number, kind in enumerate(kinds):
        slug = f"challenge-{number}"
        terms = _challenge(chooser, kind)
        records.append({"slug": slug, "name": slug, "category": "challenge", "challenge": terms})
        deck[slug] = 1
    return catalogue_from_record({"revision": 2, "cards": records}), deck


def _card(
    chooser: random.Random,
    slug: str,
    category: Category,
    master: Element | None,
    effects: list[Effect],
) -> Record:
    abilities = [
        {**_ability(chooser, effect), "quick": chooser.random() < 0.15} for effect in effects
    ]
    record: Record = {"slug": slug, "name": slug, "category": category, "abilities": abilities}
    if category is not Category.LORE:
        record["element"] = master or chooser.choice([*Element])
        record["master"] = master is not None
        record["strength"] = chooser.choice([0, 1, 2, 2, 3, 3, 4, 6, 99])
        record["health"] = chooser.choice([0, 1, 2, 2, 3, 3, 4, 6, 99])
    return record


def _ability(chooser: random.Random, effect: Effect | HandEffect) -> Record:
    amounts = amount_range(effect)
    zone = chooser.choice([Zone.FIELD, Zone.FIELD, Zone.HAND])
    from_hand = zone is Zone.HAND or effect is HandEffect.DISCARD
    return {
        "effect": effect,
        "optional": chooser.random() < 0.4,
        "amount": chooser.choice([amounts[0], amounts[0], chooser.choice(amounts)]),
        "target": chooser.choice([*Target]),
        "filter": _filter(chooser) if chooser.random() < 0.3 else {},
        "destination": chooser.choice([*Destination]),
        "uses_play": chooser.random() < 0.3,
        "pauses": chooser.choice([*Paused]),
        "zone": zone,
        "at_random": from_hand and chooser.random() < 0.4,
        "beleleu": chooser.choice([Target.OWN, *BELELEUS]),
        "only_in": chooser.choice([None, None, None, *COUNTED_KINDS]),
    }


def _filter(chooser: random.Random) -> Record:
    filters: list[Record] = [
        {"category": chooser.choice(["folk", "wonder", "lore"])},
        {"element": chooser.choice([*Element])},
        {"max_strength": chooser.randint(0, 4)},
        {"master": chooser.random() < 0.5},
        {chooser.choice(["min_strength", "min_health", "max_health"]): chooser.randint(1, 4)},
    ]
    return chooser.choice(filters)


def _challenge(chooser: random.Random, kind: ChallengeKind) -> Record:
    record: Record = {
        "kind": kind,
        "target": chooser.randint(1, 16),
        "elements": chooser.choices([*Element], k=chooser.randint(1, 3)),
        "task": chooser.choice([*Task]),
    }
    if chooser.random() < 0.35:
        record["condition"] = {
            "kind": chooser.choice([*ConditionKind]),
            "filter": _filter(chooser),
            "amount": chooser.randint(1, 2),
        }
    if chooser.random() < 0.6:
        record["effect"] = _ability(chooser, chooser.choice(all_effects_for(Category.CHALLENGE)))
        record["trigger"] = chooser.choice([*Trigger])
    return record
