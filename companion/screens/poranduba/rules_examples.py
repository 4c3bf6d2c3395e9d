"""The cards and effects that illustrate the rules, taken from the catalogue as it stands."""

from cards import labels
from cards.definitions import Card, Catalogue, Effect

# Cards whose printed values are partly known come first; the owner's edits may rule any out.
_FAVOURITES = ("mestre-cascudo", "boitata", "rendeira", "carranca", "ninho-de-mafagafos")
_FIELD_CARDS_SHOWN = 3
_RULING_ON_ANY = 12
_RULING_ON = {
    Effect.PAUSE: 17,
    Effect.SEARCH: 17,
    Effect.DOUBLE_PLAY: 17,
    Effect.ENCHANTMENT: 16,
    Effect.FATED_BURDEN: 9,
    Effect.PERSISTENCE: 15,
    Effect.PARTNERSHIP: 13,
    Effect.PROTECTION: 15,
    Effect.EVIL_EYE: 12,
    Effect.RESCUE: 9,
    Effect.RETURN: 16,
    Effect.SWAP: 17,
}


def one_of_each(catalogue: Catalogue) -> dict[str, Card]:
    """A card for each category and each kind of Challenge, keyed by that enum's value."""
    chosen: dict[str, Card] = {}
    for card in _favourites_first(catalogue):
        chosen.setdefault((card.challenge_kind or card.category).value, card)
    return chosen


def field(catalogue: Catalogue) -> list[Card]:
    return [card for card in _favourites_first(catalogue) if card.element][:_FIELD_CARDS_SHOWN]


def effect_entries() -> list[dict[str, object]]:
    return [
        {
            "value": effect.value,
            "name": labels.EFFECTS[effect],
            "explanation": labels.EFFECT_EXPLANATIONS[effect],
            "ruling": _RULING_ON.get(effect, _RULING_ON_ANY),
        }
        for effect in Effect
    ]


def _favourites_first(catalogue: Catalogue) -> list[Card]:
    return sorted(catalogue.values(), key=lambda card: card.slug not in _FAVOURITES)
