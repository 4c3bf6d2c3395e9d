from collections import Counter
from dataclasses import replace

import pytest

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.phrases import RefusalError
from companion.games import load_game, new_game
from decks.starter import starter_deck
from tests.support.generated_cards import generated_box


def refusal(**options):
    with pytest.raises(RefusalError) as refused:
        new_game("poranduba", seed=1, **options)
    return refused.value


def test_setup_shuffles_both_decks_and_deals_seven():
    game = new_game("poranduba", seed=1, first_seat=1)
    waiting, first = game.view(None)["seats"]
    assert (waiting["hand_count"], waiting["deck_count"], waiting["challenge"]) == (7, 33, None)
    assert (first["hand_count"], first["deck_count"], first["challenge_deck_count"]) == (8, 32, 13)
    deals = [
        new_game("poranduba", seed=seed, first_seat=0).view(0)["seats"][0] for seed in range(9)
    ]
    assert len({tuple(card["slug"] for card in deal["hand"]) for deal in deals}) == 9
    assert len({deal["challenge"]["slug"] for deal in deals}) > 3


def test_a_coin_decides_who_starts():
    starts = Counter(new_game("poranduba", seed=seed).events[0].data["seat"] for seed in range(200))
    assert 75 < starts[0] < 125


def test_an_id_tells_neither_a_cards_face_nor_its_place():
    games = [new_game("poranduba", mode="solo", seed=seed) for seed in range(60)]
    assert len({game.faces[0].slug for game in games}) > 20
    assert len({game.decks[0][-1] for game in games}) > 20


def test_the_order_in_which_a_deck_is_written_does_not_change_the_deal():
    backwards = dict(reversed(starter_deck().items()))
    game = new_game("poranduba", seed=3, decks=[backwards])
    assert game.to_json() == new_game("poranduba", seed=3).to_json()


@pytest.mark.parametrize(
    ("options", "boxes"),
    [
        ({}, [0, 1]),
        ({"players": 1}, [0]),
        ({"deck_of_seat": [1, 1]}, [0, 0]),
        ({"decks": [starter_deck()]}, [0, 1]),
        (
            {"mode": "teams", "decks": [starter_deck()] * 3, "deck_of_seat": [2, 0, 2, 1]},
            [2, 0, 2, 1],
        ),
    ],
)
def test_seats_have_their_own_box_or_share_one(options, boxes):
    seats = new_game("poranduba", seed=1, **options).view(None)["seats"]
    assert [seat["box"] for seat in seats] == boxes


@pytest.mark.parametrize(
    ("option", "options"),
    [
        ("mode", {"mode": "duel"}),
        ("mode", {"mode": []}),
        ("players", {"players": 3}),
        ("players", {"mode": "solo", "players": 2}),
        ("first_seat", {"first_seat": 2}),
        ("first_seat", {"first_seat": True}),
        ("decks", {"decks": []}),
        ("decks", {"decks": starter_deck()}),
        ("decks", {"decks": [starter_deck()] * 3}),
        ("deck_of_seat", {"deck_of_seat": [0]}),
        ("deck_of_seat", {"deck_of_seat": [0, "1"]}),
        ("deck_of_seat", {"decks": [starter_deck()], "deck_of_seat": [0, 1]}),
        ("deck_of_seat", {"mode": "teams", "deck_of_seat": [0, 0, 0, 0]}),
        ("deck_of_seat", {"mode": "teams", "decks": [starter_deck()] * 2}),
    ],
)
def test_a_bad_option_is_refused_by_name(option, options):
    assert refusal(**options).details["option"] == option


@pytest.mark.parametrize("deck", [None, 7, ["boitata"], {"boitata": "3"}, {"nobody": 1}, {}])
def test_a_deck_of_the_wrong_shape_is_refused(deck):
    assert str(refusal(decks=[deck]).reason)


def test_an_illegal_deck_is_refused_with_its_verdict():
    refused = refusal(decks=[starter_deck(), {**starter_deck(), "boitata": 4}])
    assert (refused.code, refused.details["deck"]) == ("illegal_deck", 1)
    codes = {problem["code"] for problem in refused.details["verdict"]["problems"]}
    assert codes == {"deck_size", "too_many_copies"}


def test_a_game_keeps_the_cards_of_its_revision():
    catalogue, deck = generated_box(1)
    game = load_game(new_game("poranduba", seed=1, catalogue=catalogue, decks=[deck]).to_json())
    assert game.view(0)["revision"] == catalogue.revision
    assert {face.card for face in game.faces} == set(catalogue.values())
    assert refusal(catalogue=catalogue).details["option"] == "decks"


def test_the_box_stays_playable_while_corrections_make_it_illegal():
    swapper = bundled_catalogue()["mestre-cascudo"].abilities
    cards = bundled_catalogue().values()
    guessed = Catalogue((c if c.challenge else replace(c, abilities=swapper) for c in cards), 2)
    assert new_game("poranduba", seed=1, catalogue=guessed, decks=[starter_deck()]).legal_actions()
    revised = Catalogue((replace(card, provisional=()) for card in guessed.values()), 2)
    assert new_game("poranduba", seed=1, catalogue=revised).legal_actions()
    assert refusal(catalogue=revised, decks=[starter_deck()]).code == "illegal_deck"
