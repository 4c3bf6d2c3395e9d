import gzip
from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission, User
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from cards.models import StoryOverride
from decks.models import Deck
from poranduba_site import environment
from poranduba_site.operations import backup, backup_file, schema
from poranduba_site.operations.restore import holds_data
from tests.poranduba_site.operations.stored import everything

pytestmark = pytest.mark.usefixtures("transactional_db")


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def saved(api, tmp_path):
    api.post("/api/v1/decks/", {"name": "Iara d’Água 🔥", "cards": {"boitata": 2}})
    api.post("/api/v1/tables/", {"kind": "play", "game": "poranduba", "players": ["Ana", "Bia"]})
    User.objects.create_user("cuca").user_permissions.add(Permission.objects.first())
    StoryOverride.objects.create(slug="boitata", language="en", text='"One"\n\\two')
    call_command("backup", tmp_path / "saved.gz")
    return tmp_path / "saved.gz"


def rewrite(path, change_row=lambda table, row: row, **header):
    """A file whose checksum is right and whose content is not."""
    sections = [
        replace(section, rows=[change_row(section.table, row) for row in section.rows])
        for section in backup_file.sections(path)
    ]
    backup_file.write(path, replace(backup_file.check(path), **header), sections)


def test_everything_comes_back_but_only_when_asked(saved, tmp_path):
    before, secret = everything(), environment.secret_key()
    assert saved.stat().st_mode & 0o777 == 0o600
    later = Deck.objects.create(name="Made later")
    environment.adopt_secret(environment.draft_secret("another"))
    with pytest.raises(CommandError, match="Add --replace"):
        call_command("restore", saved)
    assert Deck.objects.filter(pk=later.pk).exists()

    call_command("restore", saved, "--replace")
    assert everything() == before
    assert environment.secret_key() == secret
    assert User.objects.create_user("saci").pk > User.objects.get(username="cuca").pk
    (replaced,) = (tmp_path / "backups").iterdir()
    assert b"Made later" in gzip.decompress(replaced.read_bytes())


def test_what_setting_up_stores_is_not_data():
    assert Deck.objects.exists()
    assert not holds_data()
    Deck.objects.create()
    assert holds_data()


def test_a_damaged_or_newer_file_is_refused(saved, tmp_path):
    before, whole = everything(), saved.read_bytes()
    text = gzip.decompress(whole)
    for content, reason in [
        (whole[:-5], "damaged"),
        (whole[: len(whole) // 2], "damaged"),
        (text.replace(b"Iara d", b"Yara d"), "damaged"),
        (text[: text.rindex(b'{"table"')], "damaged"),
        (text + text, "damaged"),
        (text.replace(b'_backup":1', b'_backup":2'), "newer release"),
        (b"", "not a Poranduba backup"),
        (b"SQLite format 3\0", "not a Poranduba backup"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(CommandError, match=reason):
            call_command("restore", tmp_path / "bad", "--replace")
    for header in ({"release": "99.0"}, {"migrations": [("decks", "9999_future")]}):
        saved.write_bytes(whole)
        rewrite(saved, **header)
        with pytest.raises(CommandError, match="newer release"):
            call_command("restore", saved, "--replace")
    with pytest.raises(CommandError, match="No such file"):
        call_command("restore", tmp_path / "missing")
    assert everything() == before


def test_a_value_that_does_not_come_back_undoes_the_whole_restore(saved):
    def mistyped(table, row):
        return [7 if value == "Ana" and table == "tables.seat" else value for value in row]

    rewrite(saved, mistyped)
    Deck.objects.create(name="Made later")
    before = everything()
    with pytest.raises(CommandError, match=r"tables\.seat differs from the backup"):
        call_command("restore", saved, "--replace")
    assert everything() == before


def test_an_upgrade_backs_up_first_and_that_older_backup_restores(saved, tmp_path):
    call_command("migrate", "sessions", "zero", verbosity=0)
    assert not (tmp_path / "backups").exists()
    (tmp_path / "backups").mkdir()
    for number in range(7):
        (tmp_path / "backups" / f"before-upgrade-old{number}.jsonl.gz").touch()
    call_command("migrate", verbosity=0)
    kept = sorted((tmp_path / "backups").iterdir(), key=lambda path: path.stat().st_size)
    assert len(kept) == backup.AUTOMATIC_BACKUPS_KEPT
    assert ("sessions", "0001_initial") not in backup_file.check(kept[-1]).migrations

    Deck.objects.working().delete()
    call_command("restore", kept[-1], "--replace")
    assert not schema.is_behind()
    assert Deck.objects.working().get().name == "Iara d’Água 🔥"


def test_a_database_from_a_newer_release_is_not_served_but_can_be_put_back(saved):
    MigrationRecorder(connection).record_applied("decks", "9999_future")
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE decks_future (id integer)")
    try:
        with pytest.raises(CommandError, match="newer release has upgraded"):
            call_command("migrate")
    finally:
        call_command("restore", saved, "--replace")
    assert "decks_future" not in connection.introspection.table_names()


def test_a_backup_never_replaces_another_kind_of_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CommandError, match="is not a backup"):
        call_command("backup", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"
