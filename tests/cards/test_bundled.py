from collections import Counter

from cards.bundled import bundled_catalogue
from cards.definitions import Ability, Effect
from decks.rules import is_legal
from decks.starter import starter_deck

BOX = bundled_catalogue()


def test_the_box_has_its_55_cards():
    categories = Counter(card.category for card in BOX.values())
    assert categories == {"folk": 15, "wonder": 15, "lore": 10, "challenge": 15}
    assert set(Counter((c.category, c.element) for c in BOX.values() if c.element).values()) == {3}


def test_only_published_values_are_confirmed():
    cascudo = BOX["mestre-cascudo"]
    assert (cascudo.strength, cascudo.health, cascudo.provisional) == (2, 5, ())
    assert cascudo.abilities == (Ability(Effect.SWAP, optional=True),)

    def confirmed(field):
        having = (card for card in BOX.values() if field in card.value_fields)
        return {card.slug for card in having if field not in card.provisional}

    assert confirmed("strength") == confirmed("health") == confirmed("abilities") == {cascudo.slug}
    assert confirmed("task") == {"duelo-de-repente", "ninho-de-mafagafos"}
    assert not any(map(confirmed, ("target", "elements", "condition", "effect")))
    known_wonders = {"saci-perere", "saci-urbano", "boto-tucuxi", "caboclo-dagua"}
    others = {card.slug for card in BOX.values() if card.master or card.category == "lore"}
    assert confirmed("category") == known_wonders | others
    assert [card.slug for card in BOX.values() if card.artist] == ["lobisomem-porco"]


def test_the_forty_cards_show_every_kind_of_ability():
    abilities = [ability for card in BOX.values() for ability in card.abilities]
    assert {ability.effect for ability in abilities} == set(Effect)
    assert len({(ability.optional, ability.quick) for ability in abilities}) == 4
    assert any(len(card.icons) == 2 for card in BOX.values())


def test_the_starter_deck_is_the_box_less_one_trickery():
    deck = starter_deck()
    assert set(deck.values()) == {1}
    assert [BOX[slug].challenge_kind for slug in BOX if slug not in deck] == ["trickery"]
    assert is_legal(deck, BOX)
