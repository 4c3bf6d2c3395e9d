"""The values that a query may name, in both tongues, and which cards each stands for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from cards.definitions import Card, Category, ChallengeKind, Effect, Element
from cards.phrases import Phrase
from cards.terms import TERMS

Test = Callable[[Card], bool]


@dataclass(frozen=True, slots=True)
class Choices:
    tests: Mapping[str, Test]
    examples: Phrase


def _spelled(words: str, test: Test) -> dict[str, Test]:
    return dict.fromkeys(words.split(), test)


def _members(members: list[str], held_by: Callable[[Card], tuple[object, ...]]) -> dict[str, Test]:
    def holding(member: str) -> Test:
        return lambda card: member in held_by(card)

    return {word: holding(member) for member in members for word in TERMS[member].spellings}


def _is_optional(card: Card) -> bool:
    added = card.challenge.effect if card.challenge else None
    return any(ability and ability.optional for ability in (*card.abilities, added))


_CATEGORIES = _members([*Category], lambda card: (card.category,))
_ELEMENTS = _members([*Element], lambda card: (card.element,))
_KINDS = _members([*ChallengeKind], lambda card: (card.challenge_kind,))
_EFFECTS = _members([*Effect], lambda card: card.icons)
_MASTER = _spelled("master mestre mestra", lambda card: card.master)
_NORMAL = _spelled("normal", lambda card: card.is_normal)
_FLAGS = {
    **_spelled("quick quickresponse rapida rapido respostarapida", lambda card: card.is_quick),
    **_spelled("optional opcional", _is_optional),
    **_spelled("provisional provisoria provisorio", lambda card: bool(card.provisional)),
    **_spelled("confirmed confirmada confirmado", lambda card: not card.provisional),
}
_ELEMENT_EXAMPLES = Phrase("water, earth, fire, wind or night")

CATEGORY = Choices(_CATEGORIES, Phrase("folk, wonder, lore or challenge"))
TYPE = Choices(_CATEGORIES | _KINDS | _MASTER, CATEGORY.examples)
KIND = Choices(_KINDS, Phrase("trickery, toil, endurance or combat"))
ELEMENT = Choices(_ELEMENTS, _ELEMENT_EXAMPLES)
NEEDS = Choices(
    _members([*Element], lambda card: card.challenge.elements if card.challenge else ()),
    _ELEMENT_EXAMPLES,
)
EFFECT = Choices(_EFFECTS | _NORMAL, Phrase("an effect’s name, such as swap or evil_eye"))
ANYTHING = Choices(
    _MASTER | _NORMAL | _FLAGS | _CATEGORIES | _ELEMENTS | _KINDS | _EFFECTS,
    Phrase("master, normal, quick, optional, provisional or confirmed"),
)
