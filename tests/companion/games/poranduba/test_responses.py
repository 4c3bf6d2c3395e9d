import pytest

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


def quick(effect, make=lore, **fields):
    return make(does(effect, quick=True, target="opponent", **fields))


def test_a_quick_response_on_ones_own_turn_uses_neither_play():
    answer, member, saying = quick("pause"), folk(), lore()
    table = lay(hand=[answer, member, saying]).play(member).play(saying)
    assert table.play(answer).beleleu() == [saying, answer]
    assert lay(hand=[answer, member, saying]).play(answer).can("play", saying)


def test_a_quick_response_answers_an_opponents_card():
    answer, slow, member = quick("return", wonder), lore(), folk()
    table = lay(seat(hand=[answer, slow]), hand=[member]).play(member)
    assert table.asking == (1, "respond")
    assert table.refusal("play", slow) == "not_quick"
    table.play(answer)
    assert (table.field(1), member in table.hand(), table.asking) == ([answer], True, (0, "turn"))


def test_the_last_card_played_resolves_first():
    first, second, third = lore(does("double_play")), quick("swap"), quick("pause")
    table = lay(seat(hand=[second]), hand=[first, third, folk()])
    table.play(first).play(second).play(third)
    order = [event.type for event in table.events if "source" in event.data]
    assert order == ["paused", "swapped", "extra_play"]


@pytest.mark.parametrize(
    ("effect", "why"),
    [("return", "falls_short"), ("pause", "paused_challenge"), ("swap", "challenge_gone")],
)
def test_an_attempt_is_checked_again_after_a_response(effect, why):
    answer, member = quick(effect), folk(health=5)
    table = lay(seat(hand=[answer]), field=[member], challenges=several(2, endurance, 5))
    table.attempt(member).play(answer)
    assert (table.won(), table.beleleu(), table.told("attempt_lapsed")[0]["why"]) == (0, [], why)
    assert table.refusal("attempt", member) == "already_attempted"


def test_an_attempt_stands_if_its_other_participants_still_suffice():
    answer, stout, extra = quick("return"), folk(health=5), folk()
    table = lay(seat(hand=[answer]), field=[stout, extra], challenges=[endurance(5)])
    table.attempt(stout, extra).play(answer).pick(extra)
    assert (table.won(), table.beleleu()) == (1, [stout])


def test_only_a_seat_that_can_respond_is_asked():
    member = folk()
    cannot_pay = wonder(does("fated_burden", quick=True))
    assert lay(seat(hand=[lore(), cannot_pay]), hand=[member]).play(member).asking == (0, "turn")


def test_always_ask_makes_a_hand_with_a_response_look_like_any_other():
    member, challenges, deck = folk(), several(2, trickery), several(3, lore)
    views = []
    for held in (quick("pause"), lore()):
        table = lay(seat(hand=[held]), hand=[member], challenges=challenges, deck=deck)
        table.game.set_always_ask(1, True)
        views.append(table.play(member).game.view(0))
    assert views[0] == views[1]
    assert views[0]["to_act"] == 1


def test_a_decline_is_never_shown():
    member = folk()
    table = lay(seat(hand=[quick("pause")]), hand=[member]).play(member)
    assert table.game.apply("decline") == []


def test_a_pause_waiting_for_its_turn_does_not_stop_a_response():
    answer, charm = quick("return"), lore(does("pause", target="opponent", pauses="both"))
    member = folk()
    table = lay(seat(hand=[answer]), hand=[charm, member]).play(charm).do("decline")
    assert table.play(member).can("play", answer)
