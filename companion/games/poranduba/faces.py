"""A card with the facts that the engine reads at every decision worked out once."""

from functools import lru_cache

from cards.definitions import ENTRY_EFFECTS, Ability, Card, Category, Challenge, Effect, HandEffect
from companion.games.poranduba.challenges import persists
from companion.games.poranduba.fields import TOLL_ON, fated_burden, pays_a_burden


class Face:
    __slots__ = (
        "burden",
        "card",
        "entry_effects",
        "is_folk",
        "is_lore",
        "is_quick",
        "pays_a_burden",
        "persists",
        "protection",
        "slug",
        "toll",
    )

    def __init__(self, card: Card) -> None:
        self.card = card
        self.slug = card.slug
        self.is_folk = card.category is Category.FOLK
        self.is_lore = card.category is Category.LORE
        self.is_quick = card.is_quick
        self.burden = fated_burden(card)
        self.toll = TOLL_ON.get(card.category)
        self.persists = persists(card, spent=False)
        self.pays_a_burden = pays_a_burden(card)
        self.protection = card.ability(Effect.PROTECTION)
        # By the kind of frame that plays each.
        self.entry_effects: dict[str, Ability] = {
            (HandEffect.DISCARD if ability.discards_from_hand else ability.effect).value: ability
            for ability in card.effects
            if ability.effect in ENTRY_EFFECTS or isinstance(ability.effect, HandEffect)
        }

    def terms(self) -> Challenge:
        """What a Challenge card asks."""
        if self.card.challenge is None:
            raise ValueError("challenge")
        return self.card.challenge


@lru_cache(maxsize=4096)
def face_of(card: Card) -> Face:
    return Face(card)
