"""Rules text, written from the records that the engine plays, so that the two cannot disagree.

`language` is a code such as "pt-br" or "en"; left out, it is the reader's.
"""

import re
from collections import Counter
from typing import NamedTuple

from django.utils.translation import get_language

from cards.definitions import (
    CONDITION_FIELDS,
    EFFECT_FIELDS,
    ENTRY_EFFECTS,
    GOAL_FIELD,
    Ability,
    Card,
    CardFilter,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    Destination,
    Effect,
    HandEffect,
    Target,
    Trigger,
)
from cards.rules_text.english import ENGLISH
from cards.rules_text.portuguese import PORTUGUESE
from cards.rules_text.wording import Cards, Wording
from cards.terms import EFFECTS, KINDS

_MOOD = re.compile(r"\[(.*?)\|(.*?)]")
_NUMBER = re.compile(r"<(.*?)\|(.*?)>")


class RulesLine(NamedTuple):
    text: str
    field: str  # which of `Card.value_fields` it states, and so whether it is provisional
    effect: Effect | None = None


def rules_lines(card: Card, language: str | None = None) -> list[RulesLine]:
    """What the card says: its printed wording if someone has entered it, else `played_lines`."""
    if card.printed_text:
        return [RulesLine(card.printed_text, "printed_text")]
    return played_lines(card, language)


def played_lines(card: Card, language: str | None = None) -> list[RulesLine]:
    """One line for each thing that the card does on this site; none for a Normal card."""
    wording = _wording(language)
    unplayed = [
        RulesLine(
            _say(wording, "unplayed", icon=EFFECTS[icon].name_in(wording.language)),
            "unplayed_icons",
            icon,
        )
        for icon in card.unplayed_icons
    ]
    if card.challenge:
        return _challenge_lines(card.challenge, wording) + unplayed
    quick = [RulesLine(_say(wording, "quick"), "abilities")] if card.is_quick else []
    return (
        quick
        + [
            RulesLine(ability_text(ability, card.category, language), "abilities", _icon(ability))
            for ability in card.abilities
        ]
        + unplayed
    )


def rules_text(card: Card, language: str | None = None) -> str:
    return " ".join(line.text for line in rules_lines(card, language))


def ability_text(ability: Ability, category: Category, language: str | None = None) -> str:
    """The text of an ability on a card of this category, less any quick-response line."""
    on_field = category in (Category.FOLK, Category.WONDER)
    wording = _wording(language)
    clause = _clause(ability, wording, on_field=on_field)
    if on_field and ability.effect in ENTRY_EFFECTS:
        return _say(wording, "on.entry", clause=clause)
    return _capitalised(clause)


def _icon(ability: Ability) -> Effect | None:
    return ability.effect if isinstance(ability.effect, Effect) else None


def _wording(language: str | None) -> Wording:
    return PORTUGUESE if (language or get_language() or "").lower().startswith("pt") else ENGLISH


def _say(
    wording: Wording, key: str, *, optional: bool = False, many: bool = False, **values: object
) -> str:
    sentence = _MOOD.sub(r"\2" if optional else r"\1", wording.sentences[key])
    return _NUMBER.sub(r"\2" if many else r"\1", sentence).format(**values)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _clause(ability: Ability, wording: Wording, *, on_field: bool, own_turn: bool = False) -> str:
    many = ability.amount > 1
    values = {
        "cards": wording.name_cards(_cards_reached(ability, on_field=on_field)),
        "acts": wording.sentences[f"paused.{ability.pauses}"],
        "amount": ability.amount,
        "pile": wording.sentences[f"beleleu.{ability.beleleu}"],
        "how": wording.sentences["at_random"] * ability.at_random,
        "toward": _toward(ability, wording),
        "span": wording.sentences["span.rest_of_turn" if own_turn else "span.a_turn"],
    }
    return " ".join(
        _say(wording, key, optional=ability.optional, many=many, **values)
        for key in _sentence_keys(ability, on_field=on_field)
    )


def _toward(ability: Ability, wording: Wording) -> str:
    """What a Partnership counts toward, and when."""
    text = wording.sentences["toward.any"]
    if ability.only_in:
        kind = KINDS[ability.only_in].name_in(wording.language)
        text = _say(wording, "toward.kind", kind=kind)
    if ability.filter:
        text += _say(wording, "beside", cards=wording.name_cards(Cards(ability.filter, other=True)))
    return text


def _sentence_keys(ability: Ability, *, on_field: bool) -> list[str]:
    effect = ability.effect
    if ability.discards_from_hand:
        return [f"{HandEffect.DISCARD}.{ability.target}"]
    match effect:
        case Effect.SEARCH | Effect.RESCUE:
            return [f"{effect}.{ability.destination}", *_summoning_remarks(ability)]
        case Effect.EVIL_EYE | Effect.RETURN:
            spared = on_field and ability.target is Target.EVERYONE
            return [f"{effect}.{ability.target}", *["not_itself"] * spared]
        case Effect.PAUSE | Effect.SWAP | HandEffect.DRAW:
            return [f"{effect}.{ability.target}"]
        case Effect.PROTECTION:
            return ["protection.field" if on_field else "protection.hand"]
        case Effect.PARTNERSHIP if ability.amount == 2:
            return ["partnership.twice"]
    return [effect]


def _summoning_remarks(ability: Ability) -> list[str]:
    if ability.destination is not Destination.FIELD:
        return []
    may_be_lore = ability.filter.matches(Card("", "", Category.LORE))
    return ["lore_to_hand"] * may_be_lore + ["uses_play"] * ability.uses_play


def _cards_reached(ability: Ability, *, on_field: bool) -> Cards:
    if ability.effect is Effect.FATED_BURDEN:
        return Cards(CardFilter(Category.FOLK), ability.amount)
    if ability.discards_from_hand or "filter" not in EFFECT_FIELDS[ability.effect]:
        return Cards(ability.filter, ability.amount)  # all or none, never "up to"
    reaches_own_field = ability.effect is Effect.PROTECTION or (
        ability.effect in (Effect.EVIL_EYE, Effect.RETURN)
        and ability.target in (Target.OWN, Target.ANY)
    )
    up_to = ability.optional and ability.amount > 1 and ability.target is not Target.EVERYONE
    return Cards(ability.filter, ability.amount, up_to, other=on_field and reaches_own_field)


def _challenge_lines(challenge: Challenge, wording: Wording) -> list[RulesLine]:
    lines = [RulesLine(_goal(challenge, wording), GOAL_FIELD[challenge.kind])]
    if challenge.condition:
        text = _condition(challenge.condition, challenge.kind, wording)
        lines.append(RulesLine(text, "condition"))
    if challenge.effect:
        # A loss always falls in the loser's turn, so a Pause on them ends with that turn.
        own_turn = challenge.trigger is Trigger.LOSS
        clause = _clause(challenge.effect, wording, on_field=False, own_turn=own_turn)
        text = _say(wording, f"on.{challenge.trigger}", clause=clause)
        lines.append(RulesLine(text, "effect", _icon(challenge.effect)))
    return lines


def _goal(challenge: Challenge, wording: Wording) -> str:
    if challenge.kind is ChallengeKind.TRICKERY:
        return _say(wording, f"task.{challenge.task}")
    if challenge.kind is ChallengeKind.TOIL:
        *first, last = (
            wording.name_cards(Cards(CardFilter(element=element), copies, counted=True))
            for element, copies in Counter(challenge.elements).items()
        )
        price = f"{', '.join(first)} {wording.conjunction} {last}" if first else last
        return _say(wording, "goal.toil", cards=price)
    target = challenge.target or 0
    return _say(wording, f"goal.{challenge.kind}", target=target, half=(target + 1) // 2)


def _condition(condition: Condition, kind: ChallengeKind, wording: Wording) -> str:
    amount = condition.amount if "amount" in CONDITION_FIELDS[condition.kind] else None
    cards = wording.name_cards(Cards(condition.filter, amount, counted=True))
    # In a Trickery the whole field takes part, so the condition is about the field itself.
    scope = "field" if kind is ChallengeKind.TRICKERY else "condition"
    return _capitalised(_say(wording, f"{scope}.{condition.kind}", many=amount != 1, cards=cards))
