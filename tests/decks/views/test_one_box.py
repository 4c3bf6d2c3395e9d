"""Whatever a player has, our own exports above all, goes into one box and comes out as its deck."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from decks.exports.exporting import FILES
from decks.formats import deck_code
from decks.models import Deck, Visibility
from decks.services.edit_keys import edit_link
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck
from tests.support.workbooks import ods, xlsx

IMPORT = "/decks/import/"
CARDS = {"boitata": 3, "a-setima-maria": 2, "tacaca": 4, "purrinha": 1}
ROWS = [["Qtd", "Carta"], [3, "Boitatá"], [2, "Tacacá"]]


def upload(client, data, **fields):
    """With a name and a type that say nothing, as a chat app may save it."""
    return client.post(IMPORT, {"file": SimpleUploadedFile("file.bin", data), **fields})


def previewed(response):
    assert response.context["unread_count"] == 0
    return response.context["name"], response.context["verdict"].cards


def offered(response):
    return {each["name"]: each["text"] for each in response.context["several"].details["decks"]}


def hide(deck):
    Deck.objects.filter(pk=deck.pk).update(visibility=Visibility.PRIVATE)


@pytest.mark.parametrize("file_name", FILES)
def test_every_export_imports_to_its_deck(client, stranger, file_name):
    deck = make_deck(client, name="Caipora", cards=CARDS)
    exported = client.get(f"/decks/{deck.pk}/export/{file_name}").getvalue()
    is_picture = file_name.endswith((".png", ".jpg"))  # A deck code holds no name.
    assert previewed(upload(stranger, exported)) == ("" if is_picture else "Caipora", CARDS)


def test_the_picture_survives_a_chat_app(client, stranger):
    deck = make_deck(client, cards=starter_deck())
    picture = Image.open(io.BytesIO(client.get(f"/decks/{deck.pk}/export/deck.jpg").getvalue()))
    for longer_side, quality in ((1600, 70), (1280, 60)):  # Forwarded, so shrunk twice.
        picture.thumbnail((longer_side, longer_side))
        picture.save(file := io.BytesIO(), "JPEG", quality=quality)
        picture = Image.open(io.BytesIO(file.getvalue()))
        assert previewed(upload(stranger, file.getvalue()))[1] == starter_deck()


def test_the_qr_code_of_a_decks_link_imports_it(client, stranger):
    deck = make_deck(client, name="Brasa", cards=CARDS)
    code = client.get(f"/decks/{deck.pk}/qr.png").getvalue()
    assert previewed(upload(stranger, code, text="1 Caipora")) == ("Brasa", CARDS)


def test_the_data_download_offers_each_deck(client, stranger):
    make_deck(client, name="Brasa", cards=CARDS)
    make_deck(client, name="Maré", cards={"tacaca": 1})
    choices = offered(upload(stranger, client.get("/accounts/data.json").getvalue()))
    assert set(choices) == {"Brasa", "Maré"}
    assert previewed(stranger.post(IMPORT, {"text": choices["Brasa"]})) == ("Brasa", CARDS)


def test_the_file_of_edit_links_offers_copies_or_the_decks_themselves(client, stranger):
    decks = [make_deck(client, name=name, cards=CARDS) for name in ("Brasa", "Maré")]
    hide(decks[0])
    page = upload(stranger, client.get("/decks/keys/").getvalue())
    assert previewed(stranger.post(IMPORT, {"text": offered(page)["Brasa"]})) == ("Brasa", CARDS)
    assert stranger.get(f"/decks/{decks[0].pk}/").status_code == 404
    assert 'name="keep"' in page.text
    stranger.post(IMPORT, {"text": page.context["text"], "keep": 1})
    assert all(stranger.get(f"/decks/{deck.pk}/build/").status_code == 200 for deck in decks)


@pytest.mark.parametrize(
    "message",
    [
        "{link}",
        "[25/12/2026 10:01] Ana: olha só {link}, gostou?",
        "oi\n\nhttp://192.168.0.9:8000/decks/{id}/export/deck.txt\nme diz depois",
        "{link} e de novo /decks/{id}",
    ],
)
def test_a_link_is_found_anywhere_in_a_message(client, stranger, message):
    deck = make_deck(client, name="Brasa", cards=CARDS)
    text = message.format(link=f"https://mesa.example/decks/{deck.pk}/", id=deck.pk)
    assert previewed(stranger.post(IMPORT, {"text": text})) == ("Brasa", CARDS)


def test_a_link_is_resolved_with_the_visitors_own_rights(client, stranger, rf):
    deck = make_deck(client, name="Brasa", cards=CARDS)
    hide(deck)
    link = f"https://mesa.example/decks/{deck.pk}/"
    assert previewed(client.post(IMPORT, {"text": link})) == ("Brasa", CARDS)
    refusals = [
        stranger.post(IMPORT, {"text": text})
        for text in (link, f"{link}edit/?key=wrong", "https://other.example/decks/Zx-9_a")
    ]
    assert {(each.status_code, str(each.context["error"])[:16]) for each in refusals} == {
        (404, "We found no deck")
    }
    with_key = edit_link(rf.get("/"), deck, deck.recall_key())
    assert previewed(stranger.post(IMPORT, {"text": with_key})) == ("Brasa", CARDS)


def test_two_codes_are_a_choice(client):
    codes = [deck_code.encode(cards) for cards in (CARDS, starter_deck())]
    assert list(offered(client.post(IMPORT, {"text": " ou ".join(codes)}))) == codes


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_spreadsheet_is_read_from_the_sheet_that_has_cards(client, write):
    page = upload(client, write([["Torneio de sábado"]], ROWS))
    assert previewed(page)[1] == {"boitata": 3, "tacaca": 2}
    assert "We read only the sheet “Sheet2”" in page.text


def test_sheets_may_be_decks_or_parts_of_one(client):
    choices = offered(upload(client, xlsx(ROWS, [["Carta", "Qtd"], ["Purrinha", 1]])))
    found = [previewed(client.post(IMPORT, {"text": text}))[1] for text in choices.values()]
    first, second = {"boitata": 3, "tacaca": 2}, {"purrinha": 1}
    assert found == [first, second, first | second]


def pdf_of(*lines, pages=1):
    canvas = Canvas(file := io.BytesIO(), pagesize=(600, 60))
    for _ in range(pages):
        for at, line in enumerate(lines):
            canvas.drawString(10, 40 - 20 * at, line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def test_a_list_in_any_pdf_is_read(client):
    page = upload(client, pdf_of("3 Boitatá", "2 Tacacá"))
    assert previewed(page) == ("", {"boitata": 3, "tacaca": 2})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4 nothing", "damaged"),
        (pdf_of(), "holds no text"),
        (pdf_of(pages=26), "at most 25 pages"),
        (xlsx([]), "no cards"),
        (xlsx(ROWS) + b"\0" * (2 << 20), "at most 2 MB"),
        (b'{"account": null, "decks": [7]}', "damaged"),
        (b"\x89PNG broken", "not a photo"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_file_names_its_cause_and_keeps_the_box(client, data, cause):
    page = upload(client, data, text="3 Boitatá")
    assert cause in str(page.context["error"])
    assert page.context["text"] == "3 Boitatá"


def test_changing_language_sends_the_preview_again(client):
    page = client.post(IMPORT, {"text": "3 Boitatá"})
    assert 'form="import" formaction="/language/pt-br/?next=%2Fdecks%2Fimport%2F"' in page.text
    form = {"text": "3 Boitatá", "name": "Brasa"}
    again = client.post("/language/pt-br/?next=/decks/import/", form, follow=True)
    assert previewed(again) == ("Brasa", {"boitata": 3})
    assert "Salvar o deck" in again.text
