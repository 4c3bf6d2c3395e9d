import io

import pytest
from PIL import Image

from tests.support.photos import address, one_code, saved, table_photo


def test_a_photo_of_one_code_opens_its_story(client):
    answer = client.post("/scan/", {"image": saved(one_code(address("boitata")))})
    assert answer.url == "/cards/boitata/"


def test_a_photo_of_many_lists_them_and_offers_a_deck(client):
    photo = table_photo([address("boitata")] * 2 + [address("tacaca")], size=(1200, 900))
    page = client.post("/scan/", {"image": saved(photo)}).text
    assert "3 cards in this photo" in page
    assert "2 Boitatá" in page


def test_an_unknown_code_is_shown_as_text_and_never_linked(client):
    text = "https://elsewhere.example/<b>"
    page = client.post("/scan/", {"image": saved(one_code(text))}).text
    assert ">https://elsewhere.example/&lt;b&gt;<" in page
    assert '="https://elsewhere.example' not in page


@pytest.mark.parametrize(
    ("sent", "status", "words"),
    [
        (dict, 400, "choose a photo first"),
        (lambda: {"image": io.BytesIO(b"hello")}, 400, "not a photo"),
        (lambda: {"image": saved(Image.new("L", (50, 50)))}, 200, "no QR code"),
        (lambda: {"text": ["a"] * 256}, 413, "more than one photo can hold"),
    ],
)
def test_the_page_names_what_went_wrong(client, sent, status, words):
    page = client.post("/scan/", sent())
    assert (page.status_code, words in page.text) == (status, True)


def test_the_api_reads_text(api):
    answer = api.post("/api/v1/scan/", {"text": "https://cartasdecultura.com.br/?p=511"})
    assert answer.json()["cards"] == ["parteira"]


def test_the_api_gives_one_entry_for_each_code_seen(api):
    photo = table_photo([address("boitata"), "hello", address("boitata")], size=(1200, 900))
    answer = api.post("/api/v1/scan/", {"image": saved(photo)}, format="multipart").json()
    assert answer["cards"] == ["boitata", "boitata"]
    unknown = {"text": "hello", "kind": "unknown", "path": None, "slug": None, "name": None}
    assert unknown in answer["codes"]


@pytest.mark.parametrize("body", [{}, [], {"text": []}, {"text": "x" * 7090}, {"image": "x"}])
def test_the_api_refuses_a_bad_call_with_a_code_and_a_message(api, body):
    answer = api.post("/api/v1/scan/", body)
    assert (answer.status_code, answer.json()["code"]) == (400, "invalid")
    assert answer.json()["message"]
