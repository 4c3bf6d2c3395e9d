import pytest

from tests.companion.games.poranduba.table import (
    combat,
    does,
    endurance,
    folk,
    lay,
    lore,
    matching,
    seat,
    several,
    toil,
    wonder,
)

PERSISTS, MAY_PROTECT = does("persistence"), does("protection", optional=True)
CURSE = does("evil_eye", target="opponent", filter=matching("wonder"))


def test_persistence_saves_a_card_only_once_and_it_still_counts():
    stubborn = wonder(PERSISTS, health=5)
    table = lay(field=[stubborn], challenges=several(2, endurance, 5)).attempt(stubborn)
    assert (table.won(), table.field()) == (1, [stubborn])
    assert table.until_turn(3).attempt(stubborn).field() == []


def test_persistence_comes_back_with_a_new_stay_on_the_field():
    stubborn, charm = wonder(PERSISTS), lore(does("return"))
    table = lay(hand=[charm], field=[stubborn], challenges=several(2, toil, "earth"))
    table.attempt(stubborn).play(charm).play(stubborn)
    assert table.until_turn(3).attempt(stubborn).field() == [stubborn]


def test_persistence_holds_against_a_lost_combat_and_a_challenges_effect():
    stubborn = wonder(PERSISTS, strength=3)
    table = lay(field=[stubborn, folk()], challenges=[combat(8)], coins=[False])
    assert table.do("all-or-nothing").field() == [stubborn]
    assert lay(field=[stubborn], challenges=[combat(8, effect=does("evil_eye"))]).field() == [
        stubborn
    ]


def test_persistence_does_not_stop_evil_eye():
    stubborn, curse = wonder(PERSISTS), lore(CURSE)
    assert lay(seat(field=[stubborn]), hand=[curse]).play(curse).beleleu(1) == [stubborn]


def test_protection_discards_the_protector_instead():
    guard, victim, curse = folk(MAY_PROTECT), wonder(), lore(CURSE)
    table = lay(seat(field=[guard, victim]), hand=[curse, folk()]).play(curse)
    assert table.asking == (1, "protect")
    table.do("protect", guard, victim)
    assert (table.field(1), table.beleleu(1)) == ([victim], [guard])


def test_optional_protection_may_be_declined_and_mandatory_may_not():
    victim, curse = wonder(), lore(CURSE)
    table = lay(seat(field=[folk(MAY_PROTECT), victim]), hand=[curse]).play(curse).do("decline")
    assert table.beleleu(1) == [victim]
    table = lay(seat(field=[folk(does("protection")), victim]), hand=[curse]).play(curse)
    assert table.field(1) == [victim]


def test_a_protector_saves_neither_itself_nor_what_its_filter_excludes():
    guard, curse = wonder(MAY_PROTECT), lore(CURSE)
    picky = folk(does("protection", filter=matching("folk")))
    assert lay(seat(field=[guard, picky]), hand=[curse]).play(curse).beleleu(1) == [guard]


def test_lore_protects_from_the_hand_and_uses_no_play():
    guard, saying, member = lore(does("protection")), lore(), folk(health=5)
    table = lay(hand=[guard, saying], field=[member], challenges=[endurance(5)]).attempt(member)
    table.do("protect", guard, member)
    assert (table.won(), table.field(), table.beleleu()) == (1, [member], [guard])
    assert table.can("play", saying)


def test_lore_that_protects_pays_the_five_folk_toll():
    guard, victim, price, curse = lore(MAY_PROTECT), wonder(), folk(), lore(CURSE)
    table = lay(seat(hand=[guard], field=[victim, price]), hand=[curse], field=several(5, folk))
    table.play(curse).do("protect", guard, victim)
    assert (table.field(1), table.beleleu(1)) == ([victim], [guard, price])


def test_protection_saves_one_card_of_a_toil():
    guard, *price = folk(MAY_PROTECT, element="fire"), *several(2, folk)
    table = lay(field=[guard, *price], challenges=[toil("earth", "earth")]).attempt(*price)
    table.do("protect", guard, price[0])
    assert (table.won(), table.field()) == (1, [price[0]])


@pytest.mark.parametrize("card", [wonder(does("fated_burden")), lore()])
def test_nothing_prevents_a_cost(card):
    price, guard = folk(PERSISTS), wonder(does("protection"))
    table = lay(seat(field=several(5, folk)), hand=[card, lore(MAY_PROTECT)], field=[price, guard])
    table.play(card)
    if table.can("pick", price):
        table.pick(price)
    assert (table.beleleu()[0], table.field()[0]) == (price, guard)
