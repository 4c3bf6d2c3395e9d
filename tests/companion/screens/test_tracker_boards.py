import uuid

import pytest

from cards.bundled import bundled_catalogue
from cards.phrases import RefusalError
from companion.screens.pindua.referee import referee_for
from companion.tables.models import Table
from companion.trackers import tracker_for
from tests.companion.trackers.tapping import Tracked


def begin(client, game, **form):
    return client.post(f"/track/{game}/", {"name": ["Ana", "Bia"], **form}).url


def send(client, url, **tap):
    taps = {"taps": [{"event_id": uuid.uuid4().hex, **tap}]}
    response = client.post(f"{url}taps/", taps, content_type="application/json")
    assert response.status_code == 200
    assert response.json()["refused"] == {}
    return {"html": client.get(url).context["live"]}


def test_the_referee_judges_all_sixteen_moves():
    faults = {move.name: move.fault for move in referee_for("YYRRY-YYYRY").moves}
    assert len(faults) == 16
    assert (faults["Flip 3"], faults["Swap 1 and 2"]) == ("undoes_last_move", "no_change")
    assert (faults["Flip all"], faults["Swap 1 and 3"]) == (None, None)


@pytest.mark.parametrize("position", ["", "RRR", "RYRYR-YYYYY", "RYRYR-\x00", "<b>"])
def test_the_referee_starts_afresh_from_nonsense(position):
    assert referee_for(position) == ("RYRYR", None)


def test_the_start_form_shares_a_box_and_remembers_it(client):
    begin(client, "poranduba", mode="teams", shared_box="on")
    assert Table.objects.get().options["deck_of_seat"] == [0, 1, 0, 1]
    assert client.get("/track/poranduba/").context["form"].options["shared_box"].value() is True


def test_every_challenge_is_advised_on(client):
    url, cards = begin(client, "poranduba"), bundled_catalogue().values()
    send(client, url, type="add_cards", player=0, slugs=[c.slug for c in cards if c.element][::6])
    for card in (card for card in cards if card.challenge):
        html = send(client, url, type="add_cards", player=0, slugs=[card.slug])["html"]
        assert html.count('class="prospect__verdict') == 1
        assert card.name in html


def test_the_cost_of_a_loss_mentions_protection(client):
    url, cards = begin(client, "poranduba"), bundled_catalogue().values()
    guard = next(card for card in cards if card.stays_on_field and "protection" in card.icons)
    plain = next(card for card in cards if card.stays_on_field and card.is_normal)
    send(client, url, type="add_cards", player=0, slugs=[plain.slug, "lobisomem-touro"])
    html = send(client, url, type="set_printed", slug=plain.slug, strength=99)["html"]
    assert "Protection can save" not in html
    send(client, url, type="set_printed", slug=guard.slug, strength=99, health=99)
    html = send(client, url, type="add_cards", player=0, slugs=[guard.slug])["html"]
    assert f"Protection can save a card if you give up: <b>{guard.name}</b>." in html


@pytest.mark.parametrize("query", ["(", "zz\x00zz", "x" * 5000, "tacaca"])
def test_a_search_that_finds_no_field_card_says_so(client, query):
    page = client.get(begin(client, "poranduba"), {"find": query, "for": "1"})
    assert 'class="field-error"' in page.text


@pytest.mark.parametrize("game", ["poranduba", "pindua", "pinpon"])
def test_no_value_in_any_field_breaks_a_tracker(game):
    sound = {"player": 0, "suns": 3, "slug": "boitata", "slugs": ["boitata"], "strength": 1}
    sound |= {"card": "a", "cards": [], "to": 1, "face": "red", "colours": ["red"], "place": 0}
    refused = 0
    for kind in tracker_for(game).tap_types:
        for field in [*sound, "paused", "spent", "at_partner"]:
            for value in (None, -1, 10**30, 0.5, True, "\ud800", [], [[]], [{}], {}):
                try:
                    Tracked(game).tap(kind, **{**sound, field: value})
                except RefusalError as refusal:
                    refused += bool(str(refusal).encode())
    assert refused >= 20
