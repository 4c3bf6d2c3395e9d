import json

import pytest

from cards.phrases import RefusalError
from companion.games import IllegalAction, events_for, hint, load_game, new_bot, new_game


def refusal(call, *arguments, **options):
    with pytest.raises(RefusalError) as caught:
        call(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("game", "options", "at_fault"),
    [
        ("chess", {}, "game"),
        (["pindua"], {}, "game"),
        ("pindua", {"players": 1}, "players"),
        ("pindua", {"players": 7}, "players"),
        ("pindua", {"players": "2"}, "players"),
        ("pindua", {"first_seat": 2}, "first_seat"),
        ("pindua", {"match_to": True}, "match_to"),
        ("pindua", {"die": ["bell"]}, "die"),
        ("pindua", {"seed": 1.5}, "seed"),
        ("pindua", {"seed": 2**300}, "seed"),
        ("pinpon", {"players": 0}, "players"),
        ("pinpon", {"players": 5}, "players"),
        ("pinpon", {"mode": "teams"}, "mode"),
        ("pinpon", {"die": []}, "die"),
        ("pinpon", {"die": [["red"]]}, "die"),
        ("pinpon", {"die": ["red"]}, "die"),
        ("pinpon", {"cars": ["red"] * 11}, "cars"),
        ("pinpon", {"cars": [["red", "red"]] * 12}, "cars"),
        ("pinpon", {"cars": [[{}]] * 12}, "cars"),
    ],
)
def test_a_bad_option_is_refused_by_name(game, options, at_fault):
    assert refusal(new_game, game, **options).details == {"option": at_fault}


def test_an_unknown_bot_is_refused_with_the_choices():
    assert "random, steady, strong" in str(refusal(new_bot, "pindua", "genius"))


def test_games_without_a_seed_get_different_long_ones():
    seeds = {new_game("pindua").chance.seed for _ in range(3)}
    assert len(seeds) == 3
    assert min(seeds) > 2**90


@pytest.mark.parametrize("saved", ["", "[]", "{}", b"\xff", "[" * 100_000, 7, '{"game": []}'])
def test_what_is_not_a_save_is_refused(saved):
    assert refusal(load_game, saved).code == "damaged_save"


def test_a_save_from_other_rules_is_refused():
    record = {**new_game("pindua").to_record(), "rules_version": 99}
    assert refusal(load_game, record).code == "other_rules_version"


@pytest.mark.parametrize("name", ["pindua", "pinpon"])
def test_each_part_of_a_save_is_checked(name):
    game = new_game(name, seed=3)
    game.apply(game.legal_actions()[0])
    record = game.to_record()
    assert load_game(json.dumps(record)).to_record() == record
    for part in record.keys() - {"rules_version"}:
        without = {key: value for key, value in record.items() if key != part}
        assert refusal(load_game, without).code == "damaged_save", part
        for wrong in ("nonsense", -1, 1.5, [[]], {"a": 1}):
            assert refusal(load_game, {**record, part: wrong}).code == "damaged_save", part


def test_a_save_with_a_doubled_card_or_unearned_points_is_refused():
    record = new_game("pindua", seed=3).to_record()
    doubled = {**record, "hands": record["shared"][:2]}
    assert "(cards)" in str(refusal(load_game, doubled))
    assert "(scores)" in str(refusal(load_game, {**record, "scores": [5, 0]}))


def test_a_save_that_should_have_ended_is_refused():
    record = new_game("pinpon", seed=3).to_record()
    open_road = [{**card, "open": True} for card in record["road"]]
    assert refusal(load_game, {**record, "fire": 7}).code == "damaged_save"
    assert refusal(load_game, {**record, "road": open_road}).code == "damaged_save"


@pytest.mark.parametrize("name", ["pindua", "pinpon"])
def test_a_conceded_game_takes_nothing_more(name):
    game = new_game(name, seed=1)
    action = game.legal_actions()[0]
    assert refusal(game.concede, 2).code == "no_such_seat"
    assert events_for(None, game.concede(1))[0] == {"type": "conceded", "seat": 1}
    assert (game.to_act, game.legal_actions(), hint(game)) == (None, [], None)
    assert load_game(game.to_json()).result == game.result
    assert str(game.why_not(action)) == "The game is over."
    with pytest.raises(IllegalAction):
        game.concede(0)
