"""Spreadsheets as owners really edit them: copied rows, old downloads, other programs."""

import csv
import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.card_files.writing import as_csv, as_json
from cards.catalogue import current_catalogue, publish
from cards.catalogue.links import official_url
from cards.corrections import with_values
from cards.outside_box import outside_cards
from cards.owner.importing import preview_file
from cards.scanning.results import recognise
from tests.support.workbooks import ods, xlsx

pytestmark = pytest.mark.django_db

HAIRY_LEG = "name,category,element,strength,health\nPerna Cabeluda,wonder,night,3,2\n"


def exported_rows():
    text = as_csv(current_catalogue()).decode("utf-8-sig")
    return {row["slug"]: row for row in csv.DictReader(io.StringIO(text))}


def as_file(*rows, without=()):
    file = io.StringIO()
    columns = [name for name in rows[0] if name not in without]
    writer = csv.DictWriter(file, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return file.getvalue()


def read(data):
    return preview_file(data.encode() if isinstance(data, str) else data).reading


def errors_in(data):
    return " ".join(str(error.message) for error in read(data).errors)


def publish_values(slug, **fields):
    site = current_catalogue()
    card = with_values(site.get(slug), slug, fields)
    publish({**site, slug: card}.values(), "", site.revision)


def test_a_copied_row_may_not_keep_the_publishers_address():
    copy = exported_rows()["mestre-cascudo"] | {"slug": "mestra-nova", "name": "Mestra Nova"}
    assert "Two cards share an address" in errors_in(as_file(copy))
    assert "already opens Mestre Cascudo" in errors_in(as_file(copy))
    own = {"official_path": "mestra-nova", "other_paths": "", "other_spellings": ""}
    assert list(read(as_file(copy | own)).cards) == ["mestra-nova"]
    assert "already names Caipora" in errors_in(
        as_file(copy | own | {"other_spellings": "caipora"})
    )


def test_two_cards_may_trade_addresses_in_one_file():
    rows = "slug,official_path\nboitata,one\ncaipora,two\n"
    publish({**current_catalogue(), **read(rows).cards}.values(), "", 1)
    assert len(read("slug,official_path\nboitata,two\ncaipora,one\n").cards) == 2
    assert "share an address" in errors_in("slug,official_path\nboitata,a/TWO\n")


@pytest.mark.parametrize("form", ["csv", "json", "csv of the first release"])
def test_the_untouched_cells_of_an_older_export_undo_nothing(form):
    publish_values("boitata", health=7, artist="Ana")
    older = {
        "csv": as_csv(current_catalogue()),
        "json": as_json(current_catalogue()),
        "csv of the first release": as_file(*exported_rows().values(), without=["revision"]),
    }[form]
    publish_values("boitata", health=8, artist="Bia", note="Brilha.", name="Boitatá de Fogo")
    publish_values("caipora", category="lore", icons=["swap"])
    reading = read(older)
    assert (reading.errors, reading.cards) == ([], {})
    assert {"health", "artist", "note", "name"} <= {notice.column for notice in reading.notices}


def test_the_cells_that_were_edited_in_an_older_export_still_count():
    older = exported_rows()["boitata"]
    publish_values("boitata", artist="Bia", note="Brilha.")
    card = read(as_file(older | {"strength": "41", "note": "Arde."})).cards["boitata"]
    assert (card.strength, card.note, card.artist) == (41, "Arde.", "Bia")


def test_a_fresh_export_or_a_typed_row_can_clear_a_text():
    publish_values("boitata", artist="Bia")
    for data in (as_file(exported_rows()["boitata"] | {"artist": ""}), "slug,artist\nboitata,\n"):
        assert read(data).cards["boitata"].artist == ""


def test_an_older_export_does_not_bring_back_a_removed_card():
    box = current_catalogue()
    publish_values("zumbi", name="Zumbi", category="lore", icons=[])
    older = as_csv(current_catalogue())
    publish(box.values(), "", 2)
    assert read(older).cards == {}


def test_a_row_named_like_another_sort_of_card_overwrites_nothing():
    challenge = next(
        c for c in current_catalogue().values() if "Perna Cabeluda" in c.other_spellings
    )
    assert f"already stands for {challenge.name}" in errors_in(HAIRY_LEG)
    assert "already stands for" in errors_in(
        "name,category,kind,target\nPerna Cabeluda,challenge,combat,9\n"
    )
    with_slug = HAIRY_LEG.replace("name,", "slug,name,").replace("\nP", "\nperna-cabeluda,P")
    assert list(read(with_slug).cards) == ["perna-cabeluda"]


def test_a_row_named_like_a_card_outside_the_box_is_that_card():
    outside = next(card for card in outside_cards().values() if card.official_path)
    card = read(HAIRY_LEG.replace("Perna Cabeluda", outside.name)).cards[outside.slug]
    publish([*current_catalogue().values(), card], "", 1)
    assert recognise([official_url(outside)])[0].card == card
    assert official_url(card) == official_url(outside)


def test_with_its_slug_a_card_is_renamed_to_another_of_its_spellings():
    before = next(
        card for card in current_catalogue().values() if "Perna Cabeluda" in card.other_spellings
    )
    card = read(f"slug,name\n{before.slug},Perna Cabeluda\n").cards[before.slug]
    assert (card.name, card.other_spellings) == ("Perna Cabeluda", (before.name,))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        ("slug,condition\nchamado-misterioso,only\n", "which cards"),
        ("slug,category,effects\nboitata,lore,persistence\n", "cannot play that effect"),
    ],
)
def test_a_cells_fault_names_no_path(data, says):
    assert says in errors_in(data)


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_is_read_as_the_csv_is(owner, save):
    rows = exported_rows()
    rows["boitata"] |= {"strength": 41, "revision": 1, "note": 'Diz: "fogo; já".\nE some.'}
    table = [list(rows["boitata"]), *(list(row.values()) for row in rows.values())]
    upload = SimpleUploadedFile("cartas", save([["Leia-me", "antes"]], table))
    preview = owner.post("/owner/spreadsheet/", {"file": upload})
    assert dict(preview.context["after"]) == dict(
        preview_file(as_file(*rows.values()).encode()).after
    )
    assert "<ins>41</ins>" in preview.text
    assert "Only the sheet" in preview.text


def test_a_file_that_cannot_be_read_does_not_send_the_owner_to_paste(owner):
    old_excel = SimpleUploadedFile("cartas.xls", b"\xd0\xcf\x11\xe0" + bytes(99))
    assert "Save it as .xlsx" in owner.post("/owner/spreadsheet/", {"file": old_excel}).text
