import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.formats import deck_code
from decks.models import Deck
from tests.decks.formats.test_lists import SAMPLES, SHORT
from tests.support.photos import address, saved, table_photo

IMPORT = "/decks/import/"


def save(client, preview, url=IMPORT, **fields):
    """Press Save on a preview, as its form would."""
    shown = preview.context
    form = {"text": shown["text"], "previewed": shown["previewed"], "name": shown["name"]}
    return client.post(url, form | {"fix": list(map(str, shown["fixes"])), "save": 1} | fields)


def test_a_file_is_previewed_and_only_then_saved(client):
    with (SAMPLES / "short-from-a-spreadsheet.csv").open("rb") as file:
        preview = client.post(IMPORT, {"file": file})
    assert not Deck.objects.working().exists()
    response = save(client, preview)
    deck = Deck.objects.working().get()
    assert (deck.name, deck.cards) == ("Deck do torneio", SHORT)
    assert response.url == deck.get_absolute_url()


def test_suggestions_settle_lines_and_can_be_taken_back(client):
    text = (SAMPLES / "mistakes.txt").read_text("utf-8")
    misspelt, saci, count, unknown = client.post(IMPORT, {"text": text}).context["questions"]
    assert [choice.fix.copies for choice in count.choices] == [1, 2, 3]
    fixes = [misspelt.choices[0].fix, saci.choices[0].fix, count.choices[1].fix, unknown.leave_out]
    answers = {"text": text, "fix": list(map(str, fixes))}
    assert client.post(IMPORT, answers | {"unfix": fixes[1].key}).context["unread_count"] == 1
    save(client, client.post(IMPORT, answers))
    assert Deck.objects.working().get().cards == {"boitata": 5, fixes[1].slug: 1, "tacaca": 2}


@pytest.mark.parametrize("fix", ["", ":", "{key}:nobody:1", "{key}:boitata:-1", "{key}:\x00:1"])
def test_a_senseless_answer_leaves_its_line_unread(client, fix):
    key = client.post(IMPORT, {"text": "2 Boitatta"}).context["questions"][0].leave_out.key
    preview = client.post(IMPORT, {"text": "2 Boitatta", "fix": fix.format(key=key)})
    assert preview.context["unread_count"] == 1


def test_a_list_edited_after_its_preview_is_previewed_again(client):
    response = save(client, client.post(IMPORT, {"text": "3 Boitatá"}), text="2 Tacacá")
    assert (response.status_code, response.context["verdict"].cards) == (409, {"tacaca": 2})
    assert not Deck.objects.working().exists()


def test_a_refused_list_stays_in_its_box(client):
    response = client.post(IMPORT, {"text": "<b>Boitatá\n" * 2001})
    assert response.status_code == 413
    assert "at most 2,000 lines" in response.text
    assert response.text.count("&lt;b&gt;Boitatá") == 2001


def test_a_workbook_is_refused_with_advice(client):
    response = client.post(IMPORT, {"file": SimpleUploadedFile("deck.xlsx", b"PK\x03\x04")})
    assert (response.status_code, "Save it as CSV" in response.text) == (400, True)


def test_a_photo_adds_one_copy_for_each_code(client):
    codes = [address("boitata"), address("boitata"), address("tacaca"), "a shop's code"]
    photo = saved(table_photo(codes, size=(1200, 900), module=5))
    preview = client.post(IMPORT, {"text": "1 Caipora", "photo": photo})
    assert preview.context["verdict"].cards == {"caipora": 1, "boitata": 2, "tacaca": 1}
    assert "1 QR code in the photo is not a card’s" in preview.text


@pytest.mark.parametrize(("mode", "tacaca", "size"), [("replace", 2, 1), ("add", 3, 54)])
def test_a_list_replaces_or_joins_a_deck(client, deck, stored, mode, tacaca, size):
    url = f"/decks/{deck.pk}/import/"
    preview = client.post(url, {"text": "2 Tacacá", "mode": mode})
    done = save(client, preview, url, mode=mode, version=deck.version)
    assert (stored(deck).cards["tacaca"], len(stored(deck).cards)) == (tacaca, size)
    assert "Undo" in client.get(done.url).text


def test_an_import_never_overwrites_a_newer_deck(client, deck, stored):
    url = f"/decks/{deck.pk}/import/"
    response = save(client, client.post(url, {"text": "2 Tacacá"}), url, version=deck.version - 1)
    assert (response.status_code, response.context["text"]) == (409, "2 Tacacá")
    assert stored(deck).cards == deck.cards


def test_a_code_opens_and_is_kept_in_one_tap(client):
    code = deck_code.encode(SHORT)
    page = client.get(f"/decks/code/{code.lower()}/")
    assert page.context["verdict"].cards == SHORT
    client.post(IMPORT, {"text": code, "previewed": page.context["previewed"], "save": 1})
    assert Deck.objects.working().get().cards == SHORT


def test_a_mistyped_code_can_be_corrected(client):
    code = deck_code.encode(SHORT)[:-1]
    response = client.get(f"/decks/code/{code}/")
    assert (response.status_code, response.context["text"]) == (400, code)
    assert "mistyped" in response.text
