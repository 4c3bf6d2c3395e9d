import io

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from cards.bundled import bundled_catalogue
from decks.exports import exporting
from decks.formats import deck_code
from decks.formats.lists import read_file
from tests.support.saved_decks import make_deck


def export(client, deck, file_name, **options):
    return client.get(f"/decks/{deck.pk}/export/{file_name}", **options)


@pytest.mark.parametrize("file_name", ["deck.txt", "deck.csv", "deck.json"])
@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_each_text_format_imports_to_the_same_deck(client, deck, file_name, language):
    response = export(client, deck, file_name, headers={"Accept-Language": language})
    reading = read_file(response.content, bundled_catalogue())
    assert (reading.name, reading.cards) == (deck.name, deck.cards)
    assert reading.unread == reading.notices == []
    assert "private" in response["Cache-Control"]


def test_the_picture_holds_a_code_for_the_deck_and_not_its_address(client):
    deck = make_deck(client, name="Brasa 🔥", cards={"boitata": 3, "purrinha": 1})
    (found,) = zxingcpp.read_barcodes(
        Image.open(io.BytesIO(export(client, deck, "deck.png").content))
    )
    assert deck_code.decode(deck_code.code_in(found.text)) == deck.cards
    assert deck.pk not in found.text


def test_the_checklist_names_every_card_on_one_page(client, deck):
    (page,) = pypdfium2.PdfDocument(export(client, deck, "checklist.pdf").content)
    text = " ".join(page.get_textpage().get_text_range().split())
    for slug, copies in deck.cards.items():
        assert f"{copies} {bundled_catalogue()[slug].name}" in text
    assert "This deck is not legal" in text


def test_every_copy_is_printed(client):
    deck = make_deck(client, cards={"boitata": 8, "tacaca": 2})
    pages = pypdfium2.PdfDocument(export(client, deck, "cards.pdf").content)
    text = "".join(page.get_textpage().get_text_range() for page in pages)
    assert (len(pages), text.count("Boitatá"), text.count("Tacacá")) == (2, 8, 2)


@pytest.mark.parametrize(
    ("cards", "file_name", "status"),
    [
        ({"boitata": 201}, "cards.pdf", 400),
        ({}, "cards.pdf", 400),
        ({}, "checklist.pdf?paper=a0", 400),
        ({}, "deck.exe", 404),
        ({}, "deck.png", 200),
        ({"boitata": 9999, "withdrawn": 1}, "checklist.pdf?paper=letter", 200),
    ],
)
def test_odd_decks_and_requests(client, cards, file_name, status):
    assert export(client, make_deck(client, cards=cards), file_name).status_code == status


def test_pictures_are_rate_limited(client, deck, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(exporting, "PICTURES", exporting.Limit("deck-picture", 0, 60))
    assert export(client, deck, "deck.png").status_code == 429


@pytest.mark.parametrize("file_name", ["deck.txt", "deck.csv", "deck.json"])
def test_marks_of_direction_and_zero_width_leave_a_name_clean(client, file_name):
    deck = make_deck(client, name="\u200eBra\u200bsa de\u2060 fogo\u200f")
    response = export(client, deck, file_name)
    assert "Brasa de fogo" in response.text
    assert response["Content-Disposition"].lower().count("brasa") > 0
