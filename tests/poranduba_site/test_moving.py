from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from cards.scanning.results import recognise
from poranduba_site.accounts.models import MovingLink
from tests.support.own_cards import enter_values, own_values


@pytest.fixture
def link(client):
    client.post("/decks/new/", {"name": "Do zap"})
    client.post("/track/pindua/")
    enter_values(client, "boitata", strength=42)
    return urlsplit(client.post("/move/", follow=True).context["address"]).path


def held_by(browser):
    data = browser.get("/accounts/data.json").json()
    return (
        sorted(deck["name"] for deck in data["decks"]),
        len(data["tables"]),
        list(own_values(browser)),
    )


def take(browser, link):
    browser.get(link)
    return browser.post(link)


def test_everything_moves_and_joins_what_was_there(client, stranger, link):
    stranger.post("/decks/new/", {"name": "Daqui"})
    assert stranger.get(link).context["things"] == {"decks": 1, "games": 1, "cards": 1}
    assert held_by(client) == (["Do zap"], 1, ["boitata"])
    assert [stranger.post(link).status_code for _ in "12"] == [302, 302]
    assert held_by(stranger) == (["Daqui", "Do zap"], 1, ["boitata"])
    assert held_by(client) == ([], 0, [])


def test_a_link_works_once_and_never_for_its_takers_things(client, stranger, link):
    take(stranger, link)
    assert [take(other, link).status_code for other in (client, Client())] == [404, 404]
    assert held_by(stranger)[0] == ["Do zap"]


@pytest.mark.parametrize("end", ["time", "cancelling", "signing up", "erasing"])
def test_a_link_ends(client, stranger, link, end):
    password = "mandioca-brava"
    if end == "time":
        assert MovingLink.objects.get().expires_at <= timezone.now() + timedelta(minutes=10)
        MovingLink.objects.update(expires_at=timezone.now())
    elif end == "cancelling":
        client.post("/move/", {"cancel": ""})
    elif end == "erasing":
        client.post("/accounts/erase/", {"sure": "on"})
    else:
        account = {"username": "ana", "password1": password, "password2": password}
        client.post("/accounts/signup/", account)
    assert take(stranger, link).status_code == 404


def test_nothing_moves_to_its_maker_or_to_a_browser_with_no_cookie_yet(client, stranger, link):
    assert "already" in take(client, link).text
    assert stranger.post(link).status_code == 200
    assert held_by(client)[0] == ["Do zap"]


def test_the_link_can_be_pasted_or_scanned(stranger, link):
    assert stranger.post("/move/", {"link": f" olha: http://mesa.test{link} "}).url == link
    assert stranger.post("/move/", {"link": link[:-5]}).status_code == 422
    assert recognise([f"http://mesa.test{link}"])[0].path == link
