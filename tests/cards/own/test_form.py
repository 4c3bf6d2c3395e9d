from dataclasses import replace

import pytest

from cards.catalogue import current_catalogue, publish
from cards.corrections import with_values
from cards.definitions import Effect, plain_ability
from cards.outside_box import outside_cards
from cards.owner.card_form import Confirming, answers_for, answers_sent, confirmed_fields
from cards.records import ability_to_record
from cards.rules_text import rules_text
from tests.support.generated_cards import generated_box
from tests.support.own_cards import enter_values, form_fields, own_values

GUESSES = ("category", "strength", "health", "abilities", "icons")
FIGURES = {"category": "wonder", "element": "night", "strength": 3, "health": 2}


@pytest.fixture(autouse=True)
def guessed_card(db):
    """Boitatá as our own guess, with an effect whose details are not the plain ones."""
    site = current_catalogue()
    effect = {"effect": "evil_eye", "amount": 3, "target": "everyone", "optional": True}
    card = with_values(site["boitata"], "boitata", FIGURES | {"abilities": [effect]})
    publish({**site, "boitata": replace(card, provisional=GUESSES)}.values(), "", 1)


def seen(browser, slug="boitata"):
    return browser.get(f"/api/v1/cards/{slug}/").json()


def test_saving_confirms_only_what_changed(client, correct):
    assert correct("boitata", strength=9).url == "/cards/boitata/"
    assert own_values(client) == {"boitata": {"strength": 9}}


def test_confirming_takes_what_is_in_sight_but_not_an_effects_details(client, correct):
    correct("boitata", "confirm")
    assert seen(client)["provisional"] == ["abilities"]
    correct("boitata", "confirm", details_match="on")
    assert seen(client)["provisional"] == []


def test_an_untouched_form_saves_nothing_(client, correct):
    for slug in list(current_catalogue())[::11]:
        assert correct(slug).status_code == 302
    assert own_values(client) == {}


@pytest.mark.parametrize("seed", range(6))
def test_the_form_holds_whatever_a_record_can(seed):
    for slug, card in generated_box(seed)[0].items():
        answers = answers_sent(answers_for(card), card)
        assert confirmed_fields(slug, card, answers, Confirming.CHANGED) == {}
        entered = with_values(None, slug, confirmed_fields(slug, None, answers, Confirming.ALL))
        assert sorted(rules_text(entered)) == sorted(rules_text(card))  # a price has no order


def test_a_new_icon_gets_fresh_details_which_stay_a_guess(client, correct):
    correct("boitata", ability0="return")
    assert seen(client)["abilities"] == [ability_to_record(plain_ability(Effect.RETURN))]
    assert own_values(client) == {"boitata": {"icons": ["return"]}}


def test_changed_details_are_confirmed_with_their_icon(client, correct):
    correct("boitata", ability0_amount=2)
    card = seen(client)
    assert card["abilities"][0]["amount"] == 2
    assert card["provisional"] == ["category", "strength", "health"]


def test_an_effect_that_games_cannot_play_keeps_its_icon_and_wording(client, correct):
    correct("boitata", unplayed_ability0="on", printed_text="Cega <b>todos</b>.")
    card = seen(client)
    assert (card["icons"], card["abilities"]) == (["evil_eye"], [])
    story = client.get("/cards/boitata/").text
    assert "Cega &lt;b&gt;todos" in story
    assert "card-icon--effect-evil_eye" in story.split("card-face__icons")[1][:99]
    correct("boitata", unplayed_ability0="")
    card = seen(client)
    assert (card["icons"], card["unplayed_icons"]) == (["evil_eye"], [])


def test_an_old_tab_undoes_nothing_that_it_did_not_touch(client):
    address = "/my-cards/edit/boitata/"
    old_tab = form_fields(client.get(address))
    enter_values(client, "boitata", icons=[], health=8)
    client.post(address, old_tab | {"strength": 9, "action": "save"})
    assert own_values(client) == {"boitata": {"icons": [], "health": 8, "strength": 9}}


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"category": "lore", "ability0": "persistence"}, "cannot play that effect"),
        ({"ability0_amount": 9}, "Its number must be a whole number from 1 to 5"),
        (
            {"category": "challenge", "challenge_kind": "combat", "target": 5, "condition": "only"},
            "Say which cards it is about",
        ),
    ],
)
def test_a_fault_is_told_in_plain_words_and_the_rest_is_kept(client, correct, changes, says):
    response = correct("boitata", artist="Dona Zefa", **changes)
    assert response.status_code == 422
    assert says in response.text
    assert 'value="Dona Zefa"' in response.text
    assert "abilities." not in response.text
    assert "condition.filter" not in response.text
    assert own_values(client) == {}


@pytest.mark.parametrize(
    ("came_from", "goes_to"),
    [
        ("/decks/?x=1", "/decks/?x=1"),
        ("http://elsewhere.example/decks/", "/cards/boitata/"),
        ("//elsewhere.example/", "/cards/boitata/"),
    ],
)
def test_the_form_leads_back_to_the_page_that_opened_it(client, came_from, goes_to):
    address = "/my-cards/edit/boitata/"
    fields = form_fields(client.get(address, {"next": came_from}))
    assert client.post(address, fields | {"action": "confirm"}).url == goes_to


def test_a_card_outside_the_box_starts_blank_and_becomes_playable(client, stranger, correct):
    slug, outside = next(iter(outside_cards().items()))
    blank = form_fields(client.get(f"/my-cards/edit/{slug}/"))
    assert (blank["name"], blank["strength"], blank["health"]) == (outside.name, "", "")
    correct(slug, "confirm", **FIGURES)
    card = seen(client, slug)
    assert (card["strength"], card["provisional"]) == (3, [])
    assert outside.official_path in (card["official_url"] or "")
    assert slug in client.get("/api/v1/cards/?q=str=3").text
    assert slug not in stranger.get("/api/v1/cards/?q=str=3").text


def test_any_visitor_adds_a_card_from_its_address_and_a_second_tap_adds_no_other(client):
    address = "/my-cards/add/?official_path=zumbi-da-estrada&name=Zumbi"
    fields = form_fields(client.get(address)) | FIGURES | {"action": "confirm"}
    assert [client.post(address, fields).url for _ in "12"] == ["/cards/zumbi/"] * 2
    assert seen(client, "zumbi")["official_url"].endswith("/zumbi-da-estrada/")
    for name in ("Zumbi", "Boitatá"):
        response = client.post("/my-cards/add/", fields | {"name": name, "strength": 1})
        assert "Two cards are called" in response.text
    assert "share an address" in client.post(address, fields | {"name": "Outro"}).text
    assert list(own_values(client)) == ["zumbi"]
