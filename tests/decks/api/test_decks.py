import pytest

from decks.api import serializers as shapes
from decks.formats import deck_code
from decks.models import Deck
from decks.starter import starter_deck

DECKS = "/api/v1/decks/"


def create(api, **body):
    """A new deck's JSON and address; the client goes on with its key."""
    deck = api.post(DECKS, {"name": "Roda", "cards": starter_deck()} | body).json()
    api.credentials(HTTP_AUTHORIZATION=f"Bearer {deck['key']}")
    return deck, f"{DECKS}{deck['id']}/"


def test_validating_gives_a_verdict_with_200_and_touches_no_table(
    api, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr("cards.edition.FRESH_FOR", 3600)
    assert api.post(f"{DECKS}validate/", {"cards": starter_deck()}).json()["legal"]
    with django_assert_num_queries(0):
        response = api.post(f"{DECKS}validate/", {"text": "4 Boitatá\n2 Boitatta"})
    verdict = response.json()
    assert (response.status_code, verdict["legal"], response.cookies) == (200, False, {})
    assert "too_many_copies" in [problem["code"] for problem in verdict["problems"]]
    assert verdict["unread"][0]["suggestions"] == ["boitata"]


@pytest.mark.parametrize(
    "body",
    [
        [],
        "text",
        {},
        {"text": 3},
        {"cards": []},
        {"cards": {"boitata": -1}},
        {"cards": {}, "text": ""},
    ],
)
def test_validating_refuses_a_wrong_shape_with_code_and_message(api, body):
    response = api.post(f"{DECKS}validate/", body)
    assert response.status_code == 400
    assert {"code", "message"} <= response.json().keys()


def test_a_new_deck_tells_its_key_once(api):
    response = api.post(DECKS, {"name": "Curto", "text": "2 boitata\n1 Tacacá"})
    deck = response.json()
    assert response.status_code == 201
    assert deck.keys() == shapes.CreatedDeckSerializer().fields.keys()
    assert deck["cards"] == deck_code.decode(deck["code"]) == {"boitata": 2, "tacaca": 1}
    assert deck["url"].endswith(f"/decks/{deck['id']}/")
    read = api.get(f"{DECKS}{deck['id']}/", headers={"Authorization": f"Bearer {deck['key']}"})
    assert read.json().keys() == shapes.DeckSerializer().fields.keys()
    assert deck["key"] not in read.text


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"cards": {"boitatta": 1}}, "unread"),
        ({"text": "2 Boitatá\n1 Ninguém"}, "unread"),
        ({"name": "n" * 81}, "invalid"),
        ({"name": 7}, "invalid"),
        ({"cards": {"boitata": 1.5}}, "bad_count"),
        ({"name": "Curto", "visibility": "published"}, "not_legal"),
    ],
)
def test_a_refused_deck_is_not_saved_in_part(api, body, code):
    response = api.post(DECKS, body)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert not Deck.objects.working().exists()


def test_a_change_takes_the_key_and_the_current_version(api):
    _, path = create(api)
    assert api.patch(path, {"name": "Sem versão"}).status_code == 400
    changed = api.patch(path, {"version": 1, "cards": {"boitata": 1}}).json()
    assert (changed["version"], changed["name"], changed["cards"]) == (2, "Roda", {"boitata": 1})
    stale = api.patch(path, {"version": 1, "name": "Atrasado"})
    assert (stale.status_code, stale.json()["version"]) == (409, 2)
    create(api)
    assert api.patch(path, {"version": 2, "name": "Alheio"}).status_code == 403
    assert api.delete(path).status_code == 403
    assert api.get(path).json()["name"] == "Roda"


def test_deleting_heeds_a_version_and_can_be_undone(api):
    deck, path = create(api, visibility="private")
    assert api.delete(path, {"version": 2}).status_code == 409
    assert api.delete(f"{path}?version=2").status_code == 409
    assert api.delete(path).status_code == 204
    assert (api.get(path).status_code, api.get(DECKS).json()["count"]) == (404, 0)
    assert api.post(f"{path}undelete/").json()["cards"] == starter_deck()
    assert [listed["id"] for listed in api.get(DECKS).json()["results"]] == [deck["id"]]


def test_history_restore_and_compare(api):
    _, path = create(api, cards={"boitata": 1})
    api.patch(path, {"version": 1, "cards": {"boitata": 3}})
    twin = api.post(f"{path}copy/").json()
    newest = api.get(f"{path}history/").json()["results"][0]
    assert newest["differences"] == [{"slug": "boitata", "before": 1, "after": 3}]
    assert api.post(f"{path}restore/", {"to": 9, "version": 2}).status_code == 404
    assert api.post(f"{path}restore/", {"to": 1, "version": 2}).json()["cards"] == {"boitata": 1}
    assert api.get(f"{path}compare/{twin['id']}/").json() == {
        "differences": newest["differences"],
        "in_common": {"boitata": 1},
    }


def test_a_replaced_key_stops_working(api):
    _, path = create(api, visibility="private")
    key = api.post(f"{path}key/").json()["key"]
    assert api.get(path).status_code == 404
    api.credentials(HTTP_AUTHORIZATION=f"Bearer {key}")
    assert api.get(path).status_code == 200


def test_publish_find_like_report_and_fork(api):
    assert api.put(f"{DECKS}redemoinho/like/").json()["code"] == "key_required"
    deck, _ = create(api, visibility="published")
    snapshot = f"{DECKS}{deck['published_as']}/"
    for _ in range(2):
        assert api.put(f"{snapshot}like/").json() == {"liked": True, "likes": 1}
    page = api.get(f"{DECKS}gallery/?card=mestre-carneiro&card=mestra-inezita").json()
    assert page.keys() == shapes.GalleryPageSerializer().fields.keys()
    assert [(found["id"], found["likes"]) for found in page["results"]] == [
        (deck["published_as"], 1)
    ]
    assert api.delete(f"{snapshot}like/").json()["likes"] == 0
    assert api.post(f"{snapshot}report/", {"reason": "spam"}).status_code == 204
    assert api.patch(snapshot, {"version": 1, "name": "Outro"}).status_code == 403
    assert api.post(f"{snapshot}copy/").json()["forked_from"]["id"] == deck["published_as"]


def test_a_browsers_cookie_changes_nothing_without_the_csrf_token(client):
    deck_id = client.post("/decks/new/").url.split("/")[2]
    assert client.delete(f"{DECKS}{deck_id}/").status_code == 403
