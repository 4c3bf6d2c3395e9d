from dataclasses import replace

import pytest

from cards.art.face import face_of
from cards.card_files.reading import read_card_file
from cards.card_files.writing import as_csv, as_json
from cards.corrections import corrected, merged_values, values_of, with_values
from cards.definitions import Catalogue, Effect, Target
from cards.phrases import RefusalError
from cards.records import card_from_record, card_to_record
from cards.release_merge import merge_release
from cards.rules_text import played_lines, rules_text

RECORD = {
    "slug": "guess",
    "name": "Guess",
    "category": "folk",
    "element": "fire",
    "strength": 2,
    "health": 2,
    "abilities": [{"effect": "search", "amount": 2}, {"effect": "persistence"}],
    "provisional": ["strength", "abilities"],
}
GUESS = card_from_record(RECORD)
TOIL = card_from_record(
    {
        "slug": "toil",
        "name": "Toil",
        "category": "challenge",
        "challenge": {"kind": "toil", "elements": ["fire"]},
        "provisional": ["elements", "effect"],
    }
)


def laid(card=GUESS, **fields):
    return with_values(card, card.slug, fields)


def test_a_record_of_the_first_release_has_its_icons_confirmed_with_its_effects():
    assert GUESS.provisional == ("strength", "abilities", "icons")
    assert TOIL.provisional == ("elements", "effect", "icons")
    assert card_from_record(RECORD | {"provisional": ["strength"]}).provisional == ("strength",)


def test_icons_that_agree_keep_our_details_as_a_guess():
    card = laid(icons=["search", "persistence"])
    assert card == replace(GUESS, provisional=("strength", "abilities"))


def test_a_new_icon_gets_the_plain_reading_and_a_missing_one_goes():
    card = laid(icons=["search", "evil_eye"])
    assert card.icons == (Effect.SEARCH, Effect.EVIL_EYE)
    assert (card.abilities[0].amount, card.abilities[1].target) == (2, Target.OPPONENT)
    assert card.provisional == ("strength", "abilities")


def test_a_normal_card_has_no_details_left_to_confirm():
    card = laid(icons=[])
    assert card.is_normal
    assert card.provisional == ("strength",)


def test_confirmed_details_stay_so_until_an_icon_is_added():
    sure = replace(GUESS, provisional=())
    assert laid(sure, icons=["persistence", "search"]) == sure
    assert laid(sure, icons=["search", "swap"]).provisional == ("abilities",)


def test_a_value_sent_is_confirmed_even_if_it_is_our_guess():
    assert laid(strength=2).provisional == ("abilities", "icons")


def test_an_icon_that_the_category_cannot_play_still_counts():
    card = laid(category="lore")
    assert (card.strength, card.unplayed_icons) == (None, (Effect.PERSISTENCE,))
    assert card.icons == GUESS.icons


def test_an_unplayed_icon_is_never_called_normal():
    card = laid(icons=["swap"], abilities=[])
    assert (card.icons, card.abilities, card.is_normal) == ((Effect.SWAP,), (), False)
    assert rules_text(card, "en") == "Its Swap effect is not played on this site."
    assert laid(card, abilities=[{"effect": "swap"}]).unplayed_icons == ()


def test_printed_text_shows_in_place_of_ours():
    card = laid(printed_text="Busque uma carta.")
    assert rules_text(card) == "Busque uma carta."
    assert played_lines(card) == played_lines(GUESS)
    assert face_of(laid(icons=[], printed_text="Compre.")).lines == ("Compre.",)
    assert face_of(laid(icons=[], note="Compre.")).lines == ()


def test_a_challenge_plays_its_first_icon():
    card = laid(TOIL, icons=["swap", "pause"])
    assert (card.challenge.effect.effect, card.unplayed_icons) == ("swap", ("pause",))
    assert card.provisional == ("elements", "effect")


def test_a_card_with_no_values_has_unconfirmed_icons_until_they_are_given():
    card = with_values(None, "new", {"name": "New", "category": "lore"})
    assert card.provisional == ("abilities", "icons")


@pytest.mark.parametrize(
    "fields",
    [
        {"icons": ["swap", "swap"]},
        {"icons": "swap"},
        {"icons": [["swap"]]},
        {"icons": ["swap", "pause", "search", "rescue"]},
        {"unplayed_icons": ["swap", "pause"]},
        {"abilities": 7},
        {"abilities": [7], "icons": []},
        {"category": "lore", "strength": 3},
        {"category": "wonder", "master": True},
        {"category": "challenge", "challenge_kind": "toil", "elements": 3},
        {"category": "challenge", "challenge_kind": "combat", "target": 3, "effect": 3},
        {"category": None},
        {"provisional": []},
    ],
)
def test_bad_fields_are_refused(fields):
    with pytest.raises(RefusalError, match="“"):
        laid(**fields)


def test_stored_values_outlive_a_change_of_category():
    card = with_values(laid(category="lore"), "guess", {"strength": 3}, lenient=True)
    assert card.strength is None


def test_later_values_overrule_earlier_ones():
    effects, icons = {"abilities": [{"effect": "swap", "optional": True}]}, {"icons": ["pause"]}
    assert laid(**merged_values(effects, icons)) == laid(**icons)
    assert laid(**merged_values(icons, effects)) == laid(**effects)
    assert laid(**merged_values(effects, {"icons": ["swap"]})) == laid(**effects)


def test_saving_the_form_unchanged_keeps_the_standing_of_the_icons():
    for card in (GUESS, laid(icons=["swap"])):
        assert corrected("guess", card, values_of(card), card.provisional) == card


OWN = [
    laid(icons=["search", "persistence"]),
    laid(icons=["evil_eye"]),
    laid(icons=[]),
    laid(icons=["swap"], abilities=[], printed_text="Linha um.\nLinha dois."),
    laid(TOIL, icons=["swap", "pause"]),
]
WRITERS = [as_json, as_csv, lambda cards: as_csv(cards, portuguese=True)]
SITE = Catalogue([GUESS, TOIL])


@pytest.mark.parametrize("card", OWN)
@pytest.mark.parametrize("write", WRITERS)
def test_a_card_file_carries_it_all_to_another_site(card, write):
    assert card_from_record(card_to_record(card)) == card
    file = write(Catalogue([card]))
    assert read_card_file(file, SITE, SITE).cards == {card.slug: card}
    assert read_card_file(file, {}, {}).cards == {card.slug: card}
    assert read_card_file(file, {card.slug: card}, SITE).cards == {}


@pytest.mark.parametrize("card", OWN[:3])
def test_an_older_export_does_not_undo_confirmed_icons(card):
    reading = read_card_file(as_csv(Catalogue([GUESS])), {"guess": card}, SITE)
    assert (reading.cards, reading.errors) == ({}, [])


def test_a_files_guessed_details_do_not_replace_confirmed_ones():
    sure = laid(abilities=[{"effect": "evil_eye", "amount": 3}])
    reading = read_card_file(as_csv(Catalogue([OWN[1]])), {"guess": sure}, SITE)
    assert (reading.cards, reading.errors) == ({}, [])


def test_a_new_release_leaves_confirmed_icons_alone():
    shipped = card_from_record(RECORD | {"abilities": [], "strength": 5})
    [card] = merge_release({"guess": OWN[0]}, {"guess": GUESS}, {"guess": shipped})
    assert card == replace(OWN[0], strength=5)
