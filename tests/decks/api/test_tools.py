import pytest

from decks.exports.exporting import FILES
from decks.formats import deck_code
from decks.starter import starter_deck
from tests.decks.formats.test_lists import SAMPLES, SHORT
from tests.support.saved_decks import make_deck


def post(api, deck, action, key=None, **body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return api.post(f"/api/v1/decks/{deck.pk}/{action}/", body, format="json", headers=headers)


def test_a_file_or_a_code_is_read_into_a_verdict(api):
    with (SAMPLES / "short-from-a-spreadsheet.csv").open("rb") as file:
        read = api.post("/api/v1/decks/read/", {"file": file}, format="multipart")
    assert (read.json()["name"], read.json()["cards"]) == ("Deck do torneio", SHORT)
    assert api.get(f"/api/v1/deck-codes/{deck_code.encode(SHORT)}/").json()["cards"] == SHORT
    assert api.get("/api/v1/deck-codes/PD1OOPS/").json()["code"] == "bad_deck_code"


def test_analysis_odds_and_export(api, client):
    deck = make_deck(client, cards={"tacaca": 1, "mestre-cascudo": 39})
    url = f"/api/v1/decks/{deck.pk}"
    analysis = api.get(f"{url}/analysis/?turn=1").json()
    assert (analysis["elements"]["earth"], analysis["strength"]) == (39, {"2": 39})
    assert len(analysis["hand"]) == 8
    assert api.get(f"{url}/odds/?of=category:lore").json()["exact"] == "7/40"
    assert api.get(f"{url}/odds/?of=purrinha").json()["code"] == "not_drawable"
    assert api.get(f"{url}/export/deck.json").json()["cards"] == deck.cards


def test_anyone_may_preview_a_repair_and_only_the_key_applies_it(api, deck, stored):
    one_box = {"collection": {"boxes": 1}}
    assert post(api, deck, "repair", **one_box).json()["changes"] == {"boitata": -3}
    applying = one_box | {"apply": True, "version": deck.version}
    assert post(api, deck, "repair", **applying).status_code == 403
    assert stored(deck).cards == deck.cards
    assert post(api, deck, "repair", deck.recall_key(), **applying).status_code == 200
    assert stored(deck).cards == starter_deck()
    assert post(api, deck, "repair", deck.recall_key(), **applying).status_code == 409


def test_clashes_and_needs(api, deck):
    assert post(api, deck, "repair", pinned=["boitata"]).json()["cards"]["boitata"] == 3
    others = {"singles": dict.fromkeys(deck.cards.keys() - {"boitata"}, 3)}
    (clash,) = post(api, deck, "repair", pinned=["boitata"], collection=others).json()["clashes"]
    assert "pinned" in [demand["code"] for demand in clash]
    assert post(api, deck, "needs", collection={"boxes": 2}).json()["missing"] == {"boitata": 2}


@pytest.mark.parametrize(
    "body",
    [
        {"pinned": "boitata"},
        {"pinned": ["nobody"]},
        {"collection": {"boxes": 10**30}},
        {"collection": {"singles": {"tacaca": 100}}},
        {"collection": None},
        {"apply": True},
    ],
)
def test_a_bad_repair_request_is_refused(api, deck, body):
    assert post(api, deck, "repair", deck.recall_key(), **body).status_code == 400


def test_a_stored_collection_takes_a_browser(api, client):
    body = {"boxes": 1, "singles": {"tacaca": 2}, "version": 0}
    assert api.put("/api/v1/collection/", body, format="json").json()["code"] == "no_holder"
    client.put("/api/v1/collection/", body, "application/json", headers={"X-CSRFToken": "x"})
    assert client.get("/api/v1/collection/").json()["cards"]["tacaca"] == 3


@pytest.mark.parametrize("prefix", ["", "/api/v1"])
def test_no_file_of_a_private_deck_reaches_a_stranger(client, stranger, prefix):
    deck = make_deck(client, cards={"tacaca": 1}, visibility="private")
    for file_name in FILES:
        url = f"{prefix}/decks/{deck.pk}/export/{file_name}"
        assert (client.get(url).status_code, stranger.get(url).status_code) == (200, 404)


@pytest.mark.parametrize("page", ["import", "repair", "changed"])
def test_a_reader_cannot_reach_the_pages_that_change_a_deck(stranger, deck, page):
    assert stranger.get(f"/decks/{deck.pk}/{page}/").status_code == 403
