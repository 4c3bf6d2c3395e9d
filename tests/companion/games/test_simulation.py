import pytest

from companion.games import simulation
from companion.games.simulation import Match, Tally, wilson_interval


def report(match):
    return Tally(match).count(match.outcomes()).to_record()


def test_the_interval_matches_published_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_seats_rotate():
    result = report(Match("pindua", ("steady", "random"), 10, seed=1))
    assert (result["wins"], result["first_seat_wins"]) == ([10, 0], 5)


def test_a_win_shared_by_rivals_is_a_draw():
    result = report(Match("pindua", ("steady", "steady"), 60, seed=1))
    assert result["draws"] > 0
    assert sum(result["wins"]) + result["draws"] == 60


def test_partners_win_and_lose_together():
    result = report(Match("pinpon", ("random", "steady"), 30, seed=1))
    assert result["wins"] == [30 - result["losses"]] * 2
    assert result["losses"] > result["draws"] == 0


def test_a_game_past_the_limit_is_a_draw(monkeypatch):
    monkeypatch.setattr(simulation, "ACTION_LIMIT", 3)
    result = report(Match("pinpon", ("random",), 4, seed=1))
    assert (result["draws"], result["endings"]) == (4, {"action_limit": 4})


def test_a_team_of_two_bots_wins_for_both():
    result = report(Match("poranduba", ("steady", "random") * 2, 2, seed=1, mode="teams"))
    first, second, third, fourth = result["wins"]
    assert (first + second, result["draws"]) == (2, 0)
    assert (first, second) == (third, fourth)
