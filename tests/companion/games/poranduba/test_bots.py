from collections import Counter

import pytest

from cards.definitions import Catalogue
from cards.phrases import RefusalError
from companion.games import hint, new_bot
from companion.games.simulation import Match, Tally
from tests.companion.games.poranduba.table import (
    combat,
    does,
    endurance,
    folk,
    lay,
    lore,
    seat,
    several,
    toil,
    trickery,
    wonder,
)
from tests.support import bot_figures
from tests.support.conformance import SETUPS

THINKERS = ["steady", "strong"]


def catalogue_of(table):
    return Catalogue(face.card for face in table.game.faces)


def choice(level, table):
    game, bot = table.game, new_bot("poranduba", level, seed=1, catalogue=catalogue_of(table))
    return bot.choose(game.view(game.to_act), game.legal_actions())


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_wins_with_the_cheapest_cards(level):
    enough, precious = folk(health=4), wonder(health=8, strength=8)
    table = lay(deck=[], field=[precious, enough], challenges=several(3, endurance, 4))
    assert choice(level, table) == table.name("attempt", enough)


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_stops_a_winning_attempt(level):
    answer, member = lore(does("pause", quick=True, target="opponent")), folk(health=4)
    table = lay(seat(hand=[answer]), won=2, field=[member], challenges=[endurance(4)])
    assert choice(level, table.attempt(member)) == table.name("play", answer)


@pytest.mark.parametrize("level", THINKERS)
def test_a_bot_risks_everything_on_the_last_solo_turn(level):
    table = lay(mode="solo", won=2, field=several(4, folk), challenges=[combat(8)]).until_turn(7)
    while choice(level, table).startswith("play"):
        table.do(choice(level, table))
    assert choice(level, table) == "all-or-nothing"


def test_strong_attempts_first_to_make_room_where_steady_plays_first():
    charm, member = lore(does("search")), folk(health=9)
    field = several(5, folk, health=2)
    table = lay(
        hand=[charm, *several(3, folk, health=4)],
        deck=[member, *several(9, lore)],
        field=field,
        challenges=several(3, endurance, 10),
    )
    assert choice("steady", table) == table.name("play", charm)
    assert choice("strong", table) == table.name("attempt", *field)


def test_a_hint_gives_an_action_and_its_reason():
    useful, useless = folk(element="fire"), folk(strength=5)
    table = lay(won=2, hand=[useless], deck=[useful], challenges=[toil("fire")])
    advice = hint(table.game, catalogue=catalogue_of(table))
    assert advice.action == table.name("play", useful)
    assert str(advice.reason) == f"Summon {useful.name}: then you can attempt the Challenge."


def test_a_bot_with_the_wrong_catalogue_says_so():
    with pytest.raises(RefusalError, match="another revision"):
        hint(lay().game)


@pytest.mark.parametrize(("mode", "level"), [("solo", "strong"), ("teams", "steady")])
def test_bots_finish_every_mode_and_repeat_themselves(mode, level):
    match = Match("poranduba", (level,), 1, 1, mode)
    assert match.play(0) == match.play(0)
    assert match.play(0).ending != "action_limit"


def test_bots_and_hints_cope_with_being_always_asked():
    setup = next(setup for setup in SETUPS if setup.label == "standard-generated")
    game, catalogue = setup.start(2), setup.catalogue(2)
    game.set_always_ask(0, True)
    game.set_always_ask(1, True)
    single_answers = 0
    for _ in range(40):
        single_answers += len(game.legal_actions()) == 1
        game.apply(hint(game, catalogue=catalogue).action)
    assert single_answers > 5


def test_steady_beats_random_in_a_small_sample():
    match = Match("poranduba", ("steady", "random"), 60, 1, "standard")
    assert Tally(match).count(match.outcomes()).wins[0] >= 46


def test_a_small_sample_is_balanced():
    beaten = Counter()
    assert [figure for figure in bot_figures.balance(30, 1, beaten) if figure.missed] == []
    assert len(beaten) == 15


@pytest.mark.parametrize("level", THINKERS)
def test_a_bots_purrinha_cannot_be_read(level):
    """Even with an empty hand, where nothing else is hidden."""
    rounds = Counter()
    for seed in range(120):
        table = lay(seat(deck=[lore()]), deck=[], challenges=[trickery("purrinha")]).attempt()
        game, bot = (
            table.game,
            new_bot("poranduba", level, seed=seed, catalogue=catalogue_of(table)),
        )
        fist = bot.choose(game.view(0), game.legal_actions())
        table.do(fist).do("hide:0")
        rounds[int(fist[-1]), int(bot.choose(game.view(0), game.legal_actions())[-1])] += 1
    assert {fist for fist, _ in rounds} == {0, 1, 2, 3}
    assert all(fist <= call <= fist + 3 for fist, call in rounds)
    fists_behind = Counter(call for _, call in rounds)
    assert len(fists_behind) > 1
    assert min(fists_behind.values()) >= 3
