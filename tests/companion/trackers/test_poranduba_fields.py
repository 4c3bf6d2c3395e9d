from dataclasses import replace

import pytest

from cards.definitions import (
    Ability,
    Card,
    CardFilter,
    Catalogue,
    Category,
    Challenge,
    ChallengeKind,
    Effect,
    Element,
)
from companion.trackers.poranduba import advice
from tests.companion.trackers.tapping import Tracked


def wonder(slug, strength, health, *abilities, element=Element.FIRE):
    values = {"strength": strength, "health": health, "provisional": ("strength", "health")}
    return Card(slug, slug.title(), Category.WONDER, element, abilities=abilities, **values)


def challenge(kind, **terms):
    return Card(kind.value, kind.title(), Category.CHALLENGE, challenge=Challenge(kind, **terms))


CATALOGUE = Catalogue(
    [
        wonder("small", 1, 2),
        wonder("big", 5, 6, element=Element.WATER),
        wonder("stubborn", 2, 4, Ability(Effect.PERSISTENCE)),
        wonder("pair", 2, 1, Ability(Effect.PARTNERSHIP, amount=2)),
        wonder("guard", 4, 1, Ability(Effect.PROTECTION)),
        wonder("picky", 1, 1, Ability(Effect.PROTECTION, filter=CardFilter(element=Element.WATER))),
        replace(wonder("master", 1, 1), category=Category.FOLK, master=True),
        Card("lore", "Lore", Category.LORE),
        challenge(ChallengeKind.ENDURANCE, target=6),
        challenge(ChallengeKind.COMBAT, target=9),
        challenge(ChallengeKind.TOIL, elements=(Element.FIRE, Element.FIRE, Element.NIGHT)),
    ]
)


def lay(*slugs, players=2, **options):
    game = Tracked("poranduba", players, CATALOGUE, **options)
    game.tap("add_cards", player=0, slugs=list(slugs))
    return game


def field(game, player=0):
    return [entry["slug"] for entry in game.view["fields"][player]]


def ids(game):
    return [entry["id"] for entry in game.view["fields"][0]]


def prospect(game, player=0):
    (only,) = advice.prospects(game.setup, game.state, player)
    return only


def slugs(cards):
    return [each.card.slug for each in cards]


def cautions(game, player=0):
    return [caution.code for caution in advice.cautions(game.setup, game.state, player)]


def test_cards_go_where_they_belong():
    game = lay("small", "lore", "combat")
    assert (field(game), game.view["challenges"]) == (["small"], ["combat", None])
    assert game.refused("add_cards", player=0, slugs=["lore"]) == "invalid_field"


def test_a_shared_box_shares_its_challenge_until_it_is_won():
    game = lay("combat", deck_of_seat=[0, 0])
    assert game.view["challenges"] == ["combat", "combat"]
    game.tap("challenge_won", player=1)
    assert game.view["challenges"] == [None, None]


def test_a_partner_may_win_the_challenge():
    game = lay("combat", players=4)
    assert prospect(game, 2).at_partner
    game.tap("challenge_won", player=2, at_partner=True)
    assert (game.view["won"], game.view["challenges"][0]) == ([1, 0], None)


def test_a_photo_replaces_the_field_and_remembers_spent_persistence():
    game = lay("small", "stubborn")
    game.tap("set_spent", card=ids(game)[1])
    game.tap("set_field", player=0, slugs=["stubborn", "big"])
    assert (field(game), cautions(game)) == (["stubborn", "big"], ["persistence_spent"])
    game.tap("set_field", player=0, slugs=["combat"])
    assert field(game) == ["stubborn", "big"]


def test_a_card_moves_or_leaves_once():
    game = lay("small", "big")
    small, big = ids(game)
    assert game.tap("move_card", card=big, to=1) == "Big went to the field of Bia"
    assert game.tap("remove_card", card=small) == "Small left the field of Ana"
    assert (field(game), field(game, 1)) == ([], ["big"])
    assert game.refused("remove_card", card=small) == "card_gone"


def test_endurance_names_the_cheapest_cards_and_persistence_saves_once():
    game = lay("small", "big", "stubborn", "endurance")
    paid = prospect(game).cheapest.on_win
    assert slugs(paid) == ["small", "stubborn"]
    game.tap("challenge_won", player=0, cards=[each.id for each in paid])
    assert (field(game), cautions(game)) == (["big", "stubborn"], ["persistence_spent"])
    game.tap("challenge_lost", player=0, cards=[each.id for each in paid])
    assert field(game) == ["big"]


def test_combat_says_what_each_loss_would_cost():
    game = lay("big", "combat")
    assert (prospect(game).cheapest, slugs(prospect(game).all_or_nothing.on_loss)) == (
        None,
        ["big"],
    )
    game.tap("add_cards", player=0, slugs=["pair"])
    assert slugs(prospect(game).cheapest.on_loss) == ["pair"]


@pytest.mark.parametrize(
    ("laid", "protectors"),
    [
        (["big", "small", "guard", "combat"], ["guard"]),
        (["big", "guard", "combat"], []),  # it is the card at stake
        (["big", "guard", "picky", "endurance"], ["guard", "picky"]),
        (["small", "stubborn", "picky", "guard", "endurance"], ["guard"]),
        (["stubborn", "stubborn", "guard", "endurance"], []),
    ],
)
def test_a_card_that_could_protect_one_at_stake_is_named(laid, protectors):
    assert slugs(prospect(lay(*laid)).cheapest.protectors) == protectors


def test_a_protector_can_save_a_card_from_all_or_nothing():
    assert slugs(prospect(lay("small", "guard", "combat")).all_or_nothing.protectors) == ["guard"]


def test_toil_says_which_elements_are_missing():
    assert prospect(lay("pair", "toil")).progress.missing_elements == (Element.NIGHT,)


def test_printed_numbers_overrule_provisional_ones():
    game = lay("small", "combat")
    game.tap("set_printed", slug="small", strength=7)
    assert prospect(game).progress[:2] == (7, 9)
    game.tap("set_printed", slug="combat", target=7)
    assert prospect(game).cheapest.using[0].card.provisional == ("health",)
    game.tap("add_cards", player=0, slugs=["toil"])
    game.tap("set_printed", slug="toil", elements=["fire", ""])
    assert slugs(prospect(game).cheapest.on_win) == ["small"]


@pytest.mark.parametrize(("slug", "toll"), [("small", "hand_toll"), ("master", "field_toll")])
def test_five_of_a_kind_warn_the_opponent_of_the_toll(slug, toll):
    game = lay(*[slug] * 4)
    assert cautions(game, 1) == []
    game.tap("add_cards", player=0, slugs=[slug])
    assert cautions(game, 1) == [toll]


def test_the_fifth_master_is_announced():
    assert cautions(lay(*["master"] * 3)) == []
    assert cautions(lay(*["master"] * 4)) == ["four_masters"]
    assert cautions(lay(*["master"] * 5)) == ["field_full", "fifth_master"]


def test_what_breaks_the_rules_is_recorded_with_a_warning():
    game = lay(*["small"] * 6)
    game.tap("pause", player=0)
    game.tap("challenge_won", player=0)
    assert (cautions(game), game.view["won"]) == (["paused", "field_over_limit"], [1, 0])
    assert game.refused("add_cards", player=0, slugs=["small"] * 5) == "field_too_large"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("add_cards", {"player": 0, "slugs": "small"}),
        ("add_cards", {"player": 0, "slugs": [["small"]]}),
        ("add_cards", {"player": 0, "slugs": ["unknown"]}),
        ("remove_card", {"card": "\x00"}),
        ("challenge_won", {"player": 0, "cards": [1]}),
        ("pause", {"player": 0, "paused": "yes"}),
        ("set_printed", {"slug": "small"}),
        ("set_printed", {"slug": "small", "health": 100}),
        ("set_printed", {"slug": "lore", "strength": 1}),
        ("set_printed", {"slug": "toil", "elements": [{}]}),
    ],
)
def test_a_malformed_tap_is_refused(kind, fields):
    assert lay("small").refused(kind, **fields) == "invalid_field"
