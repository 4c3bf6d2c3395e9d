import pytest

from cards.bundled import bundled_catalogue


def test_a_card_has_the_agreed_shape(api):
    card = api.get("/api/v1/cards/mestre-cascudo/").json()
    agreed = {
        "slug": "mestre-cascudo",
        "name": "Mestre Cascudo",
        "category": "folk",
        "element": "earth",
        "master": True,
        "strength": 2,
        "health": 5,
        "icons": ["swap"],
        "challenge_kind": None,
        "provisional": [],
        "url": "http://testserver/cards/mestre-cascudo/",
    }
    assert {name: card[name] for name in agreed} == agreed
    assert card["story"]["paragraphs"]


def test_provisional_abilities_make_provisional_icons(api):
    assert {"abilities", "icons"} <= set(api.get("/api/v1/cards/boitata/").json()["provisional"])


def test_the_list_holds_the_box_and_can_be_paged(api):
    whole = api.get("/api/v1/cards/").json()
    assert [card["slug"] for card in whole["results"]] == list(bundled_catalogue())
    assert (whole["count"], whole["next"], whole["previous"]) == (55, None, None)
    second = api.get(api.get("/api/v1/cards/?page_size=50").json()["next"]).json()
    assert second["results"] == whole["results"][50:]


def test_the_list_takes_the_catalogues_search_and_filters(api):
    found = api.get("/api/v1/cards/", {"q": "nome:lobisomem", "kind": "combat"}).json()["results"]
    assert [(card["slug"], card["challenge_kind"]) for card in found] == [
        ("lobisomem-touro", "combat")
    ]


@pytest.mark.parametrize(
    ("path", "status", "expected"),
    [
        ("?q=saci+str>x", 400, {"code": "not_a_number", "position": 10, "length": 1}),
        ("?element=lava", 400, {"code": "bad_filter", "filter": "element"}),
        ("?page=9", 404, {"code": "not_found"}),
        ("cuca/", 404, {"code": "not_found"}),
    ],
)
def test_errors_have_a_code_and_a_message(api, path, status, expected):
    response = api.get(f"/api/v1/cards/{path}")
    error = response.json()
    assert error.pop("message")
    assert (response.status_code, error) == (status, expected)
