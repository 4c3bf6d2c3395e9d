"""The game's terms in the reader's language. Each table also accepts an enum's plain value.

Categories, elements, kinds and effects are named in `cards.terms`. The other labels carry a
context because many are everyday words, which other pages translate in their own sense.
"""

from collections.abc import Mapping

from django.utils.functional import lazy
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from cards import terms
from cards.definitions import (
    Card,
    ChallengeKind,
    ConditionKind,
    Destination,
    Effect,
    Paused,
    Target,
    Task,
    Trigger,
)
from cards.outside_box import AnyCard, OutsideCard

Labels = Mapping[str, StrOrPromise]


def _in_readers_language(term: terms.Term) -> str:
    return term.name_in(get_language())


def _labels(family: terms.Terms) -> Labels:
    label = lazy(_in_readers_language, str)
    return {value: label(term) for value, term in family.items()}


CATEGORIES = _labels(terms.CATEGORIES)
ELEMENTS = _labels(terms.ELEMENTS)
KINDS = _labels(terms.KINDS)
EFFECTS = _labels(terms.EFFECTS)
ALL_EFFECTS = _labels(terms.ALL_EFFECTS)

EFFECT_EXPLANATIONS: Labels = {
    Effect.PAUSE: _("Someone sits out a turn: no Challenge, no cards, or neither."),
    Effect.SEARCH: _("Look through your deck for the card you need, show it and shuffle."),
    Effect.DOUBLE_PLAY: _("An extra play this turn, for a card of any category."),
    Effect.ENCHANTMENT: _("An opponent’s card changes sides and joins your field."),
    Effect.FATED_BURDEN: _("A curse with a price: Folk must leave your field to let it in."),
    Effect.PERSISTENCE: _("It outlasts the first Challenge that should have ended it."),
    Effect.PARTNERSHIP: _("In a Challenge, its STR, HP or element is multiplied."),
    Effect.PROTECTION: _("It goes to the Beleléu so that another of your cards can stay."),
    Effect.EVIL_EYE: _("Knocks cards off a field and into the Beleléu, yours included."),
    Effect.RESCUE: _("Gives a card in your Beleléu a second chance."),
    Effect.RETURN: _("Cards leave the field and go back to whoever owns them."),
    Effect.SWAP: _("The active Challenge goes under its deck and a new one comes up."),
}

KIND_EXPLANATIONS: Labels = {
    ChallengeKind.TRICKERY: _("Won with wit or luck rather than cards: do what it asks."),
    ChallengeKind.TOIL: _("Paid for with cards of the right elements from your field."),
    ChallengeKind.ENDURANCE: _("Won with HP. The cards that take part are spent."),
    ChallengeKind.COMBAT: _(
        "Won with STR and a coin. A lost flip costs your weakest fighter, "
        "or your whole field in an All-or-Nothing."
    ),
}

TASKS: Labels = {
    Task.PURRINHA: pgettext_lazy("card term", "Purrinha"),
    Task.BAFO: pgettext_lazy("card term", "Bafo"),
    Task.COIN: pgettext_lazy("card term", "Coin flip"),
    Task.RHYME: pgettext_lazy("card term", "Rhyme"),
    Task.TONGUE_TWISTER: pgettext_lazy("card term", "Tongue twister"),
    Task.RIDDLE: pgettext_lazy("card term", "Riddle"),
    Task.OTHER: pgettext_lazy("card term", "Another task"),
}

TARGETS: Labels = {
    Target.OWN: pgettext_lazy("card term", "You"),
    Target.OPPONENT: pgettext_lazy("card term", "An opponent"),
    Target.ANY: pgettext_lazy("card term", "Any player"),
    Target.EVERYONE: pgettext_lazy("card term", "Everyone"),
}

DESTINATIONS: Labels = {
    Destination.HAND: pgettext_lazy("card term", "Hand"),
    Destination.FIELD: pgettext_lazy("card term", "Field"),
}

PAUSES: Labels = {
    Paused.CHALLENGE: pgettext_lazy("card term", "Attempting a Challenge"),
    Paused.PLAY: pgettext_lazy("card term", "Playing cards"),
    Paused.BOTH: pgettext_lazy("card term", "Both"),
}

TRIGGERS: Labels = {
    Trigger.REVEAL: pgettext_lazy("card term", "When revealed"),
    Trigger.WIN: pgettext_lazy("card term", "On a win"),
    Trigger.LOSS: pgettext_lazy("card term", "On a loss"),
}

CONDITIONS: Labels = {
    ConditionKind.ONLY: pgettext_lazy("card term", "Only"),
    ConditionKind.EXCEPT: pgettext_lazy("card term", "Except"),
    ConditionKind.AT_LEAST: pgettext_lazy("card term", "At least"),
    ConditionKind.AT_MOST: pgettext_lazy("card term", "At most"),
}

FIELDS: Labels = {
    "name": pgettext_lazy("card term", "Name"),
    "category": pgettext_lazy("card term", "Category"),
    "element": pgettext_lazy("card term", "Element"),
    "master": pgettext_lazy("card term", "Master"),
    "strength": pgettext_lazy("card term", "Strength"),
    "health": pgettext_lazy("card term", "Health"),
    "abilities": pgettext_lazy("card term", "Effects"),
    "challenge_kind": pgettext_lazy("card term", "Challenge kind"),
    "target": pgettext_lazy("card term", "Target"),
    "elements": pgettext_lazy("card term", "Elements"),
    "task": pgettext_lazy("card term", "Task"),
    "condition": pgettext_lazy("card term", "Condition"),
    "effect": pgettext_lazy("card term", "Effect"),
    "other_spellings": pgettext_lazy("card term", "Other spellings"),
    "official_path": pgettext_lazy("card term", "Publisher’s page"),
    "other_paths": pgettext_lazy("card term", "Other addresses"),
    "artist": pgettext_lazy("card term", "Artist"),
    "note": pgettext_lazy("card term", "Note"),
    "icons": pgettext_lazy("card term", "Icons"),
    "unplayed_icons": pgettext_lazy("card term", "Icons not played"),
    "printed_text": pgettext_lazy("card term", "Printed text"),
}

NORMAL = pgettext_lazy("card term", "Normal")
NORMAL_EXPLANATION = _("No effect: it helps with its STR, HP and element alone.")
QUICK = pgettext_lazy("card term", "Quick response")
OPTIONAL = pgettext_lazy("card term", "Optional")
_MASTER_WOMAN = pgettext_lazy("card term, of a woman", "Master")


OUTSIDE_BOX = pgettext_lazy("card term", "Outside the base box")


def type_line(card: AnyCard, *, starred: bool = False) -> str:
    """What a card is: "Folk · Master · Earth". `starred` marks the provisional parts."""
    if isinstance(card, OutsideCard):
        stated = (
            card.category and CATEGORIES[card.category],
            card.element and ELEMENTS[card.element],
        )
        return " · ".join(str(label) for label in (*stated, OUTSIDE_BOX) if label)
    parts = {"category": CATEGORIES[card.category]}
    if card.master:
        parts["master"] = _MASTER_WOMAN if card.name.startswith("Mestra ") else FIELDS["master"]
    if card.element:
        parts["element"] = ELEMENTS[card.element]
    if card.challenge:
        parts["challenge_kind"] = KINDS[card.challenge.kind]
    return " · ".join(
        f"{label}{'*' * (starred and field in card.provisional)}" for field, label in parts.items()
    )


def effect_names(card: Card) -> list[str]:
    return [str(NORMAL)] if card.is_normal else [str(EFFECTS[effect]) for effect in card.icons]
