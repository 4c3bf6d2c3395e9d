"""Cards made for the rules tests, so that correcting a provisional value breaks none of them."""

from cards.definitions import (
    Ability,
    Card,
    Catalogue,
    Category,
    Challenge,
    ChallengeKind,
    Effect,
    Element,
)


def folk(slug, *icons, element=Element.FIRE, **fields):
    abilities = tuple(Ability(icon) for icon in icons)
    fields = {"strength": 1, "health": 1, **fields}
    return Card(slug, slug.title(), Category.FOLK, element, abilities=abilities, **fields)


def challenge(slug, kind, effect=None, **fields):
    details = Challenge(kind, effect=effect and Ability(effect))
    return Card(slug, slug.title(), Category.CHALLENGE, challenge=details, **fields)


PLAIN = [folk(f"plain-{letter}") for letter in "abcdefghijklmn"]
BEARERS = [folk(f"{effect}-{letter}", effect) for effect in Effect for letter in "ab"]
MASTERS = [
    folk(f"{element}-master-{letter}", element=element, master=True)
    for element in Element
    for letter in "ab"
]
CHALLENGES = [challenge(kind.value, kind) for kind in ChallengeKind]
ODD_ONES = [
    folk("two-icons", Effect.SWAP, Effect.PAUSE),
    folk("unsure", Effect.SWAP, provisional=("icons", "abilities")),
    folk("unsure-strength", provisional=("strength", "category")),
    challenge("swapping-toil", ChallengeKind.TOIL, Effect.SWAP),
]
CARDS = Catalogue([*PLAIN, *BEARERS, *MASTERS, *CHALLENGES, *ODD_ONES])
LEGAL_CHALLENGES = {"trickery": 3, "toil": 3, "endurance": 4, "combat": 4}


def deck_with(chosen, *, size=40, filler=PLAIN, challenges=LEGAL_CHALLENGES):
    """The chosen Poranduba cards, topped up to `size` in threes."""
    deck = dict(chosen)
    for card in filler:
        if copies := min(3, size - sum(deck.values())):
            deck.setdefault(card.slug, copies)
    assert sum(deck.values()) == size
    return deck | challenges
