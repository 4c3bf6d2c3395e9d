import pytest

from companion.games import IllegalAction, events_for
from tests.companion.games.poranduba.table import (
    does,
    endurance,
    folk,
    lay,
    lore,
    seat,
    several,
    trickery,
    wonder,
)


def test_a_turn_begins_with_a_draw_and_a_reveal_even_for_the_first_player():
    top, challenge = folk(), endurance(9)
    table = lay(deck=[top, lore()], challenges=[challenge, endurance(9)])
    assert (table.hand(), table.challenge()) == ([top], challenge)
    assert table.challenge(1) is None


def test_one_summons_and_one_lore_a_turn_in_either_order():
    member, other, saying, charm = folk(), wonder(), lore(), lore()
    for first, second in ((member, saying), (saying, member)):
        table = lay(hand=[member, other, saying, charm], challenges=[trickery()])
        table.play(first).play(second)
        assert table.refusal("play", other) == "no_summon_left"
        assert table.refusal("play", charm) == "no_lore_left"
        assert (table.field(), table.beleleu()) == ([member], [saying])


def test_one_attempt_a_turn_and_another_on_the_next():
    table = lay(challenges=[trickery()], coins=[False, True]).attempt()
    assert table.refusal("attempt") == "already_attempted"
    assert table.until_turn(3).attempt().won() == 1


def test_the_next_challenge_is_revealed_on_the_next_turn():
    second = endurance(9)
    table = lay(challenges=[trickery(), second], coins=[True]).attempt()
    assert table.challenge() is None
    assert table.until_turn(2).challenge() is None
    assert table.until_turn(3).challenge() == second


def test_cards_not_played_in_action_may_be_played_in_wrap_up():
    member, saying = folk(), lore()
    table = lay(hand=[member, saying], challenges=[trickery()], coins=[False]).attempt()
    assert table.game.view(0)["step"] == "wrap_up"
    table.play(member).play(saying)
    assert (table.field(), table.beleleu()) == ([member], [saying])


@pytest.mark.parametrize("played", [lore(), folk(), lore(does("swap", quick=True, optional=True))])
def test_any_card_played_in_action_forfeits_wrap_up(played):
    late = wonder()
    table = lay(hand=[played, late], challenges=[trickery()], coins=[False], always_ask=[0])
    table.play(played)
    if table.can("decline"):
        table.do("decline")
    assert table.attempt().refusal("play", late) == "played_in_action"


def test_the_hand_is_discarded_down_to_seven():
    hand = several(8, folk)
    table = lay(hand=hand).do("end")
    assert table.asking == (0, "hand_limit")
    assert table.refusal("pick", hand[0]) == "wrong_selection"
    table.pick(hand[0], hand[5])
    assert (len(table.hand()), table.beleleu()) == (7, [hand[0], hand[5]])
    assert table.asking == (1, "turn")


def test_a_very_large_hand_is_discarded_one_card_at_a_time():
    hand = several(19, folk)
    table = lay(hand=hand).do("end")
    assert len(table.game.legal_actions()) == 20
    assert len(table.until_turn(2).hand()) == 7


def test_the_draw_is_skipped_with_an_empty_deck():
    member = folk()
    table = lay(hand=[member], deck=[])
    assert table.hand() == [member]
    assert table.until_turn(3).game.result is None


@pytest.mark.parametrize(("mine", "theirs", "winners"), [(2, 1, (0,)), (0, 1, (1,)), (1, 1, ())])
def test_the_game_ends_after_the_turn_in_which_every_deck_is_empty(mine, theirs, winners):
    table = lay(seat(deck=[lore()], won=theirs), deck=[lore()], won=mine).do("end")
    assert table.game.result is None
    assert table.do("end").game.result == (winners, "decks_empty", (mine, theirs))


def test_the_third_challenge_wins_standard():
    table = lay(won=2, challenges=[trickery()], coins=[True]).attempt()
    assert table.game.result == ((0,), "challenges", (3, 0))
    assert (table.game.to_act, table.game.legal_actions()) == (None, [])
    assert table.refusal("end") == "game_over"


@pytest.mark.parametrize(("turn", "score"), [(1, 3), (3, 3), (4, 2), (5, 2), (6, 1), (7, 1)])
def test_solo_is_scored_by_the_turn_of_the_third_challenge(turn, score):
    table = lay(mode="solo", won=2, challenges=[trickery()], coins=[True]).until_turn(turn)
    assert table.attempt().game.result == ((0,), "challenges", (score,))


def test_solo_is_lost_after_turn_seven():
    table = lay(mode="solo", won=2).until_turn(7)
    assert table.game.result is None
    assert table.do("end").game.result == ((), "out_of_time", (0,))


@pytest.mark.parametrize("effect", ["pause", "evil_eye", "return", "swap", "enchantment"])
def test_in_solo_an_effect_on_an_opponent_has_no_target(effect):
    mine, charm, challenge = folk(), lore(does(effect, target="opponent")), trickery()
    table = lay(mode="solo", hand=[charm], field=[mine], challenges=[challenge, trickery()])
    table.play(charm)
    assert (table.field(), table.challenge(), table.can("attempt")) == ([mine], challenge, True)


def test_a_shared_box_has_one_pile_and_one_challenge():
    first, second, challenge = folk(), folk(), trickery()
    deck = [first, second, lore()]
    table = lay(box_of=[0, 0], deck=deck, challenges=[challenge, trickery()], coins=[True])
    table.do("end")
    assert (table.hand(0), table.hand(1), table.challenge(1)) == ([first], [second], challenge)
    assert second.slug not in str(events_for(0, table.events))
    assert (table.attempt().won(1), table.challenge(0)) == (1, None)


def test_separate_decks_have_a_challenge_each():
    mine, theirs = trickery(), endurance(5)
    table = lay(seat(challenges=[theirs]), challenges=[mine]).do("end")
    assert (table.challenge(0), table.challenge(1)) == (mine, theirs)
    assert table.refusal("attempt") == "falls_short"


def test_a_turn_with_nothing_to_choose_is_not_asked():
    table = lay(deck=[folk(does("fated_burden")), lore()])
    assert (table.game.turn, table.asking) == (2, (1, "turn"))


def test_always_ask_waits_even_with_nothing_to_choose():
    table = lay(deck=[folk(does("fated_burden")), lore()], always_ask=[0])
    assert (table.asking, table.game.legal_actions()) == ((0, "turn"), ["end"])


@pytest.mark.parametrize(("mode", "winners"), [("solo", ()), ("standard", (1,)), ("teams", (1, 3))])
def test_conceding_gives_the_game_to_the_other_side(mode, winners):
    game = lay(mode=mode, hand=[folk()]).game
    with pytest.raises(IllegalAction):
        game.concede(4)
    assert [event.type for event in game.concede(0)] == ["conceded", "game_ended"]
    assert game.result[:2] == (winners, "conceded")
    with pytest.raises(IllegalAction):
        game.concede(0)
