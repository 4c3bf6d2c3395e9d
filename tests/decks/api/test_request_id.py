from django.test import Client

from decks.models import Deck

SECRET = "0f8fad5b-d9cb-469f-a165-70867728950e"


def create(client, request_id=SECRET):
    body = {"name": "Roda", "cards": {"boitata": 2}, "request_id": request_id}
    return client.post("/api/v1/decks/", body, "application/json")


def test_the_same_request_id_gives_the_same_deck_and_key(client):
    first, again = create(client), create(client)
    assert (again.status_code, again.json()) == (201, first.json())
    assert create(client, SECRET.upper()).json()["id"] != first.json()["id"]
    assert Deck.objects.working().count() == 2


def test_a_browser_that_lost_the_first_answer_and_its_cookie_still_holds_the_deck(client):
    create(Client())
    client.get("/offline/cookies/")
    client.defaults["HTTP_X_CSRFTOKEN"] = client.cookies["csrftoken"].value
    made = create(client).json()
    assert [deck["id"] for deck in client.get("/decks/mine.json").json()["decks"]] == [made["id"]]
    assert Client().get("/decks/mine.json").json()["decks"] == []


def test_replacing_the_key_shuts_the_request_id_out(client):
    made = create(client).json()
    client.post(
        f"/api/v1/decks/{made['id']}/key/", headers={"Authorization": f"Bearer {made['key']}"}
    )
    assert create(client).json()["code"] == "request_used"


def test_a_request_id_that_could_be_guessed_is_refused(client):
    assert "request_id" in create(client, "1").json()["fields"]
