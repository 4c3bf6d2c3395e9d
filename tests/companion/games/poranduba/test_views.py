import json
import random

from companion.games.poranduba.refusals import explain
from tests.companion.games.poranduba.table import (
    combat,
    condition,
    does,
    endurance,
    folk,
    lay,
    lore,
    seat,
    several,
    toil,
    wonder,
)
from tests.support.conformance import SETUPS


def option(table, verb, *cards):
    options = table.game.view(table.game.to_act)["decision"]["options"]
    return next(option for option in options if option["action"] == table.name(verb, *cards))


def test_a_view_shows_progress_toward_the_challenge():
    field = [folk(does("partnership", amount=2), strength=2), wonder(strength=9), folk(strength=1)]
    table = lay(field=field, challenges=[combat(8, condition=condition("only", category="folk"))])
    progress = table.game.view(None)["seats"][0]["progress"]
    assert (progress["have"], progress["need"], progress["counts"]) == (5, 8, [4, 0, 1])
    assert (progress["ready"], progress["all_or_nothing"]) == (False, True)


def test_an_attempt_comes_with_its_total_and_stakes():
    strong, weak = folk(strength=4), folk(does("persistence"), strength=3)
    table = lay(field=[strong, weak], challenges=[combat(6)])
    attempt = option(table, "attempt", strong, weak)["attempt"]
    assert (attempt["total"], attempt["need"], attempt["certain"]) == (7, 6, False)
    assert attempt["on_loss"] == attempt["persisting"] == [table.ids[weak]]
    all_in = option(table, "all-or-nothing")["attempt"]
    assert (all_in["need"], len(all_in["on_loss"]), all_in["one_on_loss"]) == (3, 2, False)


def test_a_play_comes_with_its_costs():
    member = folk(does("fated_burden"))
    table = lay(seat(field=several(5, wonder)), hand=[member], field=[folk()])
    assert option(table, "play", member)["costs"] == {"fated_burden": 1, "toll": "hand_toll"}


def test_a_view_says_why_a_card_or_an_attempt_is_not_possible():
    werewolf = wonder(does("fated_burden"))
    table = lay(hand=[werewolf], field=[wonder()], challenges=[toil("fire")])
    view = table.game.view(0)
    assert view["unplayable"] == [{"card": table.ids[werewolf], "why": "fated_burden"}]
    assert view["decision"]["no_attempt"] == "falls_short"
    assert view["seats"][0]["progress"]["missing_elements"] == ["fire"]
    assert table.game.why_not(table.name("play", werewolf)) == explain("fated_burden")


def test_only_the_deciding_seat_sees_the_answers():
    charm = lore(does("return", amount=2, optional=True))
    table = lay(hand=[charm], field=several(3, folk), challenges=[endurance(9)]).play(charm)
    assert table.game.view(0)["decision"]["pick"] == {"min": 1, "max": 2}
    source = {"id": table.ids[charm], "slug": charm.slug}
    assert table.game.view(1)["decision"] == {"seat": 0, "kind": "return", "source": source}


def containers_in(value):
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers_in(inner)


def test_emptying_a_view_changes_neither_the_game_nor_another_view():
    for seed, setup in enumerate(each for each in SETUPS if each.game == "poranduba"):
        game, chooser = setup.start(seed), random.Random(seed)
        while game.result is None and game.turn < 12:
            kept, saved = game.view(game.to_act), game.to_json()
            text = json.dumps(kept)
            for container in list(containers_in(game.view(game.to_act))):
                container.clear()
            assert json.dumps(kept) == json.dumps(game.view(game.to_act)) == text
            assert game.to_json() == saved
            game.apply(chooser.choice(game.legal_actions()))
