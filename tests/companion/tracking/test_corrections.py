"""A tracker and the players' own card values."""

import uuid

import pytest

from cards.bundled import bundled_catalogue
from companion.tables.models import Table
from tests.support.own_cards import enter_values

GUESS = bundled_catalogue()["boitata"].strength


def send(browser, url, **tap):
    event_id = uuid.uuid4().hex
    answer = browser.post(
        f"{url}taps/", {"taps": [{"event_id": event_id, **tap}]}, "application/json"
    )
    assert answer.json()["refused"] == {}
    return event_id


def own_strength(browser):
    return browser.get("/api/v1/cards/boitata/").json()["strength"]


def strength_at(url):
    return Table.objects.get(pk=url.split("/")[2]).catalogue["boitata"].strength


def test_a_tracker_shows_the_hosts_values_and_tells_a_guest(client, stranger):
    enter_values(client, "boitata", strength=41)
    url = client.post("/track/poranduba/").url
    send(client, url, type="add_cards", player=0, slugs=["boitata"])
    page = stranger.get(url).text
    assert "<b>41</b>" in page
    assert "1 card has other values at this table" in page
    assert own_strength(stranger) == GUESS


@pytest.mark.parametrize("earlier", [None, 12])
def test_a_correction_joins_the_visitors_values_until_it_is_undone(client, earlier):
    if earlier:
        enter_values(client, "boitata", strength=earlier)
    url = client.post("/track/poranduba/").url
    send(client, url, type="set_printed", slug="boitata", strength=41)
    assert own_strength(client) == 41
    assert "cards-differ" not in client.get(url).text
    send(client, url, type="undo")
    assert own_strength(client) == (earlier or GUESS)
    send(client, url, type="redo")
    assert own_strength(client) == 41


def test_a_guests_correction_is_theirs_and_outlasts_every_rematch(client, stranger):
    url = client.post("/track/poranduba/").url
    stranger.get(client.get(f"{url}share/").context["link"])
    send(stranger, url, type="set_printed", slug="boitata", strength=41)
    assert (own_strength(stranger), own_strength(client)) == (41, GUESS)
    for _ in range(2):
        url = client.post(f"{url}rematch/").url
        assert strength_at(url) == 41
    enter_values(client, "boitata", strength=12)
    assert strength_at(client.post(f"{url}rematch/").url) == 12


@pytest.mark.parametrize(
    ("kind", "values"), [("toil", {"elements": ["fire"] * 4}), ("combat", {"target": 33})]
)
def test_a_challenges_goal_is_kept_too(client, kind, values):
    slug = next(c.slug for c in bundled_catalogue().values() if c.challenge_kind == kind)
    url = client.post("/track/poranduba/").url
    send(client, url, type="set_printed", slug=slug, **values)
    assert client.get(f"/api/v1/my-cards/{slug}/").json()["own_values"] == values
    send(client, url, type="undo")
    assert client.get("/api/v1/my-cards/").json()["count"] == 0
