"""Decks whose verdict turns on a few unconfirmed values."""

from collections import Counter
from itertools import cycle, islice

from cards.definitions import Catalogue, ChallengeKind, Effect
from decks import rules
from tests.support.made_up_cards import challenge, folk

UNSURE_ICONS = ("icons", "abilities")
# Search stands for all the other icons: of those, the decks below hold it most often.
ICONS = (Effect.SWAP, Effect.PAUSE, Effect.SEARCH)
ICON_SETS = [(), *((icon,) for icon in ICONS), ICONS[:2]]


def random_case(chance):
    """A deck of the right size whose limits are all near their bounds, and its few cards."""
    cards, deck = [], {}

    def hold(card, copies):
        cards.append(card)
        deck[card.slug] = copies

    for effect in ICONS[:2]:
        hold(folk(f"sure-{effect}", effect), chance.randint(0, 3))
    hold(folk("master", master=True), chance.randint(0, 1))
    hold(folk("normal-a"), 3)
    hold(folk("normal-b"), chance.randint(0, 3))
    kinds = Counter(dict.fromkeys(ChallengeKind, 3)) + Counter(
        chance.choices([*ChallengeKind], k=2)
    )
    for number in range(chance.randint(1, 3)):
        slug, copies = f"unsure-{number}", chance.choice([1, 1, 2, 3])
        if chance.random() < 0.5:
            hold(folk(slug, *chance.choice(ICON_SETS), provisional=UNSURE_ICONS), copies)
        elif chance.random() < 0.5:
            unsure = chance.choice([("master",), ("element",), ("master", "element")])
            hold(folk(slug, master=chance.random() < 0.8, provisional=unsure), copies)
        else:
            kinds.subtract(chance.sample(list(kinds.elements()), copies))
            kind = chance.choice([*ChallengeKind])
            hold(challenge(slug, kind, provisional=("challenge_kind",)), copies)
    others = [effect for effect in Effect if effect not in ICONS[:2]]
    fillers = cycle(folk(f"{effect}-{letter}", effect) for letter in "ab" for effect in others)
    room = rules.DECK_SIZE - rules.sizes(deck, Catalogue(cards))[0]
    for card, copies in Counter(islice(fillers, room)).items():
        hold(card, copies)
    for kind, copies in kinds.items():
        hold(challenge(kind.value, kind), copies)
    return {slug: copies for slug, copies in deck.items() if copies}, cards
