import io

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import call_command

from cards.web.visitors import Held
from companion.tables.models import Table
from decks.models import Deck
from poranduba_site.accounts.ownership import first_owner_path
from tests.support.saved_decks import make_deck

PASSWORD = "rio-acima-1560"
NEW_ACCOUNT = {"username": "ana", "password1": PASSWORD, "password2": PASSWORD}


def sign_in(browser, password=PASSWORD):
    return browser.post("/accounts/login/", {"login": "ana", "password": password})


def deck_names(browser):
    return sorted(deck["name"] for deck in browser.get("/accounts/data.json").json()["decks"])


def start_table(browser):
    browser.get("/accounts/erase/")
    table = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
    token = {"X-CSRFToken": browser.cookies["csrftoken"].value}
    return browser.post("/api/v1/tables/", table, "application/json", headers=token).json()["id"]


def test_an_account_gathers_the_decks_of_each_browser_and_sends_no_mail(
    client, stranger, mailoutbox
):
    make_deck(client, name="Celular")
    make_deck(stranger, name="Notebook")
    client.post("/accounts/signup/", NEW_ACCOUNT)
    sign_in(stranger)
    assert deck_names(client) == deck_names(stranger) == ["Celular", "Notebook"]
    assert mailoutbox == []


def test_signing_out_leaves_nothing_in_the_browser(client):
    make_deck(client, name="Celular")
    table_id = start_table(client)
    client.post("/accounts/signup/", NEW_ACCOUNT)
    assert [t["id"] for t in client.get("/accounts/data.json").json()["tables"]] == [table_id]
    client.post("/accounts/logout/")
    left = client.get("/accounts/data.json").json()
    assert (left["account"], left["decks"], left["tables"]) == (None, [], [])


@pytest.mark.parametrize("with_account", [True, False])
def test_erasing_takes_all_of_ones_own_data_and_nobody_elses(client, stranger, with_account):
    make_deck(client, name="Meu")
    start_table(client)
    if with_account:
        client.post("/accounts/signup/", NEW_ACCOUNT)
    held = [model for model in apps.get_models() if issubclass(model, Held)]
    mine = {row.holder for model in held for row in model.objects.exclude(holder="")}
    make_deck(stranger, name="Alheio")

    assert "field-error" in client.post("/accounts/erase/").text
    assert deck_names(client) == ["Meu"]
    client.post("/accounts/erase/", {"sure": "on"})

    assert [deck.name for deck in Deck.objects.working()] == ["Alheio"]
    assert not Table.objects.exists()
    assert not User.objects.exists()
    assert not any(model.objects.filter(holder__in=mine).exists() for model in held)


def test_a_password_can_be_changed(client, stranger):
    client.post("/accounts/signup/", NEW_ACCOUNT)
    change = {"oldpassword": PASSWORD, "password1": "mata-adentro", "password2": "mata-adentro"}
    assert client.post("/accounts/password/", change, follow=True).status_code == 200
    assert sign_in(stranger).status_code == 200
    assert sign_in(stranger, "mata-adentro").url == "/accounts/"


def test_guessing_a_password_is_cut_short(client, stranger):
    client.post("/accounts/signup/", NEW_ACCOUNT)
    for _ in range(10):
        sign_in(stranger, "guess")
    refusal = sign_in(stranger)
    assert (refusal.status_code, "Too many wrong passwords" in refusal.text) == (429, True)


def test_the_owner_link_works_once_and_only_on_a_post(client, stranger):
    link = first_owner_path()
    assert client.get(link).status_code == 200
    assert first_owner_path() == link
    assert "field-error" in client.post(link, {**NEW_ACCOUNT, "password2": "other"}).text

    assert client.post(link, NEW_ACCOUNT).url == "/owner/"
    assert client.get("/admin/").status_code == 200
    assert first_owner_path() is None
    assert stranger.post(link, {**NEW_ACCOUNT, "username": "bia"}).status_code == 404
    assert User.objects.get().is_staff


def test_a_new_link_replaces_the_old_and_promotes_a_signed_in_account(client):
    old = first_owner_path()
    call_command("owner_link", stdout=(printed := io.StringIO()))
    client.post("/accounts/signup/", NEW_ACCOUNT)
    assert client.get("/admin/", follow=True).status_code == 403
    assert client.post(old).status_code == 404
    client.post("/" + printed.getvalue().strip().split("/", 3)[3])
    assert client.get("/admin/").status_code == 200
