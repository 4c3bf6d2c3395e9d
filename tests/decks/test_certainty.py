"""Whether a verdict is certain, against trying every value that unconfirmed cards could have."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

from cards.definitions import Ability, Catalogue, ChallengeKind, Effect, Element
from decks import rules
from decks.rules import Standing
from decks.verdict import judge
from tests.support.borderline_decks import ICON_SETS, UNSURE_ICONS, random_case
from tests.support.made_up_cards import CARDS, deck_with, folk


def with_cards(*cards):
    return Catalogue([*CARDS.values(), *cards])


def possibilities(card):
    """Every card that this one could turn out to be."""
    options = [{}]
    if "icons" in card.provisional:
        options = [{"abilities": tuple(map(Ability, icons))} for icons in ICON_SETS]
    if "master" in card.provisional:
        options = [option | {"master": is_one} for option in options for is_one in (True, False)]
    if "element" in card.provisional:
        options = [option | {"element": element} for option in options for element in Element]
    if "challenge_kind" in card.provisional:
        options = [{"challenge": replace(card.challenge, kind=kind)} for kind in ChallengeKind]
    return [replace(card, provisional=(), **option) for option in options]


def test_certainty_agrees_with_brute_force():
    chance, standings = random.Random(12), Counter()
    for _ in range(90):
        deck, cards = random_case(chance)
        verdict = judge(deck, Catalogue(cards))
        broken = {
            world: {(c.code, c.subject) for c in rules.problems(deck, Catalogue(world, number))}
            for number, world in enumerate(product(*map(possibilities, cards)))
        }
        outcomes = {not faults for faults in broken.values()}
        assert verdict.certain == (len(outcomes) == 1), deck
        assert verdict.playable == (True in outcomes) == rules.is_playable(deck, Catalogue(cards))
        for problem in verdict.problems:
            always = all((problem.code, problem.subject) in faults for faults in broken.values())
            assert problem.certain == always, (deck, problem)

        once_checked = {}
        for world, faults in broken.items():
            checked = tuple(card for card in world if card.slug in verdict.rests_on)
            assert once_checked.setdefault(checked, not faults) == (not faults), deck
        assert set(verdict.rests_on) <= {card.slug for card in cards if card.provisional}
        standings[verdict.standing] += 1
    assert min(standings[standing] for standing in Standing) >= 5, standings


def test_a_limit_is_certain_up_to_five_possible_copies_and_from_six_confirmed():
    catalogue = with_cards(folk("guess", Effect.SWAP, provisional=UNSURE_ICONS))
    expected = {
        (3, 0, 2): Standing.LEGAL,
        (3, 0, 3): Standing.MAY_NOT_BE_LEGAL,
        (3, 3, 1): Standing.NOT_LEGAL,
    }
    for (first, second, guessed), standing in expected.items():
        deck = deck_with({"swap-a": first, "swap-b": second, "guess": guessed})
        assert judge(deck, catalogue).standing is standing
    verdict = judge(deck_with({"pause-a": 3, "guess": 3}), catalogue)
    assert (verdict.standing, verdict.rests_on) == (Standing.LEGAL_AS_FAR_AS_KNOWN, ("guess",))


def test_cards_with_most_copies_are_checked_first_and_then_those_at_fault():
    guesses = {"a": (), "b": (Effect.SWAP,), "c": (), "d": (Effect.SWAP,)}
    catalogue = with_cards(*(folk(s, *i, provisional=UNSURE_ICONS) for s, i in guesses.items()))
    deck = deck_with({"swap-a": 2, "a": 1, "b": 1, "c": 3, "d": 3})
    assert judge(deck, catalogue).rests_on == ("d", "c", "b", "a")


def test_a_deck_of_the_wrong_size_or_with_an_unknown_card_is_certainly_not_legal():
    catalogue = with_cards(folk("guess", Effect.SWAP, provisional=UNSURE_ICONS))
    chosen = {"swap-a": 3, "guess": 3}
    for deck in (deck_with(chosen, size=39), deck_with(chosen) | {"stranger": 1}):
        verdict = judge(deck, catalogue).to_json()
        assert (verdict["standing"], verdict["rests_on"]) == ("not_legal", [])
        assert not rules.is_playable(deck, catalogue)
