import pytest

from cards.phrases import RefusalError
from tests.companion.trackers.tapping import Tracked


def test_standard_is_won_at_three_challenges():
    game = Tracked("poranduba")
    game.tap("challenge_won", times=2, player=1)
    assert game.tap("end_turn") == "Ana ended turn 1"
    assert (game.view["won"], game.view["turn"], game.winners) == ([0, 2], 2, None)
    game.tap("challenge_won", player=1)
    assert (game.winners, game.view["solo_score"]) == ([1], None)


def test_teams_alternate_and_win_together_at_five():
    game, order = Tracked("poranduba", 4, mode="teams", first_seat=3), []
    for _ in range(5):
        order.append(game.view["active_player"])
        game.tap("end_turn")
    game.tap("challenge_won", times=4, player=0)
    assert (order, game.winners) == ([3, 0, 1, 2, 3], None)
    game.tap("challenge_won", player=2)
    assert (game.view["won"], game.winners) == ([5, 0], [0, 2])


@pytest.mark.parametrize(("turn", "score"), [(3, 3), (4, 2), (5, 2), (6, 1), (7, 1)])
def test_solo_scores_by_the_turn(turn, score):
    game = Tracked("poranduba", 1, mode="solo")
    game.tap("end_turn", times=turn - 1)
    assert game.view["solo_score"] is None
    game.tap("challenge_won", times=3, player=0)
    assert (game.view["solo_score"], game.winners) == (score, [0])


def test_solo_is_lost_when_turn_seven_ends():
    game = Tracked("poranduba", 1)
    game.tap("end_turn", times=7)
    assert (game.view["solo_score"], game.winners) == (0, [])


@pytest.mark.parametrize(("won_by", "winners"), [([1], [1]), ([0, 1], [])])
def test_finishing_early_goes_by_challenges(won_by, winners):
    game = Tracked("poranduba")
    for player in won_by:
        game.tap("challenge_won", player=player)
    game.tap("finish")
    assert game.winners == winners


def test_the_turn_can_be_given_to_whoever_has_it():
    game = Tracked("poranduba", 4)
    game.tap("end_turn")
    game.tap("set_active", player=0)
    assert (game.view["turn"], game.view["active_player"]) == (2, 0)


def test_a_pause_lasts_to_the_end_of_its_targets_next_turn():
    game = Tracked("poranduba")
    game.tap("pause", player=1)
    game.tap("end_turn")
    assert game.view["paused"] == [False, True]
    game.tap("end_turn")
    assert game.view["paused"] == [False, False]


@pytest.mark.parametrize(
    ("players", "options"),
    [(3, {}), (2, {"mode": "solo"}), (2, {"mode": []}), (2, {"deck_of_seat": [0]}), (2, {"x": 1})],
)
def test_bad_options_are_refused(players, options):
    with pytest.raises(RefusalError):
        Tracked("poranduba", players, **options)


def test_a_tracker_takes_the_options_of_a_played_game():
    game = Tracked("poranduba", decks=[{"boitata": 3}], deck_of_seat=[0, 0], match_to=None)
    assert game.setup.options == {"mode": "standard", "first_seat": 0, "deck_of_seat": [0, 0]}
