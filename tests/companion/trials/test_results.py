from collections import Counter

import pytest

from cards.bundled import bundled_catalogue
from companion.games.simulation import mean_and_margin
from companion.trials import results
from companion.trials.results import Results, match_between, play_slice
from companion.trials.wording import conclusion
from decks.services.gallery import site_decks
from decks.starter import starter_deck


def test_each_deck_follows_its_bot_from_seat_to_seat(db):
    own, box = site_decks()[0].cards, bundled_catalogue()
    match = match_between([own, starter_deck()], box)
    for number in (0, 1):
        for seed in range(4):
            hand = match.start(seed, number).view(number)["seats"][number]["hand"]
            assert {card["slug"] for card in hand} <= set(own)


def test_a_slice_ends_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(results, "SLICE_SECONDS", 0)
    assert play_slice([starter_deck()], range(400), bundled_catalogue()).played == 1


def test_solo_wins_are_counted_by_turn(monkeypatch):
    monkeypatch.setattr(results, "SLICE_SECONDS", 600)
    solo = play_slice([starter_deck()], range(30), bundled_catalogue())
    assert 0 < solo.wins == solo.winning_turns.total() < solo.played == 30
    assert set(solo.winning_turns) <= set(range(1, 8))
    assert solo.draws == 0


def test_a_trial_stops_at_its_allowance_of_time():
    assert not Results(played=1, cpu_seconds=59).is_final
    assert Results(played=1, cpu_seconds=60).is_final


def test_the_margin_of_a_mean_waits_for_enough_games():
    assert mean_and_margin(Counter({4: 1, 6: 1})) == (5, None)
    assert mean_and_margin(Counter({4: 50, 6: 50})) == (5, pytest.approx(0.197, abs=0.001))


@pytest.mark.parametrize(
    ("wins", "draws", "said"),
    [
        (230, 0, "This deck"),
        (215, 0, "Too close"),
        (170, 0, "The other deck"),
        (100, 200, "Too close"),
        (0, 400, "Too close"),
    ],
)
def test_a_lead_is_claimed_only_beyond_the_margin(wins, draws, said):
    assert conclusion(Results(400, wins, draws)).startswith(said)
