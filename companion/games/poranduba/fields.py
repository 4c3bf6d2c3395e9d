"""The rules of a field, on plain cards: its limit, its totals, the tolls and the fifth Master."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.definitions import ANY_CARD, Card, Category, ChallengeKind, Effect, Element

FIELD_LIMIT = 5
HAND_TOLL = "hand_toll"  # a card from the hand, before summoning a Folk
FIELD_TOLL = "field_toll"  # a card from the field, before playing Lore

TOLL_ON = {Category.FOLK: HAND_TOLL, Category.LORE: FIELD_TOLL}
_TOLL_OF_FIVE = {Category.WONDER: HAND_TOLL, Category.FOLK: FIELD_TOLL}
_COMBAT, _ENDURANCE, _TOIL = ChallengeKind.COMBAT, ChallengeKind.ENDURANCE, ChallengeKind.TOIL
_NAMES = {element: str(element) for element in Element}
_PARTNERSHIP = Effect.PARTNERSHIP


class Totals(NamedTuple):
    strength: int
    health: int
    elements: Counter[Element]


def times_counted(
    card: Card, kind: ChallengeKind | None = None, field: Sequence[Card] | None = None
) -> int:
    """Toward that kind of Challenge, on the field that holds it. Left out, each is its best."""
    for ability in card.abilities:
        if ability.effect is _PARTNERSHIP:
            if kind and ability.only_in not in (None, kind):
                return 1
            if field is None or ability.filter is ANY_CARD or not ability.filter:
                return ability.amount
            # Copies of a card are one object, so it is counted out and not picked out.
            others = sum(map(ability.filter.matches, field)) - ability.filter.matches(card)
            return ability.amount if others > 0 else 1
    return 1


def totals(cards: Iterable[Card]) -> Totals:
    """A field's STR, HP and elements as a Challenge counts them, so with Partnership."""
    strength, health, elements = plain_totals(list(cards))
    return Totals(strength, health, Counter({Element(name): n for name, n in elements.items()}))


def plain_totals(field: Sequence[Card]) -> tuple[int, int, dict[str, int]]:
    strength = health = 0
    elements: dict[str, int] = {}
    for card in field:
        fighting = enduring = toiling = 1
        for ability in card.abilities:
            if ability.effect is _PARTNERSHIP:
                fighting = times_counted(card, _COMBAT, field)
                enduring = times_counted(card, _ENDURANCE, field)
                toiling = times_counted(card, _TOIL, field)
        strength += (card.strength or 0) * fighting
        health += (card.health or 0) * enduring
        if card.element:
            name = _NAMES[card.element]
            elements[name] = elements.get(name, 0) + toiling
    return strength, health, elements


def toll_imposed_by(field: Sequence[Card]) -> str | None:
    """What five Wonders, or five Folk, make their opponents pay."""
    if len(field) < FIELD_LIMIT:
        return None
    category = field[0].category
    for card in field:
        if card.category is not category:
            return None
    return _TOLL_OF_FIVE.get(category)


def tolls_owed(opposing_fields: Iterable[Sequence[Card]]) -> set[str]:
    """Each toll is paid once, however many opponents impose it."""
    return {toll for field in opposing_fields if (toll := toll_imposed_by(field))}


def fated_burden(card: Card) -> int:
    """How many Folk must leave the field before this card is summoned."""
    ability = card.ability(Effect.FATED_BURDEN)
    return ability.amount if ability else 0


def may_protect(protector: Card, card: Card) -> bool:
    """Whether `protector` could be discarded to save `card`, another card of the same player."""
    ability = protector.ability(Effect.PROTECTION)
    return ability is not None and ability.filter.matches(card)


def has_room(field_size: int, burden: int = 0) -> bool:
    return field_size - burden < FIELD_LIMIT


def pays_a_burden(card: Card) -> bool:
    return card.category is Category.FOLK


def summoning_obstacle(field_size: int, payers: int = 0, burden: int = 0) -> str | None:
    """Why a card with this Fated Burden cannot join a field, of which `payers` can pay it."""
    if payers < burden:
        return "fated_burden"
    return None if has_room(field_size, burden) else "field_full"


def is_fifth_master(card: Card, field: Iterable[Card]) -> bool:
    """Whether summoning `card` beside `field` wins the active Challenge."""
    return card.master and sum(other.master for other in field) == FIELD_LIMIT - 1
