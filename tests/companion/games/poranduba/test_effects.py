import pytest

from companion.games import events_for
from tests.companion.games.poranduba.table import (
    does,
    endurance,
    folk,
    lay,
    lore,
    matching,
    seat,
    several,
    trickery,
    wonder,
)

FOLK = matching("folk")


def test_a_normal_card_only_joins_the_field():
    member = folk(strength=2, health=3)
    table = lay(hand=[member]).play(member)
    assert [event.type for event in table.events[-2:]] == ["played", "summoned"]
    assert table.game.view(0)["seats"][0]["totals"]["health"] == 3


def test_a_mandatory_effect_must_take_even_its_controllers_card():
    mine, curse = several(2, folk), wonder(does("evil_eye", target="any"))
    table = lay(hand=[curse], field=mine).play(curse)
    assert table.refusal("decline") == "mandatory"
    assert table.pick(mine[0]).beleleu() == [mine[0]]


def test_an_optional_effect_may_be_declined_or_take_fewer():
    theirs, curse = several(3, folk), lore(does("evil_eye", target="any", optional=True, amount=2))
    assert lay(seat(field=theirs), hand=[curse]).play(curse).do("decline").field(1) == theirs
    assert lay(seat(field=theirs), hand=[curse]).play(curse).pick(theirs[0]).field(1) == theirs[1:]


@pytest.mark.parametrize("effect", ["evil_eye", "return"])
@pytest.mark.parametrize("target", ["own", "any", "everyone"])
def test_a_card_never_targets_itself_and_is_played_without_a_target(effect, target):
    card = wonder(does(effect, target=target))
    table = lay(hand=[card]).play(card)
    assert (table.field(), table.told("no_effect")[0]["effect"]) == ([card], effect)


def test_a_cards_effects_fire_in_their_printed_order():
    victim, card = folk(), lore(does("evil_eye", target="own"), does("rescue"))
    assert victim in lay(hand=[card], field=[victim]).play(card).hand()


def test_pause_lasts_for_the_targets_next_turn():
    member, charm = folk(), lore(does("pause", target="opponent", pauses="challenge"))
    table = lay(seat(hand=[member], challenges=[trickery()]), hand=[charm]).play(charm)
    assert table.until_turn(2).refusal("attempt") == "paused_challenge"
    assert table.can("play", member)
    assert table.until_turn(4).can("attempt")


def test_pause_may_forbid_playing_instead():
    member, charm = folk(), lore(does("pause", target="opponent", pauses="play"))
    table = lay(seat(hand=[member], challenges=[trickery()]), hand=[charm]).play(charm)
    assert table.until_turn(2).refusal("play", member) == "paused_play"
    assert table.can("attempt")


def test_pause_on_ones_own_turn_lasts_for_the_rest_of_it():
    charm = lore(does("pause", target="everyone", pauses="challenge"))
    table = lay(seat(challenges=[trickery()]), hand=[charm, folk()], challenges=[trickery()])
    assert table.play(charm).refusal("attempt") == "paused_challenge"
    assert table.until_turn(2).refusal("attempt") == "paused_challenge"
    assert table.until_turn(3).can("attempt")


def test_search_shows_the_card_and_shuffles():
    wanted, other, charm = folk(), folk(), lore(does("search", filter=FOLK))
    table = lay(hand=[charm], deck=[*several(20, lore), wanted, other]).play(charm)
    assert table.candidates == {wanted, other}
    assert other.slug not in str([table.game.view(1), events_for(1, table.events)])
    order = [card for card in table.game.decks[0] if card != table.ids[wanted]]
    assert wanted in table.pick(wanted).hand()
    assert wanted.slug in str(events_for(1, table.events))
    assert table.game.decks[0] != order
    assert sorted(table.game.decks[0]) == sorted(order)


def test_a_search_for_many_cards_takes_them_one_at_a_time():
    people, charm = several(20, folk), lore(does("search", amount=4, filter=FOLK))
    table = lay(hand=[charm], deck=[lore(), *people]).play(charm)
    table.pick(people[0]).pick(people[1]).pick(people[2], people[3])
    assert (table.hand()[1:], table.asking) == (people[:4], (0, "turn"))


def test_a_card_brought_by_an_effect_uses_no_play_unless_the_card_says_so():
    for uses_play in (False, True):
        lost, member = folk(), folk()
        charm = lore(does("rescue", destination="field", uses_play=uses_play))
        table = lay(hand=[charm, member], beleleu=[lost], challenges=[trickery()]).play(charm)
        assert (table.field(), table.can("play", member)) == ([lost], not uses_play)


def test_a_card_brought_to_the_field_pays_its_costs_and_fires_its_effect():
    lost, price, toll = folk(does("fated_burden"), does("double_play")), folk(), lore()
    charm = lore(does("rescue", destination="field"))
    table = lay(
        seat(field=several(5, wonder)), hand=[charm], field=[price], deck=[toll], beleleu=[lost]
    )
    table.play(charm)
    assert (table.field(), table.beleleu()) == ([lost], [charm, price, toll])
    assert len(table.told("extra_play")) == 1


@pytest.mark.parametrize(
    ("lost", "field", "why"),
    [(folk(), several(5, wonder), "field_full"), (folk(does("fated_burden")), [], "fated_burden")],
)
def test_a_card_with_no_room_or_means_goes_to_the_hand(lost, field, why):
    charm = lore(does("rescue", destination="field"))
    table = lay(hand=[charm], field=field, beleleu=[lost]).play(charm)
    assert (lost in table.hand(), table.told("kept_in_hand")[0]["why"]) == (True, why)


def test_rescue_takes_from_ones_own_beleleu_and_never_itself():
    mine, charm = several(2, lore), lore(does("rescue"))
    table = lay(seat(beleleu=[folk()]), hand=[charm], beleleu=mine).play(charm)
    assert table.candidates == set(mine)
    assert mine[1] in table.pick(mine[1]).hand()


def test_one_physical_card_is_played_at_most_once_a_turn():
    first, second = several(2, lore, does("rescue"), does("double_play"))
    table = lay(hand=[first, second]).play(first).play(second)
    assert first in table.hand()
    assert table.refusal("play", first) == "already_played"
    assert table.until_turn(3).can("play", first)


def test_cards_that_rescue_each_other_do_not_loop():
    first, second = several(2, folk, does("fated_burden"), does("rescue", destination="field"))
    price = folk()
    table = lay(hand=[first], field=[price], beleleu=[second]).play(first).pick(second)
    assert (table.pick(first).field(), first in table.hand()) == ([second], True)


def test_double_play_adds_one_play_this_turn():
    charm, *people = lore(does("double_play")), *several(4, folk)
    table = lay(hand=[charm, *people], challenges=[trickery()]).play(charm)
    assert table.play(people[0]).play(people[1]).refusal("play", people[2]) == "no_summon_left"
    assert not table.until_turn(3).play(people[2]).can("play", people[3])


@pytest.mark.parametrize("effect", ["evil_eye", "return"])
def test_enchantment_changes_control_but_not_ownership(effect):
    victim, charm, riddance = folk(), wonder(does("enchantment")), lore(does(effect, filter=FOLK))
    table = lay(seat(field=[victim]), hand=[charm, riddance]).play(charm)
    assert (table.field(), table.field(1)) == ([charm, victim], [])
    table.play(riddance)
    assert victim in (table.hand(1) if effect == "return" else table.beleleu(1))


def test_in_a_shared_box_the_owner_is_who_drew_the_card():
    victim, charm = folk(), lore(does("enchantment"), does("return"))
    table = lay(box_of=[0, 0], hand=[charm], deck=[lore(), victim, *several(4, lore)])
    table.until_turn(2).play(victim).until_turn(3).play(charm)
    assert victim in table.hand(1)


def test_enchantment_has_no_target_when_ones_field_is_full():
    victim, charm = folk(), wonder(does("enchantment"))
    assert lay(seat(field=[victim]), hand=[charm], field=several(4, folk)).play(charm).field(1) == [
        victim
    ]


def test_evil_eye_discards_a_card_that_matches_its_filter():
    weak, strong = folk(strength=2), folk(strength=3)
    curse = lore(does("evil_eye", target="opponent", filter=matching(max_strength=2)))
    table = lay(seat(field=[weak, strong]), hand=[curse], field=[folk()]).play(curse)
    assert (table.field(1), table.beleleu(1)) == ([strong], [weak])


def test_return_sends_one_or_more_cards_to_their_owners_hands():
    mine, theirs, charm = folk(), several(2, folk), lore(does("return", target="any", amount=2))
    table = lay(seat(field=theirs), hand=[charm, folk()], field=[mine]).play(charm)
    table.pick(mine, theirs[0])
    assert (table.hand()[-1], table.hand(1), table.field(1)) == (mine, theirs[:1], theirs[1:])


def test_return_frees_a_place_on_ones_own_full_field():
    field, member, charm = several(5, folk), wonder(), lore(does("return"))
    assert (
        member
        in lay(hand=[charm, member], field=field).play(charm).pick(field[0]).play(member).field()
    )


def test_swap_puts_the_challenge_under_its_deck_and_reveals_the_next():
    deck, charm = several(3, endurance, 9), lore(does("swap"))
    table = lay(hand=[charm], challenges=deck).play(charm)
    assert table.challenge() == deck[1]
    assert table.game.cards(table.game.challenge_decks[0]) == [deck[0], deck[2]]


def test_swap_after_an_attempt_grants_no_second_attempt():
    charm, deck = lore(does("swap")), several(2, trickery)
    table = lay(hand=[charm, folk()], challenges=deck, coins=[False]).attempt().play(charm)
    assert (table.challenge(), table.refusal("attempt")) == (deck[1], "already_attempted")


def test_swap_may_reach_an_opponents_challenge():
    charm, theirs = lore(does("swap", target="any")), several(2, endurance, 9)
    table = lay(seat(challenges=theirs), hand=[charm]).until_turn(3).play(charm)
    assert table.game.legal_actions() == ["seat:0", "seat:1"]
    assert table.do("seat:1").challenge(1) == theirs[1]
