import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.catalogue import catalogue_at, current_catalogue
from tests.support.own_cards import enter_values, own_values

ENTERED = {
    "boitata": {"strength": 42, "icons": ["rescue", "swap"]},
    "caipora": {"icons": [], "printed_text": "=Assobia; some."},
    "zumbi": {"name": "Zumbi", "category": "lore", "icons": ["pause"]},
}


@pytest.fixture
def player(client):
    for slug, fields in ENTERED.items():
        enter_values(client, slug, **fields)
    return client


def link_of(browser):
    page = browser.post("/my-cards/share/", follow=True)
    return re.search(r"/my-cards/from/\w+/", page.text)[0]


def take(browser, link):
    return browser.post(link, {"seen": browser.get(link).context["seen"]})


@pytest.mark.parametrize(("sent", "left"), [({"slug": "boitata"}, 2), ({"all": ""}, 0)])
def test_a_removal_can_be_undone_even_after_a_second_tap(player, sent, left):
    for _ in "12":
        page = player.post("/my-cards/remove/", sent, follow=True)
    assert len(own_values(player)) == left
    assert "were removed" in page.text
    for _ in "12":
        player.post("/my-cards/undo/")
    assert own_values(player) == ENTERED


def test_an_undo_keeps_what_was_entered_since(player):
    player.post("/my-cards/remove/", {"all": ""})
    enter_values(player, "boitata", health=1)
    player.post("/my-cards/undo/")
    assert own_values(player) == ENTERED | {"boitata": {"health": 1}}


def test_a_friend_previews_takes_and_undoes(player, stranger):
    enter_values(stranger, "boitata", strength=1, health=2)
    link = link_of(player)
    assert link == link_of(player)
    preview = stranger.get(link).text
    assert "<ins>42</ins>" in preview
    assert "On 1 card they replace a value that you entered" in preview
    assert list(own_values(stranger)) == ["boitata"]
    take(stranger, link)
    assert own_values(stranger) == ENTERED | {"boitata": ENTERED["boitata"] | {"health": 2}}
    stranger.post("/my-cards/undo/")
    assert own_values(stranger) == {"boitata": {"strength": 1, "health": 2}}
    assert own_values(player) == ENTERED


def test_only_what_was_previewed_is_taken(player, stranger):
    link = link_of(player)
    seen = stranger.get(link).context["seen"]
    enter_values(player, "boitata", strength=43)
    assert stranger.post(link, {"seen": seen}).status_code == 409
    assert own_values(stranger) == {}


def test_a_link_follows_its_maker_into_an_account_until_it_is_switched_off(player, stranger):
    link, password = link_of(player), "mandioca-brava"
    player.post(
        "/accounts/signup/", {"username": "a", "password1": password, "password2": password}
    )
    assert "<ins>42</ins>" in stranger.get(link).text
    stranger.post("/my-cards/share/", {"stop": ""})
    assert stranger.get(link).status_code == 200
    player.post("/my-cards/share/", {"stop": ""})
    assert stranger.get(link).status_code == 404


@pytest.mark.parametrize("language", ["en", "pt-br"])
@pytest.mark.parametrize("name", ["cards.csv", "cards.json"])
def test_the_card_file_seeds_a_site_with_the_same_values_and_guesses(player, owner, name, language):
    data = player.get(f"/my-cards/{name}", headers={"Accept-Language": language}).content
    preview = owner.post("/owner/spreadsheet/", {"file": SimpleUploadedFile(name, data)})
    owner.post("/owner/spreadsheet/publish/", {"previewed": preview.context["previewed"]})
    assert dict(current_catalogue()) == dict(catalogue_at(1, ENTERED))


def test_my_cards_finds_values_whose_first_answer_was_lost(player):
    del player.cookies["own_cards"]
    assert "Zumbi" in player.get("/my-cards/").text
    assert own_values(player) == ENTERED
