import io

from PIL import Image

from cards.bundled import bundled_catalogue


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
