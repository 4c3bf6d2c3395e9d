import io

from PIL import Image

from cards.bundled import bundled_catalogue
from tests.support.own_cards import enter_values


def test_each_icon_of_the_manifest_has_the_size_that_it_states(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    sizes = [Image.open(io.BytesIO(client.get(icon["src"]).content)).size for icon in icons]
    assert [f"{w}x{h}" for w, h in sizes] == [icon["sizes"] for icon in icons] != []
    assert client.get("/app-icon-9999.png").status_code == 404


def test_the_offline_stock_lists_every_story_and_changes_with_the_language(client):
    stock = client.get("/offline/stock.json").json()
    assert {f"/cards/{slug}/" for slug in bundled_catalogue()} <= set(stock["pages"])
    portuguese = client.get("/offline/stock.json", headers={"Accept-Language": "pt-BR"}).json()
    assert portuguese["version"] != stock["version"]


def test_one_cards_own_values_renew_its_story_and_no_other(client):
    before = client.get("/offline/stock.json").json()["pages"]
    enter_values(client, "parteira", strength=7)
    after = client.get("/offline/stock.json").json()["pages"]
    renewed = {path for path in before if before[path] != after[path]}
    assert {"/cards/parteira/", "/cards/"} <= renewed
    assert "/cards/boitata/" not in renewed


def test_a_copy_neither_shows_nor_uses_up_a_one_time_message(client):
    deck = client.post("/api/v1/decks/", {}, content_type="application/json").json()
    client.post(f"/decks/{deck['id']}/copy/")
    assert "yours to change" not in client.get("/", headers={"X-Offline-Copy": "1"}).text
    assert "yours to change" in client.get("/").text
