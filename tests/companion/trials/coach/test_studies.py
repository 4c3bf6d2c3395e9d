import json
from dataclasses import replace
from random import Random

import pytest

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue, Challenge, ChallengeKind
from companion.trials.coach import search, studies
from companion.trials.coach.games import Rivals, listed
from companion.trials.coach.review import Matchup, Review
from companion.trials.coach.search import Comparison, Stage, SwapSearch
from companion.trials.coach.swaps import Swap, is_allowed
from decks.rules import is_legal
from decks.starter import starter_deck

BOX, STARTER = bundled_catalogue(), starter_deck()
# An Endurance that no field can meet, which a deck holds three times.
WALL = replace(
    BOX["tacaca"],
    slug="wall",
    name="Wall",
    category=BOX["purrinha"].category,
    abilities=(),
    official_path="",
    challenge=Challenge(ChallengeKind.ENDURANCE, target=99),
)
WITH_WALL = Catalogue([*BOX.values(), WALL])
ENDURANCES = [slug for slug in STARTER if BOX[slug].challenge_kind is ChallengeKind.ENDURANCE]
WALLED = {slug: n for slug, n in STARTER.items() if slug not in ENDURANCES[:3]} | {"wall": 3}


def finished(study, deck, catalogue=WITH_WALL):
    """Stored and read back between steps, as a server does."""
    rivals = Rivals([STARTER], catalogue, 1)
    while study.progress < 1:
        study.step(deck, rivals)
        study = studies.from_record(json.loads(json.dumps(studies.to_record(study))))
    return study


def test_a_swap_leaves_the_rest_of_a_deal_as_it_was():
    rivals, swap = Rivals([STARTER], BOX, 1), Swap("boitata", "uirapuru")
    before, after = (
        rivals.deal(cards, 1, 5) for cards in (listed(STARTER), swap.in_place(listed(STARTER)))
    )
    changed = [(a.slug, b.slug) for a, b in zip(before.faces, after.faces, strict=True) if a != b]
    assert changed == [("boitata", "uirapuru")]
    assert (before.decks, before.challenge_decks) == (after.decks, after.challenge_decks)


def test_no_two_stages_share_a_deal():
    rivals = Rivals([STARTER], BOX, 1)
    assert len({rivals.chance(series, n).seed for series in range(5) for n in range(50)}) == 250


def test_the_review_finds_the_challenge_that_stalls_a_deck(monkeypatch):
    monkeypatch.setattr("companion.trials.coach.review.GAMES_A_RIVAL", 30)
    review = finished(Review([Matchup()]), WALLED)
    met = {slug: each for slug, each in review.challenges.items() if each.revealed > 3}
    assert max(met, key=lambda slug: met[slug].turns_a_win) == "wall"
    assert review.played == 30
    assert set(review.challenges) | set(review.cards) <= set(WALLED)
    assert (
        0
        < sum(c.played for c in review.cards.values())
        < sum(c.held for c in review.cards.values())
    )


def test_the_search_takes_out_the_challenge_that_cannot_be_beaten(monkeypatch):
    monkeypatch.setattr(search, "SURVEY_GAMES", 100)
    monkeypatch.setattr(search, "RACERS", 4)
    monkeypatch.setattr(search, "ROUND_ENDS", (10, 25))
    monkeypatch.setattr(search, "CONFIRMING_DEALS", 5)
    found = finished(SwapSearch(), WALLED)
    assert found.pick.out == "wall"
    assert is_legal(found.pick.applied_to(WALLED), WITH_WALL)
    assert found.confirmation.deals == 5


def test_with_one_box_only_the_card_left_in_it_can_come_in():
    found = finished(SwapSearch(dict.fromkeys(BOX, 1)), STARTER, BOX)
    assert (found.pick.into, found.pick.copies, found.owned) == ("purrinha", 1, None)


def test_with_no_spare_card_there_is_no_swap():
    found = finished(SwapSearch(dict(STARTER)), STARTER, BOX)
    assert (found.stage, found.pick) == (Stage.DONE, None)


@pytest.mark.parametrize(
    "swap",
    [
        Swap("boitata", "purrinha"),
        Swap("boitata", "boitata"),
        Swap("boitata", "tacaca", 2),
        Swap("boitata", "mestre-cascudo"),
        Swap("purrinha", "disputa-de-bafo"),
    ],
)
def test_an_illegal_or_impossible_swap_is_not_allowed(swap):
    assert not is_allowed(swap, STARTER, BOX, None)


@pytest.mark.parametrize(("differing", "gain"), [(0.02, 0), (0.2, 0), (0.2, 0.05)])
def test_the_interval_holds_the_true_gain_95_times_in_100(differing, gain):
    chance, runs, above, below = Random(1), 1000, 0, 0
    weights = [(differing - gain) / 2, (differing + gain) / 2, 1 - differing]
    for _ in range(runs):
        deals = chance.choices("ba=", weights, k=300)
        rate = Comparison(300, 0, deals.count("b"), deals.count("a")).gain
        above, below = above + (rate.low > gain), below + (rate.high < gain)
    assert max(above, below) < runs * 0.04
    assert differing < 0.1 or above + below > runs * 0.025
