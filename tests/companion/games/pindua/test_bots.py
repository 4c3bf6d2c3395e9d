import pytest

from companion.games import hint, new_bot
from companion.games.pindua.rules import ONE_MOVE_AWAY
from companion.games.simulation import Match, Tally
from tests.companion.games.pindua.test_rules import lay


def played(*bots, games):
    match = Match("pindua", bots, games, seed=1)
    return Tally(match).count(match.outcomes()).to_record()


@pytest.mark.parametrize("level", ["steady", "strong"])
def test_a_bot_takes_the_better_of_two_cards(level):
    game = lay("RYRRR")
    assert new_bot("pindua", level, seed=1).choose(game.view(0), game.legal_actions()) == "flip:1"


@pytest.mark.parametrize(("level", "games"), [("steady", 20), ("strong", 4)])
def test_a_bot_beats_random_play(level, games):
    assert played(level, "random", games=games)["wins"] == [games, 0]


def test_two_careful_bots_do_not_circle_for_ever():
    assert played("steady", "steady", games=40)["endings"] == {"pile_empty": 40}


@pytest.mark.parametrize(
    ("table", "reason"),
    [
        ("RRRRY", "It completes your card, for 4 points."),
        ("RYRYY", "It completes the leftmost shared card, for 1 point."),
    ],
)
def test_a_hint_says_what_it_scores(table, reason):
    advice = hint(lay(table))
    assert (advice.action, str(advice.reason)) == ("flip:4", reason)


def test_a_hint_that_promises_to_guard_the_shared_card_does():
    game = lay("RRYYR")
    game.shared[0] = "YYRRR"
    advice = hint(game)
    game.apply(advice.action)
    assert "out of the next player's reach" in str(advice.reason)
    assert "YYRRR" not in ONE_MOVE_AWAY[game.table]
