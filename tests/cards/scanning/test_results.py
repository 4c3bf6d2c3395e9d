import pytest

from cards.bundled import bundled_catalogue
from cards.scanning.results import cards_among, recognise, tie
from decks.formats import deck_code

pytestmark = pytest.mark.django_db


def slugs(*texts):
    return cards_among(recognise(texts))


@pytest.mark.parametrize(
    "text",
    [
        "http://192.168.0.7:8000/c/saci-perere",
        "https://elsewhere.example/c/saci-perere/?utm_source=x",
        "HTTP://LAPTOP.LOCAL/C/SACI-PERERE",
        "https://cartasdecultura.com.br/?p=1920",
        "http://www.cartasdecultura.com.br?p=1920&utm_source=qr",
        "https://cartasdecultura.com.br/index.php?fbclid=1&p=1920",
        " cartasdecultura.com.br/saci-perere#top\n",
        "https://www.cartasdecultura.com.br/cartas/Saci-Perer%C3%AA/?utm_medium=card",
    ],
)
def test_every_address_form_is_recognised(text):
    assert slugs(text) == ["saci-perere"]


def test_every_card_is_found_by_its_known_address_its_name_and_its_other_spellings():
    for card in bundled_catalogue().values():
        paths = list(filter(None, [card.official_path, card.name, *card.other_spellings]))
        found = slugs(*(f"https://cartasdecultura.com.br/{path}" for path in paths))
        assert found == [card.slug] * len(paths)


@pytest.mark.parametrize(
    "text",
    [
        "boitata",
        "https://elsewhere.example/boitata",
        "https://elsewhere.example/?p=1920",
        "https://cartasdecultura.com.br.elsewhere.example/boitata",
        "https://cartasdecultura.com.br@elsewhere.example/boitata",
        "https://elsewhere.example\\@cartasdecultura.com.br/boitata",
        "https://cartasdecultura.com.br/",
        "https://cartasdecultura.com.br/?p=19200",
        "https://elsewhere.example/c/curupira",
        "https://elsewhere.example/admin/",
        "https://elsewhere.example/decks/new/",
        "javascript://a/c/boitata",
        "http://[broken/c/boitata",
        "WIFI:S:casa;T:WPA;P:senha;;",
    ],
)
def test_any_other_code_leads_nowhere(text):
    (result,) = recognise([text])
    assert (result.kind, result.path, result.text) == ("unknown", None, text)


def test_our_decks_and_tables_open_here_whatever_host_they_were_printed_with(api):
    deck = api.post("/api/v1/decks/", {"name": "Fogo", "cards": {"boitata": 1}}).json()
    tracker = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
    table = api.post("/api/v1/tables/", tracker).json()
    moved = [made["url"].replace("testserver", "192.168.0.7:8000") for made in (deck, table)]
    results = recognise([*moved, deck["code"]])
    assert [result.kind for result in results] == ["deck", "table", "deck"]
    assert [f"http://testserver{s.path}" for s in results[:2]] == [deck["url"], table["url"]]
    assert results[2].path == f"/decks/code/{deck_code.encode({'boitata': 1})}/"


def test_a_tied_code_is_recognised_in_all_its_forms_and_outranks_a_guess():
    tie("https://short.example/x7", bundled_catalogue()["carranca"])
    tie("https://cartasdecultura.com.br/boitata", bundled_catalogue()["tacaca"])
    assert slugs("http://www.short.example/x7/?utm_source=a", "https://short.example/x8") == [
        "carranca"
    ]
    assert slugs("https://cartasdecultura.com.br/boitata/") == ["tacaca"]


def test_a_friends_link_to_their_card_values_opens_here():
    (result,) = recognise(["http://192.168.0.7:8000/my-cards/from/abc123/"])
    assert (result.kind, result.path) == ("own_cards", "/my-cards/from/abc123/")
