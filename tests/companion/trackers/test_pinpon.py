import pytest

from tests.companion.trackers.tapping import Tracked


def mirrored(die):
    game = Tracked("pinpon", die=die)
    game.tap("lay_car", times=11, colours=["red"])
    assert game.refused("turn_car", place=0) == "road_incomplete"
    assert game.tap("lay_car", colours=["red", "blue"]) == "Added to the road: red and blue car"
    return game


def test_the_fire_grows_from_one_and_is_lost_at_seven():
    game = Tracked("pinpon")
    game.tap("flame", times=5)
    assert (game.view["fire"], game.view["outcome"]) == (6, None)
    game.tap("flame")
    assert (game.view["fire"], game.view["outcome"], game.winners) == (7, "lost", [])


def test_everyone_wins_when_the_engine_arrives():
    game = Tracked("pinpon", 3)
    game.tap("arrive")
    assert (game.view["outcome"], game.winners) == ("won", [0, 1, 2])


def test_only_a_rolled_flame_adds_fire():
    game = Tracked("pinpon", die=["flame"])
    assert game.tap("roll") == "The die showed: flame"
    assert (game.view["die"], game.view["fire"]) == ("flame", 2)
    assert game.refused("roll", face="bell") == "invalid_field"
    game = Tracked("pinpon")
    game.tap("roll", face="bell")
    assert (game.view["die"], game.view["fire"], game.view["chance"]) == ("bell", 1, None)


def test_a_mirrored_road_moves_the_engine_and_wins_by_the_rules():
    game = mirrored(["red", "flame"])
    for place in (0, 2, 4, 8, 10):
        game.tap("turn_car", place=place)
    assert (game.view["engine"], game.winners) == (4, None)
    assert game.view["chance"] == pytest.approx(1 - 0.5**6)
    assert game.refused("turn_car", place=2) == "already_open"
    game.tap("roll", face="red")
    assert (game.view["best_car"], game.view["chance"]) == (6, 1)
    game.tap("turn_car", place=6)
    assert game.view["outcome"] == "won"


def test_a_roll_marks_its_cars_and_any_car_may_still_be_turned():
    game = mirrored(["blue", "flame", "bell"])
    game.tap("roll", face="blue")
    assert game.view["choices"] == [11]
    game.tap("turn_car", place=0)
    assert (game.view["choices"], game.view["engine"]) == ([], 0)


def test_the_road_has_twelve_cars_and_can_be_put_away():
    game = mirrored(["red", "flame"])
    assert game.refused("lay_car", colours=["red"]) == "road_complete"
    game.tap("remove_road")
    assert (game.view["road"], game.view["chance"]) == ([], None)


def test_a_car_that_would_leave_the_game_without_an_end_is_refused():
    assert Tracked("pinpon", die=["red"]).refused("lay_car", colours=["blue"]) == "bad_option"
