from cards.definitions import Ability, Card, Category, Challenge, ChallengeKind, Effect, Element

WONDER = Card(
    "curupira",
    "Curupira",
    Category.WONDER,
    Element.EARTH,
    strength=4,
    health=7,
    abilities=(Ability(Effect.SWAP, quick=True),),
    provisional=("strength",),
)
TOIL = Card(
    "mutirao",
    "Mutirão",
    Category.CHALLENGE,
    challenge=Challenge(ChallengeKind.TOIL, elements=(Element.FIRE, Element.WIND, Element.FIRE)),
)
CROWDED = Card(
    "crowded",
    "W" * 60,
    Category.FOLK,
    Element.NIGHT,
    master=True,
    strength=99,
    health=99,
    abilities=tuple(
        Ability(effect, quick=True) for effect in (Effect.SEARCH, Effect.RESCUE, Effect.PAUSE)
    ),
    note="word " * 100,
    provisional=("strength", "health", "abilities"),
)
UNFINISHED = [
    Card("", "", Category.FOLK),
    Card("a/b \ud800", "No address", Category.LORE),
    Card("x", "No kind", Category.CHALLENGE),
    *(
        Card("x", "No goal", Category.CHALLENGE, challenge=Challenge(kind))
        for kind in ChallengeKind
    ),
]
