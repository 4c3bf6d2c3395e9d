"""What a card is. Behaviour is data here: the engine, rules text and forms all read these records.

The classes check nothing, so that tests can build any card; `cards.records` validates input.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Category(StrEnum):
    FOLK = "folk"
    WONDER = "wonder"
    LORE = "lore"
    CHALLENGE = "challenge"


class Element(StrEnum):
    WATER = "water"
    EARTH = "earth"
    FIRE = "fire"
    WIND = "wind"
    NIGHT = "night"


class ChallengeKind(StrEnum):
    TRICKERY = "trickery"
    TOIL = "toil"
    ENDURANCE = "endurance"
    COMBAT = "combat"


class Effect(StrEnum):
    PAUSE = "pause"
    SEARCH = "search"
    DOUBLE_PLAY = "double_play"
    ENCHANTMENT = "enchantment"
    FATED_BURDEN = "fated_burden"
    PERSISTENCE = "persistence"
    PARTNERSHIP = "partnership"
    PROTECTION = "protection"
    EVIL_EYE = "evil_eye"
    RESCUE = "rescue"
    RETURN = "return"
    SWAP = "swap"


class HandEffect(StrEnum):
    """What a Challenge may do to a hand. These have no icon."""

    DRAW = "draw_cards"
    DISCARD = "discard_cards"


class Target(StrEnum):
    """Whom an effect reaches, seen from the player who controls it."""

    OWN = "own"
    OPPONENT = "opponent"  # one opponent, of the controller's choice
    ANY = "any"  # the controller's choice among all players, themselves included
    EVERYONE = "everyone"


class Destination(StrEnum):
    HAND = "hand"
    FIELD = "field"


class Zone(StrEnum):
    """Where an Evil Eye strikes."""

    FIELD = "field"
    HAND = "hand"


class Paused(StrEnum):
    """What a Pause forbids."""

    CHALLENGE = "challenge"
    PLAY = "play"
    BOTH = "both"


class Task(StrEnum):
    """What a Trickery asks for."""

    PURRINHA = "purrinha"
    BAFO = "bafo"
    COIN = "coin"
    RHYME = "rhyme"
    TONGUE_TWISTER = "tongue_twister"
    RIDDLE = "riddle"
    OTHER = "other"  # judged like a rhyme; the card's note says what to do


class Trigger(StrEnum):
    """When a Challenge's effect fires. Its controller is whoever revealed, won or lost."""

    REVEAL = "reveal"
    WIN = "win"
    LOSS = "loss"


class ConditionKind(StrEnum):
    """Each speaks of the cards that take part; in a Trickery that is the whole field."""

    ONLY = "only"  # only cards that match `filter` may take part
    EXCEPT = "except"  # cards that match `filter` may not take part
    AT_LEAST = "at_least"  # `amount` or more cards that match `filter` must take part
    AT_MOST = "at_most"  # no more than `amount` cards that match `filter` may take part


@dataclass(frozen=True, slots=True)
class CardFilter:
    """A card matches when it meets every part that is set, so the empty filter matches all."""

    category: Category | None = None  # never CHALLENGE
    element: Element | None = None
    max_strength: int | None = None  # Lore has no STR or HP, and never matches a bound on them
    min_strength: int | None = None
    max_health: int | None = None
    min_health: int | None = None
    master: bool | None = None

    def matches(self, card: "Card") -> bool:
        if self.category is not None and card.category is not self.category:
            return False
        if self.element is not None and card.element is not self.element:
            return False
        if self.master is not None and card.master is not self.master:
            return False
        if self.max_strength is self.min_strength is self.max_health is self.min_health is None:
            return True
        strong_enough = _within(card.strength, self.min_strength, self.max_strength)
        return strong_enough and _within(card.health, self.min_health, self.max_health)

    def __bool__(self) -> bool:
        return self != ANY_CARD


def _within(value: int | None, least: int | None, most: int | None) -> bool:
    return value is not None and (least or 0) <= value and (most is None or value <= most)


ANY_CARD = CardFilter()
FILTER_BOUNDS = ("min_strength", "max_strength", "min_health", "max_health")


@dataclass(frozen=True, slots=True)
class Ability:
    """One effect icon and its text. Fields that `EFFECT_FIELDS` omits keep their defaults.

    `optional`: the controller may decline, or take fewer than `amount`. `quick`: the whole card
    may be played as a quick response. The rest, by effect:

    pause         `target` may not do what `pauses` names on their next turn (this one, if theirs).
    search        Take `amount` cards matching `filter` from your deck to `destination`; shuffle.
    rescue        Take `amount` cards matching `filter` from a Beleléu to `destination`: yours,
                  the opposing one or either, as `beleleu` says. They keep their owner.
                  In both, a card brought to the field spends a play only if `uses_play` is set.
    double_play   Play one more card, of any category, this turn.
    enchantment   Move `amount` cards matching `filter` from one opponent's field to yours.
    evil_eye      Send `amount` field cards matching `filter` to the Beleléu.
    return        Send `amount` field cards matching `filter` to their owners' hands.
                  In both, `target` names the field: yours, one opponent's, any fields, or
                  everyone's, where each player picks `amount` cards of their own.
                  An Evil Eye whose `zone` is the hand works as discard_cards does.
    swap          Put `target`'s active Challenge under its deck and reveal the next.
    fated_burden  To summon this card, first send `amount` Folk from your field to the Beleléu.
    persistence   This card stays the first time a Challenge would send it to the Beleléu.
    partnership   This card counts `amount` times toward a Challenge: toward the kind `only_in`, if
                  set, and with a `filter` only while another card on its field matches that.
    protection    Discard this card to save another on your field that matches `filter`. Lore does
                  so from the hand, and is always its holder's choice.
    draw_cards    `target` draws `amount` cards.
    discard_cards `target` discards `amount` cards matching `filter` from their hand. They choose
                  which, unless it is `at_random`. If `optional`, it is all or none.
    """

    effect: Effect | HandEffect
    optional: bool = False
    quick: bool = False
    amount: int = 1
    target: Target = Target.OWN
    filter: CardFilter = ANY_CARD
    destination: Destination = Destination.HAND
    uses_play: bool = False
    pauses: Paused = Paused.CHALLENGE
    zone: Zone = Zone.FIELD
    at_random: bool = False
    beleleu: Target = Target.OWN  # never EVERYONE
    only_in: ChallengeKind | None = None  # never TRICKERY, which counts nothing

    @property
    def discards_from_hand(self) -> bool:
        return self.zone is Zone.HAND or self.effect is HandEffect.DISCARD


def plain_ability(effect: Effect | HandEffect) -> Ability:
    """The rulebook's own reading of an icon: our guess until the card's details are entered."""
    at_others = effect in (Effect.PAUSE, Effect.EVIL_EYE, Effect.RETURN)
    target = Target.OPPONENT if at_others else Target.OWN
    return Ability(effect, amount=amount_range(effect)[0], target=target)


_FETCH_FIELDS = ("optional", "quick", "amount", "filter", "destination", "uses_play")
_REMOVAL_FIELDS = ("optional", "quick", "amount", "target", "filter")

EFFECT_FIELDS: Mapping[str, tuple[str, ...]] = {
    Effect.PAUSE: ("optional", "quick", "target", "pauses"),
    Effect.SEARCH: _FETCH_FIELDS,
    Effect.DOUBLE_PLAY: ("optional", "quick"),
    Effect.ENCHANTMENT: ("optional", "quick", "amount", "filter"),
    Effect.FATED_BURDEN: ("quick", "amount"),
    Effect.PERSISTENCE: ("quick",),
    Effect.PARTNERSHIP: ("quick", "amount", "only_in", "filter"),
    Effect.PROTECTION: ("optional", "quick", "filter"),
    Effect.EVIL_EYE: (*_REMOVAL_FIELDS, "zone", "at_random"),
    Effect.RESCUE: (*_FETCH_FIELDS, "beleleu"),
    Effect.RETURN: _REMOVAL_FIELDS,
    Effect.SWAP: ("optional", "quick", "target"),
    HandEffect.DRAW: ("optional", "amount", "target"),
    HandEffect.DISCARD: ("optional", "amount", "target", "filter", "at_random"),
}
BELELEUS = (Target.OWN, Target.OPPONENT, Target.ANY)
COUNTED_KINDS = (ChallengeKind.TOIL, ChallengeKind.ENDURANCE, ChallengeKind.COMBAT)

FIELD_ONLY_EFFECTS = frozenset({Effect.FATED_BURDEN, Effect.PERSISTENCE, Effect.PARTNERSHIP})
# These fire as a card enters play, in the order listed on it. A Challenge's effect is one of them.
ENTRY_EFFECTS = frozenset(Effect) - FIELD_ONLY_EFFECTS - {Effect.PROTECTION}


def effects_for(category: Category) -> tuple[Effect, ...]:
    """The effects that a card of this category may bear."""
    if category is Category.CHALLENGE:
        return tuple(effect for effect in Effect if effect in ENTRY_EFFECTS)
    if category is Category.LORE:
        return tuple(effect for effect in Effect if effect not in FIELD_ONLY_EFFECTS)
    return tuple(Effect)


def all_effects_for(category: Category) -> tuple[Effect | HandEffect, ...]:
    """`effects_for`, and those with no icon."""
    return (*effects_for(category), *(HandEffect if category is Category.CHALLENGE else ()))


def amount_range(effect: str) -> range:
    return range(2 if effect == Effect.PARTNERSHIP else 1, MAX_AMOUNT + 1)


@dataclass(frozen=True, slots=True)
class Condition:
    kind: ConditionKind
    filter: CardFilter = ANY_CARD
    amount: int = 1


CONDITION_FIELDS: Mapping[ConditionKind, tuple[str, ...]] = {
    ConditionKind.ONLY: ("filter",),
    ConditionKind.EXCEPT: ("filter",),
    ConditionKind.AT_LEAST: ("filter", "amount"),
    ConditionKind.AT_MOST: ("filter", "amount"),
}


@dataclass(frozen=True, slots=True)
class Challenge:
    kind: ChallengeKind
    target: int | None = None  # STR in a Combat, HP in an Endurance
    elements: tuple[Element, ...] = ()  # a Toil's price, one entry per card
    task: Task | None = None
    condition: Condition | None = None
    effect: Ability | None = None  # never quick
    trigger: Trigger = Trigger.REVEAL  # matters only with an effect


# The one field that says what each kind asks for. Any kind may add a condition and an effect.
GOAL_FIELD: Mapping[ChallengeKind, str] = {
    ChallengeKind.TRICKERY: "task",
    ChallengeKind.TOIL: "elements",
    ChallengeKind.ENDURANCE: "target",
    ChallengeKind.COMBAT: "target",
}

MAX_AMOUNT = 5
MAX_ABILITIES = 3
MAX_ATTRIBUTE = 99  # STR and HP, from 0
MAX_TARGET = 99  # from 1
MAX_TOIL_ELEMENTS = 10
MAX_NAME_LENGTH = 60  # also a slug, an artist and another spelling
MAX_PATH_LENGTH = 200
MAX_NOTE_LENGTH = 500
MAX_ALIASES = 10  # other spellings, and other paths
MAX_CATALOGUE_CARDS = 1000


@dataclass(frozen=True, slots=True)
class Card:
    """Folk and Wonders have an element, STR and HP. Only a Challenge has `challenge`."""

    slug: str
    name: str
    category: Category
    element: Element | None = None
    master: bool = False
    strength: int | None = None
    health: int | None = None
    abilities: tuple[Ability, ...] = ()
    challenge: Challenge | None = None
    other_spellings: tuple[str, ...] = ()
    official_path: str = ""  # on the publisher's site: a slug or "?p=N"
    other_paths: tuple[str, ...] = ()  # further addresses of that page
    artist: str = ""
    note: str = ""  # printed wording that no record can express; the engine does not play it
    # Those of `value_fields` that are ours, not the box's; then "icons" until those are confirmed.
    provisional: tuple[str, ...] = ()
    unplayed_icons: tuple[Effect, ...] = ()  # printed, with an effect that no record can express
    printed_text: str = ""  # the card's own wording, shown in place of the generated rules text

    @property
    def effects(self) -> tuple[Ability, ...]:
        """What the engine plays: the abilities, or a Challenge's added effect."""
        if self.challenge and self.challenge.effect:
            return (self.challenge.effect,)
        return self.abilities

    @property
    def effects_field(self) -> str:
        """Which of `value_fields` holds the details of `effects`."""
        return "effect" if self.category is Category.CHALLENGE else "abilities"

    @property
    def icons(self) -> tuple[Effect, ...]:
        """Effect icons in printed order, a Challenge's included, then those that are not played."""
        played = (each.effect for each in self.effects if isinstance(each.effect, Effect))
        return tuple(dict.fromkeys((*played, *self.unplayed_icons)))

    @property
    def challenge_kind(self) -> ChallengeKind | None:
        return self.challenge.kind if self.challenge else None

    @property
    def is_normal(self) -> bool:
        return self.category is not Category.CHALLENGE and not (
            self.abilities or self.unplayed_icons
        )

    @property
    def is_quick(self) -> bool:
        return any(ability.quick for ability in self.abilities)

    @property
    def stays_on_field(self) -> bool:
        return self.category in (Category.FOLK, Category.WONDER)

    @property
    def value_fields(self) -> tuple[str, ...]:
        """The fields of this card that are either confirmed or provisional."""
        if self.challenge:
            return ("challenge_kind", GOAL_FIELD[self.challenge.kind], "condition", "effect")
        if self.category is Category.LORE:
            return ("category", "abilities")
        return ("category", "element", "master", "strength", "health", "abilities")

    def ability(self, effect: Effect) -> Ability | None:
        for ability in self.abilities:
            if ability.effect is effect:
                return ability
        return None


class Catalogue(Mapping[str, Card]):
    """One immutable revision of every card, by slug, in box order.

    `own_values` names what one player laid over that revision, and `own_digest` stands for them
    in a cache's key (see `cards.own_values`). The cards already hold those values.
    """

    __slots__ = ("__weakref__", "_cards", "own_digest", "own_values", "revision")

    def __init__(
        self,
        cards: Iterable[Card],
        revision: int = 1,
        own_values: Mapping[str, Mapping[str, Any]] | None = None,
        own_digest: str = "",
    ) -> None:
        self._cards = {card.slug: card for card in cards}
        self.revision = revision
        self.own_values = own_values or {}
        self.own_digest = own_digest

    def __getitem__(self, slug: str) -> Card:
        return self._cards[slug]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __hash__(self) -> int:
        # Mapping compares by content; hashing the size alone keeps cache look-ups cheap.
        return hash((self.revision, self.own_digest, len(self._cards)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Catalogue):
            return NotImplemented
        same_source = (self.revision, self.own_digest) == (other.revision, other.own_digest)
        return self is other or (same_source and self._cards == other._cards)

    def __repr__(self) -> str:
        return f"<Catalogue revision {self.revision}, {len(self)} cards>"
