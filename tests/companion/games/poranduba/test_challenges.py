import pytest

from companion.games.poranduba import challenges, fields
from tests.companion.games.poranduba.table import (
    combat,
    condition,
    does,
    endurance,
    folk,
    lay,
    several,
    toil,
    trickery,
    wonder,
)

TWICE = does("partnership", amount=2)


def test_toil_is_paid_from_the_field_with_its_elements():
    water, spare, fire = folk(element="water"), wonder(element="water"), folk(element="fire")
    earth, in_hand = folk(), folk(element="fire")
    table = lay(
        hand=[in_hand], field=[water, spare, fire, earth], challenges=[toil("water", "fire")]
    )
    assert table.refusal("attempt", water, earth) == "falls_short"
    assert table.refusal("attempt", water, in_hand) == "not_on_field"
    assert table.refusal("attempt", water, spare, fire) == "spare_card"
    table.attempt(spare, fire)
    assert (table.won(), table.field(), table.beleleu()) == (1, [water, earth], [spare, fire])


def test_endurance_discards_the_cards_chosen_to_reach_its_target():
    stout, sturdy, frail = folk(health=4), folk(health=3), folk(health=2)
    table = lay(field=[stout, sturdy, frail], challenges=[endurance(5)])
    assert table.refusal("attempt", stout) == "falls_short"
    assert table.can("attempt", stout, sturdy, frail)
    table.attempt(sturdy, frail)
    assert (table.won(), table.field(), table.beleleu()) == (1, [stout], [sturdy, frail])


@pytest.mark.parametrize("verb", ["attempt", "all-or-nothing"])
def test_a_won_flip_costs_nothing(verb):
    fighter = folk(strength=5)
    table = lay(field=[fighter], challenges=[combat(5)], coins=[True])
    table.do(verb, *[fighter] * (verb == "attempt"))
    assert (table.won(), table.field()) == (1, [fighter])


def test_a_lost_combat_discards_the_weakest_participant():
    strong, weak, bystander = folk(strength=4), folk(strength=2), folk(strength=1)
    table = lay(field=[strong, weak, bystander], challenges=[combat(6)], coins=[False])
    table.attempt(strong, weak)
    assert (table.won(), table.beleleu()) == (0, [weak])


def test_the_loser_chooses_among_equally_weak_cards():
    strong, *weak = folk(strength=4), folk(strength=1), wonder(strength=1)
    table = lay(field=[strong, *weak], challenges=[combat(6)], coins=[False]).attempt(strong, *weak)
    assert (table.asking, table.candidates) == ((0, "weakest"), set(weak))
    assert table.pick(weak[1]).beleleu() == [weak[1]]


@pytest.mark.parametrize(
    ("strength", "target", "is_open"), [(4, 8, 1), (4, 9, 0), (5, 9, 1), (9, 9, 1)]
)
def test_all_or_nothing_is_open_from_half_the_target(strength, target, is_open):
    table = lay(field=[folk(strength=strength)], challenges=[combat(target)])
    assert table.can("all-or-nothing") == is_open
    assert is_open or table.refusal("all-or-nothing") == "below_half"


def test_a_lost_all_or_nothing_discards_the_whole_field():
    field = [folk(strength=4), folk(strength=0)]
    table = lay(field=field, challenges=[combat(8)], coins=[False]).do("all-or-nothing")
    assert (table.field(), table.beleleu()) == ([], field)


def test_all_or_nothing_is_for_combat_alone():
    table = lay(field=[folk(health=4)], challenges=[endurance(8)])
    assert table.refusal("all-or-nothing") == "not_combat"


@pytest.mark.parametrize("challenge", [combat(6), endurance(4), toil("fire", "fire")])
def test_partnership_multiplies_strength_health_or_element(challenge):
    pair = folk(TWICE, strength=3, health=2, element="fire")
    single = folk(strength=3, health=2, element="fire")
    table = lay(field=[pair, single], challenges=[challenge], coins=[True])
    assert not table.can("attempt", single)
    assert table.attempt(pair).won() == 1


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        (condition("only", category="folk"), [(0,)]),
        (condition("except", element="fire"), [(1,)]),
        (condition("at_least", 1, category="wonder"), [(1,), (0, 1)]),
        (condition("at_least", 2), [(0, 1)]),
        (condition("at_most", 1), [(0,), (1,)]),
    ],
)
def test_a_condition_limits_who_takes_part(rule, allowed):
    field = [folk(health=3, element="fire"), wonder(health=3)]
    table = lay(field=field, challenges=[endurance(3, condition=rule)])
    for way in [(0,), (1,), (0, 1)]:
        cards = [field[at] for at in way]
        assert table.can("attempt", *cards) == (way in allowed)
        assert way in allowed or table.refusal("attempt", *cards) == "condition_unmet"


def test_a_condition_binds_all_or_nothing_and_trickery_too():
    only_folk = condition("only", category="folk")
    field = [wonder(strength=9), folk(strength=1)]
    assert not lay(field=field, challenges=[combat(4, condition=only_folk)]).can("all-or-nothing")
    member = folk()
    table = lay(hand=[member], challenges=[trickery(condition=condition("at_least", 1))])
    assert table.refusal("attempt") == "condition_unmet"
    assert table.play(member).can("attempt")


@pytest.mark.parametrize("flip", [True, False])
@pytest.mark.parametrize("moment", ["reveal", "win", "loss"])
def test_an_added_effect_fires_on_reveal_win_or_loss(moment, flip):
    lost = folk()
    challenge = trickery(effect=does("rescue"), on=moment)
    table = lay(beleleu=[lost], challenges=[challenge], coins=[flip])
    assert (lost in table.hand()) == (moment == "reveal")
    assert (lost in table.attempt().hand()) == (moment in ("reveal", "win" if flip else "loss"))


def test_challenges_that_swap_on_reveal_do_not_turn_over_for_ever():
    deck = several(3, endurance, 9, effect=does("swap"))
    table = lay(challenges=deck)
    assert (len(table.told("swapped")), table.challenge()) == (3, deck[0])


def test_a_tracker_can_ask_for_totals_progress_and_the_cheapest_cards():
    stubborn = folk(does("persistence"), strength=1, health=4)
    field = [
        folk(TWICE, strength=2, health=1, element="fire"),
        stubborn,
        folk(strength=5, health=4),
    ]
    assert fields.totals(field) == (10, 10, {"fire": 2, "earth": 2})
    assert challenges.progress(toil("fire", "wind").challenge, field) == (1, 2, ("wind",), True)
    alone = combat(9, condition=condition("at_most", 1)).challenge
    assert challenges.progress(alone, field)[:2] == (5, 9)
    assert challenges.cheapest(endurance(4).challenge, field) == (1,)
    assert challenges.cheapest(endurance(2).challenge, field, spent=[1]) == (1,)
    assert challenges.cheapest(endurance(6).challenge, field) == (0, 1)
    assert challenges.cheapest(combat(5).challenge, field) == (0, 1)
    assert challenges.cheapest(combat(11).challenge, field) is None
    assert fields.tolls_owed([several(5, folk), several(5, wonder)]) == {"hand_toll", "field_toll"}
