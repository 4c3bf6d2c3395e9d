from functools import cache
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue, ChallengeKind, Effect, Element
from decks import rules
from decks.repair import repair
from tests.support.made_up_cards import CARDS, LEGAL_CHALLENGES, challenge, deck_with, folk

# Thirty-three cards are held fixed, which leaves few enough decks to try every one.
FIXED = [folk(f"fixed-{effect}", effect) for effect in Effect if effect is not Effect.SWAP]
FREE = [
    folk("plain"),
    folk("other-plain"),
    folk("master", master=True),
    folk("swapping-master", Effect.SWAP, master=True),
    folk("swap", Effect.SWAP),
    folk("swap-and-pause", Effect.SWAP, Effect.PAUSE),
]
KINDS = [challenge(kind.value, kind) for kind in ChallengeKind]
SMALL = Catalogue([*FIXED, *FREE, *KINDS])
FIXED_PART = {card.slug: 3 for card in FIXED}
CHOICES = [card.slug for card in (*FREE, *KINDS)]


def every_count(cards, most):
    slugs = [card.slug for card in cards]
    for counts in product(range(most + 1), repeat=len(slugs)):
        yield dict(zip(slugs, counts, strict=True))


@cache
def every_legal_deck():
    mains = [
        FIXED_PART | free
        for free in every_count(FREE, 4)
        if rules.is_legal(FIXED_PART | free | LEGAL_CHALLENGES, SMALL)
    ]
    kinds = [some for some in every_count(KINDS, 6) if rules.is_legal(mains[0] | some, SMALL)]
    return [main | challenges for main in mains for challenges in kinds]


def distance(before, after):
    return sum(abs(before.get(slug, 0) - after.get(slug, 0)) for slug in {*before, *after})


@settings(max_examples=50)
@given(
    free=st.fixed_dictionaries(dict.fromkeys(CHOICES, st.integers(0, 5))),
    pinned=st.sets(st.sampled_from(CHOICES), max_size=2),
    scarce=st.dictionaries(st.sampled_from(CHOICES), st.integers(0, 4), max_size=2),
)
def test_repair_matches_brute_force(free, pinned, scarce):
    deck, owned = FIXED_PART | free, dict.fromkeys(CHOICES, 9) | FIXED_PART | scarce
    allowed = [
        legal
        for legal in every_legal_deck()
        if all(legal[slug] >= deck[slug] for slug in pinned)
        and all(legal[slug] <= owned[slug] for slug in legal)
    ]
    result = repair(deck, SMALL, {*pinned, *FIXED_PART}, owned)
    if not allowed:
        assert result.deck is None
        assert result.clashes
        return
    assert dict.fromkeys(SMALL, 0) | result.deck in allowed
    assert result.changes == distance(deck, result.deck)
    assert result.changes == min(distance(deck, legal) for legal in allowed)


@settings(max_examples=15)
@given(st.dictionaries(st.sampled_from(list(bundled_catalogue())), st.integers(1, 9999)))
def test_any_deck_of_the_box_can_be_repaired(deck):
    assert rules.is_legal(repair(deck, bundled_catalogue()).deck, bundled_catalogue())


def test_a_legal_deck_is_left_alone():
    result = repair(deck_with({}), CARDS)
    assert (result.deck, result.changes) == (deck_with({}), 0)


def test_a_withdrawn_card_is_taken_out():
    result = repair(deck_with({}) | {"gone": 2}, CARDS, pinned={"gone"})
    assert (result.deck, result.changes) == (deck_with({}), 2)


def test_a_tie_goes_to_a_card_already_in_the_deck():
    assert repair(deck_with({}, size=39) | {"plain-a": 2, "plain-n": 1}, CARDS).deck.keys() == (
        deck_with({}).keys()
    )


def test_a_tie_takes_out_a_spare_copy_of_the_odd_element():
    cards = Catalogue([*CARDS.values(), folk("wet", element=Element.WATER)])
    assert repair(deck_with({"wet": 2}, size=41), cards).deck["wet"] == 1


def test_a_deck_built_from_nothing_is_varied_and_mostly_field_cards():
    box = bundled_catalogue()
    deck = repair({}, box).deck
    assert sum(copies for slug, copies in deck.items() if box[slug].stays_on_field) >= 30
    assert sum(rules.is_challenge(box[slug]) for slug in deck) == 14


def clashes(result):
    return [[str(demand.wording) for demand in clash] for clash in result.clashes]


def test_each_clash_names_only_the_limits_that_take_part():
    deck = deck_with({"swap-a": 3, "swap-b": 3, "plain-a": 4})
    assert clashes(repair(deck, CARDS, pinned={"swap-a", "swap-b", "plain-a", "plain-b"})) == [
        ["Copies of Plain-A: at most 3", "Pinned: 4 Plain-A"],
        ["Swap icon: at most 5", "Pinned: 3 Swap-A", "Pinned: 3 Swap-B"],
    ]


def test_a_collection_that_is_too_small_is_named():
    assert clashes(repair({}, CARDS, owned=deck_with({}) | {"toil": 2, "combat": 9})) == [
        ["Toil: at least 3", "Only cards in your collection"]
    ]
