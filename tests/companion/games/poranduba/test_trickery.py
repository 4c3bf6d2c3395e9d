import pytest

from companion.games import events_for
from companion.games.chance import Chance
from tests.companion.games.poranduba.table import (
    lay,
    trickery,
)


def purrinha_round(table, sticks, guesses):
    for action in [*(f"hide:{n}" for n in sticks), *(f"guess:{n}" for n in guesses)]:
        table.do(action)
    return table


@pytest.mark.parametrize(("guesses", "won"), [((3, 4), 1), ((4, 3), 0)])
def test_purrinha_goes_to_whoever_calls_the_total(guesses, won):
    table = purrinha_round(lay(challenges=[trickery("purrinha")]).attempt(), (1, 2), guesses)
    assert (table.won(), table.won(1), table.asking) == (won, 0, (0, "turn"))


def test_purrinha_hides_the_sticks_and_forbids_a_repeated_call():
    tables = [lay(challenges=[trickery("purrinha")]).attempt() for _ in range(2)]
    for sticks, table in enumerate(tables):
        purrinha_round(table, (sticks, 2), (3,))
        assert [table.game.view(seat)["sticks"] for seat in (0, 1, None)] == [sticks, 2, None]
        assert table.refusal("guess:3") == "total_taken"
    assert events_for(1, tables[0].events[-3:]) == events_for(1, tables[1].events[-3:])


def test_purrinha_is_lost_after_three_rounds_with_no_right_call():
    table = lay(challenges=[trickery("purrinha")]).attempt()
    for _ in range(3):
        assert table.asking == (0, "sticks")
        purrinha_round(table, (0, 0), (5, 6))
    assert (table.won(), table.asking) == (0, (0, "turn"))


def test_purrinha_alone_is_played_against_chance():
    table = lay(mode="solo", challenges=[trickery("purrinha")]).attempt()
    opened = purrinha_round(table, (2,), (3,)).told("hands_opened")[0]
    assert (opened["sticks"][0], opened["guesses"][0]) == (2, 3)
    assert opened["guesses"][1] != 3
    assert table.won() == (opened["sticks"][1] == 1)


@pytest.mark.parametrize(("flips", "won"), [([True, False, True], 1), ([False, True, False], 0)])
def test_bafo_is_decided_by_flips(flips, won):
    table = lay(challenges=[trickery("bafo")], coins=flips).attempt()
    assert (table.told("bafo")[0]["flips"], table.won()) == (flips, won)


@pytest.mark.parametrize("task", ["rhyme", "tongue_twister", "riddle", "other"])
@pytest.mark.parametrize(("verdict", "won"), [("accept", 1), ("reject", 0)])
def test_a_spoken_task_is_judged_by_an_opponent(task, verdict, won):
    table = lay(challenges=[trickery(task)]).attempt().do("perform")
    assert table.asking == (1, "judge")
    assert table.do(verdict).won() == won


@pytest.mark.parametrize("mode", ["solo", "standard"])
def test_alone_or_against_bots_a_spoken_task_is_on_honour(mode):
    table = lay(mode=mode, challenges=[trickery("rhyme")])
    if mode == "standard":
        table.game.hand_to_bot(1)
    assert table.attempt().do("perform").game.view(0)["decision"]["on_honour"]
    assert table.do("accept").won() == 1


def test_a_person_who_takes_their_seat_back_judges_again():
    table = lay(challenges=[trickery("rhyme")])
    table.game.hand_to_bot(1)
    table.game.take_from_bot(1)
    assert table.attempt().do("perform").asking == (1, "judge")


def test_a_spoken_task_may_be_left_to_a_coin():
    assert lay(challenges=[trickery("rhyme")], coins=[True]).attempt().do("flip").won() == 1


def test_a_bot_succeeds_at_the_stated_rate():
    game = lay(challenges=[trickery("rhyme")]).game
    game.hand_to_bot(0)
    wins = 0
    for seed in range(1000):
        twin = game.copy()
        twin.chance = Chance(seed)
        wins += any(event.type == "challenge_won" for event in twin.apply("attempt"))
    assert wins / 1000 == pytest.approx(0.5, abs=0.05)
