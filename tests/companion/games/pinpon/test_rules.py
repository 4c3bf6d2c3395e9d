from collections import Counter

import pytest

from companion.games import IllegalAction, new_game
from companion.games.pinpon.rules import engine_place, reaches_house

ROAD = (("red",), ("blue",), ("red", "blue"), *[("yellow",)] * 9)


def bits(places):
    return sum(1 << place for place in places)


def lay(*faces, cleared=(), fire=1):
    game = new_game("pinpon", players=3, seed=1)
    game.faces, game.cars, game.cleared, game.fire = faces, ROAD, bits(cleared), fire
    return game


def refused(game, action):
    before = game.to_json()
    with pytest.raises(IllegalAction) as caught:
        game.apply(action)
    assert game.to_json() == before
    return caught.value.code


def test_setup_is_a_full_road_and_one_flame():
    view = new_game("pinpon", seed=1).view(None)
    assert [card["open"] for card in view["road"]] == [False] * 12
    assert (view["engine"], view["fire"], view["die"]) == (-1, 1, None)
    assert view["road"] != new_game("pinpon", seed=2).view(None)["road"]


def test_the_default_box_is_marked_provisional():
    view = new_game("pinpon", seed=1).view(None)
    assert Counter(view["faces"]) == {"red": 1, "yellow": 1, "blue": 1, "bell": 1, "flame": 2}
    cars = Counter(tuple(card["colours"]) for card in view["road"])
    assert sorted((len(car), count) for car, count in cars.items()) == [(1, 3)] * 3 + [(2, 1)] * 3
    assert view["provisional"]


@pytest.mark.parametrize("half", [{"die": ["red", "bell", "flame"]}, {"cars": ["red"] * 12}])
def test_a_box_set_only_in_part_is_still_provisional(half):
    assert new_game("pinpon", **half).view(None)["provisional"]


def test_the_die_and_the_cars_can_be_set():
    view = new_game("pinpon", die=["green", "flame"], cars=["green"] * 12).view(0)
    assert (view["faces"], view["road"][0]["colours"]) == (["green", "flame"], ["green"])
    assert not view["provisional"]


@pytest.mark.parametrize(("colour", "plain"), [("red", "clear:0"), ("blue", "clear:1")])
def test_a_colour_turns_a_car_of_that_colour_or_a_two_tone_one(colour, plain):
    game = lay(colour)
    game.apply("roll")
    assert game.legal_actions() == [plain, "clear:2"]
    assert refused(game, "clear:3") == "wrong_colour"


def test_the_bell_turns_any_car():
    game = lay("bell", cleared=[4])
    game.apply("roll")
    assert len(game.legal_actions()) == 11
    assert refused(game, "clear:4") == "already_open"


def test_a_flame_adds_fire_and_ends_the_turn():
    game = lay("flame")
    game.apply("roll")
    assert (game.fire, game.to_act, game.legal_actions()) == (2, 1, ["roll"])


def test_a_turn_is_one_roll_and_one_car():
    game = lay("bell")
    assert refused(game, "clear:0") == "roll_first"
    game.apply("roll")
    assert (refused(game, "roll"), refused(game, "clear:12")) == ("turn_a_car", "unknown_action")
    game.apply("clear:0")
    assert game.to_act == 1


def test_a_colour_with_no_car_left_is_rolled_again():
    game = lay(*["red"] * 19, "blue", cleared=[0, 2])
    rolls = [(event.data["face"], event.data["again"]) for event in game.apply("roll")]
    assert set(rolls[:-1]) == {("red", True)}
    assert (rolls[-1], game.to_act, game.legal_actions()) == (("blue", False), 0, ["clear:1"])


@pytest.mark.parametrize(
    ("cleared", "engine"),
    [([0], 0), ([1], 1), ([2], -1), ([0, 2, 4], 4), ([0, 2, 3, 5], 5), ([0, 3], 0), ([1, 4, 5], 1)],
)
def test_the_engine_changes_lanes_but_never_jumps(cleared, engine):
    assert engine_place(bits(cleared)) == engine


def test_the_engine_goes_as_far_as_it_can():
    game = lay("bell", cleared=[3, 5, 6, 9])
    game.apply("roll")
    assert game.apply("clear:1")[-1].data == {"from": -1, "to": 6}


def test_the_house_touches_the_last_two_cards():
    assert reaches_house(bits(range(0, 12, 2)))
    assert reaches_house(bits(range(1, 12, 2)))
    assert not reaches_house(bits(range(10)))


def test_everyone_wins_when_the_engine_arrives():
    game = lay("bell", cleared=[0, 2, 4, 8, 10], fire=6)
    game.apply("roll")
    game.apply("clear:6")
    assert (game.result.winners, game.view(0)["outcome"]) == ((0, 1, 2), "won")


def test_everyone_loses_at_the_seventh_flame():
    game = lay("flame", fire=5)
    game.apply("roll")
    assert game.result is None
    game.apply("roll")
    assert (game.fire, game.result.winners, game.view(0)["outcome"]) == (7, (), "lost")


def test_one_may_play_alone():
    game = new_game("pinpon", players=1, die=["flame"])
    game.apply("roll")
    assert game.to_act == 0
