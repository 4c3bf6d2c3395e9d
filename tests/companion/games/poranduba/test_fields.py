import pytest

from tests.companion.games.poranduba.table import (
    does,
    folk,
    lay,
    lore,
    matching,
    seat,
    several,
    trickery,
    wonder,
)


def masters(number):
    return several(number, folk, master=True)


def test_nothing_enters_a_full_field():
    sixth, saying = folk(), lore()
    table = lay(hand=[sixth, saying], field=several(5, folk))
    assert table.refusal("play", sixth) == "field_full"
    assert table.can("play", saying)


def test_fated_burden_is_paid_with_a_folk_and_makes_its_own_room():
    werewolf, people = wonder(does("fated_burden")), several(2, folk)
    table = lay(hand=[werewolf], field=[*people, *several(3, wonder)]).play(werewolf)
    assert (table.asking, table.candidates) == ((0, "fated_burden"), set(people))
    table.pick(people[1])
    assert (table.beleleu(), table.field()[-1]) == ([people[1]], werewolf)


def test_fated_burden_cannot_be_paid_from_the_hand_or_in_part():
    werewolf = wonder(does("fated_burden", amount=2))
    table = lay(hand=[werewolf, folk()], field=[folk(), wonder()])
    assert table.refusal("play", werewolf) == "fated_burden"


def test_five_wonders_make_a_folk_cost_a_card_from_the_hand():
    member, beast, price = folk(), wonder(), lore()
    table = lay(seat(field=several(5, wonder)), hand=[member, beast], deck=[price, lore()])
    table.play(member)
    assert (table.asking, table.candidates) == ((0, "hand_toll"), {beast, price})
    assert (table.pick(price).field(), table.beleleu()) == ([member], [price])


def test_five_folk_make_lore_cost_a_card_from_the_field():
    saying, field = lore(), several(2, wonder)
    table = lay(seat(field=several(5, folk)), hand=[saying], field=field).play(saying)
    assert (table.asking, table.candidates) == ((0, "field_toll"), set(field))
    assert table.pick(field[0]).beleleu() == [field[0], saying]


@pytest.mark.parametrize(
    ("theirs", "free"),
    [
        (several(5, wonder), [wonder(), lore()]),
        (several(5, folk), [folk()]),
        ([*several(4, wonder), folk()], [folk(), lore()]),
        (several(4, folk), [lore()]),
    ],
)
def test_no_other_field_or_card_brings_a_toll(theirs, free):
    table = lay(seat(field=theirs), hand=[*free, folk()])
    for card in free:
        table.play(card)
    assert table.told("discarded") == []


def test_who_cannot_pay_a_toll_cannot_play():
    member, saying = folk(), lore()
    table = lay(seat(field=several(5, wonder)), deck=[member], challenges=[trickery()])
    assert table.refusal("play", member) == "hand_toll"
    table = lay(seat(field=several(5, folk)), deck=[saying], challenges=[trickery()])
    assert table.refusal("play", saying) == "field_toll"


def test_a_quick_response_pays_its_toll():
    answer, price, saying = lore(does("pause", quick=True, target="opponent")), wonder(), lore()
    table = lay(seat(hand=[answer], field=[price]), hand=[saying], field=several(5, folk))
    assert table.play(saying).play(answer).beleleu(1) == [price, answer]


def test_in_teams_a_toll_binds_both_opponents_and_is_paid_once():
    mine, partners = folk(), folk()
    table = lay(
        seat(field=several(5, wonder)),
        seat(hand=[partners]),
        seat(field=several(5, wonder)),
        mode="teams",
        hand=[mine, lore()],
    )
    table.do("draw").play(mine).do(table.game.legal_actions()[0])
    assert (len(table.beleleu()), table.field()) == (1, [mine])
    table.until_turn(3).do("draw").play(partners)
    assert (table.told("discarded")[-1]["cause"], table.field(2)) == ("hand_toll", [partners])


def test_the_fifth_master_wins_the_challenge_without_an_attempt():
    fifth, four = folk(master=True), masters(4)
    table = lay(hand=[fifth], field=four).play(fifth)
    assert (table.won(), table.field()) == (1, [*four, fifth])
    assert table.told("challenge_won")[0]["how"] == "fifth_master"
    assert table.game.view(0)["step"] == "action"


def test_a_master_beside_only_three_others_wins_nothing():
    master = folk(master=True)
    assert lay(hand=[master], field=[*masters(3), folk()]).play(master).won() == 0


@pytest.mark.parametrize("effect", ["search", "rescue"])
def test_the_fifth_master_may_come_by_search_or_rescue(effect):
    fifth, charm = (
        folk(master=True),
        lore(does(effect, destination="field", filter=matching("folk"))),
    )
    place = {"deck": [lore(), lore(), fifth]} if effect == "search" else {"beleleu": [fifth]}
    assert lay(hand=[charm], field=masters(4), **place).play(charm).won() == 1


def test_a_master_gained_by_enchantment_wins_nothing_and_fires_no_effect():
    fifth, charm = folk(does("double_play"), master=True), lore(does("enchantment"))
    table = lay(seat(field=[fifth]), hand=[charm], field=masters(4)).play(charm)
    assert (table.field()[-1], table.won(), table.told("extra_play")) == (fifth, 0, [])


def test_a_master_passed_by_a_partner_wins_nothing_and_fires_no_effect():
    fifth = folk(does("pause", target="everyone"), master=True)
    table = lay(seat(), seat(field=masters(4)), mode="teams", field=[fifth]).do("pass", fifth)
    table.until_turn(3).do("draw")
    assert (table.field(2)[-1], table.won(), table.told("paused")) == (fifth, 0, [])
