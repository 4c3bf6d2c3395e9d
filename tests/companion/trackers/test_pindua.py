import pytest

from cards.phrases import RefusalError
from tests.companion.trackers.tapping import Tracked


def test_cards_score_by_their_suns():
    game = Tracked("pindua", 3)
    game.tap("score", player=0, suns=3)
    game.tap("score", player=1, suns=4)
    assert game.tap("score", player=2, suns=5) == "Caio scored 4 points, with 5 suns"
    assert (game.view["scores"], game.view["cards_left"]) == ([1, 2, 4], 23)
    assert game.view["cards"][1] == {"3": 0, "4": 1, "5": 0}


@pytest.mark.parametrize("fields", [{"suns": 2}, {"suns": 6}, {"suns": "4"}, {"player": 2}])
def test_a_bad_score_is_refused(fields):
    assert (
        Tracked("pindua").refused("score", **{"player": 0, "suns": 3, **fields}) == "invalid_field"
    )


@pytest.mark.parametrize("players", [1, 7])
def test_it_is_for_two_to_six(players):
    with pytest.raises(RefusalError, match="2 to 6"):
        Tracked("pindua", players)


def test_a_tie_shares_the_win():
    game = Tracked("pindua", 3)
    game.tap("score", times=2, player=0, suns=3)
    game.tap("score", player=2, suns=4)
    game.tap("finish")
    assert game.winners == [0, 2]


def test_more_cards_than_the_pile_holds_warn_and_still_count():
    game = Tracked("pindua")
    game.tap("score", times=2, player=0, suns=5)
    assert game.view["warnings"] == []
    game.tap("score", player=1, suns=5)
    assert game.view["warnings"] == [{"code": "too_many_cards", "suns": 5, "found": 3, "limit": 2}]
    assert game.view["scores"] == [8, 4]


def test_the_round_is_over_at_the_card_that_cannot_be_replaced():
    game = Tracked("pindua", 6)
    game.tap("score", times=23, player=0, suns=3)
    assert (game.view["cards_left"], game.view["round_over"]) == (0, False)
    game.tap("score", player=0, suns=3)
    assert (game.view["cards_left"], game.view["round_over"], game.winners) == (0, True, None)


def test_rounds_go_on_to_thirty_two():
    game = Tracked("pindua", match_to=32)
    game.tap("score", times=15, player=1, suns=4)
    assert game.tap("end_round") == "Round 1 ended"
    assert (game.view["round"], game.view["cards_left"], game.view["scores"]) == (2, 27, [0, 30])
    assert game.refused("end_round") == "empty_round"
    game.tap("score", player=1, suns=4)
    assert game.winners is None
    game.tap("end_round")
    assert game.winners == [1]


def test_an_option_set_to_none_is_left_out():
    assert Tracked("pindua", die=None, mode=None, match_to=32).setup.options == {"match_to": 32}
