"""Readings of the effects that no bundled card has, and that a printed one may."""

from dataclasses import replace

import pytest

from cards.definitions import Catalogue, Effect
from companion.games import events_for, hint, load_game
from companion.games.poranduba import fields
from tests.companion.games.poranduba.table import (
    combat,
    condition,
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


def on_a_hand(target="opponent", **details):
    return lore(does("evil_eye", zone="hand", target=target, **details))


def test_evil_eye_on_a_hand_lets_its_holder_choose_in_secret():
    charm, kept, given = on_a_hand(), folk(), wonder()
    table = lay(seat(hand=[kept, given], field=[folk()]), hand=[charm]).play(charm)
    assert table.asking == (1, "discard_cards_own")
    assert kept.slug not in str([table.game.view(0), events_for(0, table.events)])
    assert load_game(table.game.to_json()).legal_actions() == table.game.legal_actions()
    table.pick(given)
    assert (table.beleleu(1), len(table.field(1))) == ([given], 1)
    assert kept in table.hand(1)


def test_evil_eye_at_random_takes_matching_cards_and_asks_nobody():
    charm, people = on_a_hand(at_random=True, amount=2, filter=matching("folk")), several(3, folk)
    table = lay(seat(hand=[*people, wonder()]), hand=[charm], deck=[folk()]).play(charm)
    assert table.asking == (0, "turn")
    assert len(table.beleleu(1)) == 2
    assert set(table.beleleu(1)) < set(people)


def test_a_hand_with_no_match_is_still_waited_on_if_always_asked():
    charm = on_a_hand(filter=matching("folk"))
    table = lay(seat(hand=[wonder()]), hand=[charm], always_ask=[1]).play(charm).do("decline")
    assert (table.asking, table.game.legal_actions()) == ((1, "discard_cards_own"), ["decline"])
    assert table.do("decline").told("nothing_to_discard")


def test_protection_does_not_reach_a_hand():
    charm, held = on_a_hand(), folk()
    table = lay(seat(hand=[held], field=[folk(does("protection"))]), hand=[charm]).play(charm)
    assert table.beleleu(1) == [held]


def test_a_large_hand_discards_one_card_at_a_time():
    charm = on_a_hand(amount=5)
    table = lay(seat(hand=several(12, folk)), hand=[charm]).play(charm)
    while table.asking == (1, "discard_cards_own"):
        table.do(table.game.legal_actions()[0])
    assert len(table.beleleu(1)) == 5


@pytest.mark.parametrize(("beleleu", "own", "theirs"), [("opponent", 0, 2), ("any", 2, 2)])
def test_rescue_reaches_the_beleleu_that_it_names(beleleu, own, theirs):
    charm, ours, others = lore(does("rescue", beleleu=beleleu)), several(2, folk), several(2, folk)
    table = lay(seat(beleleu=others), hand=[charm], beleleu=ours).play(charm)
    assert table.candidates == {*ours[:own], *others[:theirs]}


def test_a_card_rescued_from_an_opponent_goes_back_to_its_owner():
    charm, theirs = lore(does("rescue", beleleu="opponent", destination="field")), folk(health=4)
    table = lay(seat(beleleu=[theirs]), hand=[charm], challenges=several(2, endurance, 4))
    assert table.play(charm).field() == [theirs]
    assert table.told("rescued")[0]["opposing"]
    assert table.attempt(theirs).beleleu(1) == [theirs]


def test_in_solo_there_is_no_opposing_beleleu():
    charm = lore(does("rescue", beleleu="opponent"))
    assert lay(mode="solo", hand=[charm], beleleu=[folk()]).play(charm).told("no_effect")


def test_partnership_for_one_kind_counts_once_toward_the_others():
    member = folk(does("partnership", amount=2, only_in="combat"), strength=3, health=3)
    assert lay(field=[member], challenges=[combat(6)]).can("attempt", member)
    assert not lay(field=[member], challenges=[endurance(6)]).can("attempt", member)
    assert not lay(field=[member], challenges=[toil("earth", "earth")]).can("attempt", member)
    assert fields.totals([member])[:2] == (6, 3)


def test_partnership_beside_a_card_needs_another_on_the_field():
    member = folk(does("partnership", amount=2, filter=matching("folk")), element="fire")
    price = toil("fire", "fire")
    assert not lay(field=[member, wonder()], challenges=[price]).can("attempt", member)
    neighbour = folk()
    table = lay(field=[member, neighbour], challenges=[price]).attempt(member)
    assert (table.won(), table.field()) == (1, [neighbour])
    assert fields.totals([member, member]).strength == 4


def test_an_attempt_lapses_when_the_card_beside_it_leaves():
    member = folk(does("partnership", amount=2, filter=matching("wonder")), health=3)
    answer, neighbour = lore(does("return", quick=True, target="opponent")), wonder()
    table = lay(seat(hand=[answer]), field=[member, neighbour], challenges=[endurance(6)])
    assert table.attempt(member).play(answer).pick(neighbour).told("attempt_lapsed")


@pytest.mark.parametrize(
    ("parts", "found"),
    [
        ({"master": True}, "m"),
        ({"master": False}, "swl"),
        ({"min_strength": 3}, "s"),
        ({"min_health": 4}, "m"),
        ({"max_health": 2}, "sw"),
        ({"min_strength": 1, "max_strength": 2, "max_health": 4}, "mw"),
    ],
)
def test_a_filter_goes_by_master_hp_and_least_str(parts, found):
    cards = {"m": folk(master=True, health=4), "s": folk(strength=3), "w": wonder(), "l": lore()}
    assert "".join(name for name, card in cards.items() if matching(**parts).matches(card)) == found


def test_a_condition_may_ask_for_a_master():
    master, other = folk(master=True), folk(health=5)
    goal = endurance(5, condition=condition("at_least", master=True))
    table = lay(field=[master, other], challenges=[goal])
    assert (table.can("attempt", other), table.can("attempt", master, other)) == (False, True)


def test_a_challenge_makes_everyone_draw_and_has_no_icon():
    goal = endurance(9, effect=does("draw_cards", amount=2, target="everyone"))
    table = lay(challenges=[goal])
    assert (len(table.hand(0)), len(table.hand(1)), goal.icons) == (3, 2, ())
    assert table.hand(1)[0].slug not in str(events_for(0, table.events))


def test_a_lost_challenge_makes_its_loser_discard():
    fighter, poor, rich = folk(strength=4), folk(), wonder(strength=6, health=6)
    goal = combat(4, effect=does("discard_cards"), on="loss")
    table = lay(field=[fighter], hand=[poor], deck=[rich, lore()], challenges=[goal], coins=[False])
    assert table.attempt(fighter).asking == (0, "discard_cards_own")
    advice = hint(table.game, catalogue=Catalogue(face.card for face in table.game.faces))
    assert advice.action in table.game.legal_actions()
    assert poor in table.pick(poor).beleleu()


def test_an_unplayed_icon_does_nothing_and_is_saved():
    member = replace(folk(), unplayed_icons=(Effect.SWAP,))
    table = lay(hand=[member]).play(member)
    assert (table.field(), table.told("swapped")) == ([member], [])
    assert member in [face.card for face in load_game(table.game.to_json()).faces]
