import io
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from cards.bundled import bundled_catalogue
from cards.catalogue import catalogue_at, current_catalogue, revisions
from cards.definitions import Catalogue
from cards.models import DraftCard
from cards.owner.draft import load_draft
from decks.starter import starter_deck


def upload(owner, data):
    file = io.BytesIO(data)
    file.name = "cartas.csv"
    return owner.post("/owner/spreadsheet/", {"file": file})


@pytest.fixture
def command(db, tmp_path):
    def run(action, name, *options, text=None):
        if text is not None:
            (tmp_path / name).write_text(text)
        printed = io.StringIO()
        call_command("cards", action, str(tmp_path / name), *options, stdout=printed)
        return printed.getvalue()

    return run


def test_the_draft_becomes_one_revision_with_a_diff_and_a_way_back(owner, enter, publish):
    enter("boitata", strength=41)
    enter("la-ursa")
    review = owner.get("/owner/draft/").text
    assert "<ins>41</ins>" in review
    assert "Confirmed as they were: Category, Strength, Health, Effects" in review
    publish(note="From my box")
    assert (current_catalogue().revision, current_catalogue()["boitata"].strength) == (2, 41)
    assert not DraftCard.objects.exists()
    assert "From my box" in owner.get("/owner/revisions/").text
    assert "<del>41</del>" in owner.get("/owner/revisions/compare/?from=2&to=1").text

    assert "Provisional again" in owner.get("/owner/revisions/restore/?to=1").text
    assert owner.post("/owner/revisions/restore/?to=1", {"newest": 1}).status_code == 409
    owner.post("/owner/revisions/restore/?to=1", {"newest": 2})
    assert dict(catalogue_at(3)) == dict(catalogue_at(1))
    assert catalogue_at(2)["boitata"].strength == 41


@pytest.mark.parametrize("query", ["", "from=1&to=7", "from=1&to=" + "9" * 30, "from=²&to=1"])
def test_an_unknown_revision_is_not_found(owner, query):
    assert owner.get(f"/owner/revisions/compare/?{query}").status_code == 404


def test_only_what_was_reviewed_is_published(enter, publish):
    enter("boitata")
    reviewed = load_draft().mark
    enter("la-ursa")
    assert publish(seen=reviewed).status_code == 409
    publish(discard="la-ursa")
    assert (current_catalogue().revision, load_draft().waiting) == (1, ["boitata"])


def test_a_discard_can_be_undone(owner, enter, publish):
    enter("boitata", strength=9)
    entered = load_draft().cards["boitata"]
    assert (
        "Your changes to Boitatá were discarded" in owner.get(publish(discard="boitata").url).text
    )
    assert load_draft().waiting == []
    publish(undo="")
    publish(undo="")  # a double tap publishes nothing
    assert (load_draft().cards["boitata"], current_catalogue().revision) == (entered, 1)


def test_undoing_a_discard_never_overwrites_later_work(enter, publish):
    enter("boitata", strength=9)
    publish(discard="boitata")
    enter("boitata", strength=8)
    assert publish(undo="").status_code == 409
    assert load_draft().cards["boitata"].strength == 8


def test_the_review_counts_the_decks_that_would_break(owner, api, enter):
    api.post("/api/v1/decks/", {"name": "Box", "cards": starter_deck()})
    enter("la-ursa")
    assert "No saved deck would stop" in owner.get("/owner/draft/").text
    enter("la-ursa", master="on")
    assert "1 saved deck would stop" in owner.get("/owner/draft/").text


def test_a_draft_keeps_what_was_published_under_it(enter, publish, command):
    enter("boitata", strength=41, action="save")
    command("import", "c.csv", text="slug,health\nboitata,42\n")
    publish()
    card = current_catalogue()["boitata"]
    assert (card.strength, card.health, card.provisional) == (
        41,
        42,
        ("category", "abilities", "icons"),
    )


def test_a_later_release_never_overwrites_what_the_owner_confirmed(
    enter, publish, command, monkeypatch
):
    box = bundled_catalogue()
    enter("boitata")
    publish()
    command("import", "c.csv", text="slug,strength\nla-ursa,41\n")
    enter("parteira", strength=43, action="save")

    retuned = (replace(c, strength=77, health=78) if c.stays_on_field else c for c in box.values())
    release = Catalogue(retuned)
    monkeypatch.setattr(revisions, "bundled_catalogue", lambda: release)
    call_command("migrate", verbosity=0)
    publish()

    now = current_catalogue()
    assert now["boitata"] == replace(box["boitata"], provisional=())
    assert (now["la-ursa"].strength, now["la-ursa"].health) == (41, 78)
    assert (now["parteira"].strength, now["parteira"].health) == (43, 78)
    assert "health" in now["la-ursa"].provisional


def test_a_spreadsheet_is_previewed_then_published_once(owner):
    preview = upload(owner, "Nome;Força\r\nBoitatá;41,0\r\n".encode("cp1252"))
    assert "<ins>41</ins>" in preview.text
    assert current_catalogue().revision == 1
    fields = {"previewed": preview.context["previewed"]}
    assert owner.post("/owner/spreadsheet/publish/", {"previewed": "x"}).status_code == 400
    owner.post("/owner/spreadsheet/publish/", fields)
    assert current_catalogue()["boitata"].strength == 41
    assert owner.post("/owner/spreadsheet/publish/", fields).status_code == 409


def test_a_bad_spreadsheet_lists_every_error(owner):
    response = upload(owner, b"slug,health\nboitata,<b>\nla-ursa,4\nparteira,-1\n")
    assert response.status_code == 422
    assert "Row 2, column “health”: “&lt;b&gt;”" in response.text
    assert "Row 4, column “health”" in response.text


@pytest.mark.parametrize(
    "path",
    [
        "/owner/spreadsheet/cards.csv",
        "/owner/spreadsheet/cards.json",
        "/cards/all.csv",
        "/cards/all.json",
    ],
)
@pytest.mark.parametrize("language", ["en", "pt-BR"])
def test_every_download_comes_back_as_no_change(owner, path, language):
    data = owner.get(path, headers={"Accept-Language": language}).content
    assert "This file changes nothing." in upload(owner, data).text


@pytest.mark.parametrize("name", ["cards.csv", "cards.JSON"])
def test_the_command_exports_what_it_imports(command, name):
    assert "55 cards" in command("export", name)
    assert command("import", name) == "This file changes nothing.\n"


def test_the_command_publishes_unless_it_is_a_dry_run_or_finds_an_error(command):
    assert "-> 41" in command("import", "c.csv", "--dry-run", text="slug,hp\nboitata,41\n")
    with pytest.raises(CommandError, match="Row 3, column “hp”"):
        command("import", "bad.csv", text="slug,hp\nboitata,41\nla-ursa,lots\n")
    with pytest.raises(CommandError, match="Cannot open"):
        command("import", "missing.csv")
    assert current_catalogue().revision == 1
    assert "Revision 2 is live." in command("import", "c.csv")
