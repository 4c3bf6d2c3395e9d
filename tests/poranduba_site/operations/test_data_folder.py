"""What can befall a laptop's data folder, tried on a real server."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError

from poranduba_site import environment
from poranduba_site.operations import data_folder
from tests.support.calls import api, get
from tests.support.server import Server


@pytest.fixture(scope="module")
def used():
    """The folder of a site that made 20 decks and was stopped with SIGTERM."""
    with Server(PYTHONIOENCODING="ascii") as server:
        for number in range(20):
            made = api(server, "POST", "decks/", {"name": f"Mine {number}", "cards": {}})
            assert made.status_code == 201
        with pytest.raises(RuntimeError, match="Another server is using the data folder"):
            Server(PORANDUBA_DATA_DIR=str(server.data_dir)).start()
        server.stop()
        yield server


@pytest.fixture
def folder(used, tmp_path):
    """Holds a copy of the database's main file alone, and of the secret."""
    for name in ("db.sqlite3", "secret-key"):
        shutil.copy(used.data_dir / name, tmp_path)
    (tmp_path / "static").symlink_to(used.data_dir / "static")
    return tmp_path


def query(folder, statement):
    with closing(sqlite3.connect(folder / "db.sqlite3")) as database:
        return database.execute(statement).fetchone()[0]


def test_a_server_starts_with_output_that_is_not_utf_8_and_stops_in_silence(used):
    assert "##  ##" in used.log
    assert used.log.rstrip().endswith("Press Ctrl+C to stop.")


def test_after_a_stop_the_main_file_holds_everything(folder):
    assert query(folder, "SELECT count(*) FROM decks_deck WHERE name LIKE 'Mine%'") == 20


def test_a_damaged_page_fails_the_health_check_and_the_log_says_how_to_restore(folder):
    page = query(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'tables_table'")
    size = query(folder, "PRAGMA page_size")
    with (folder / "db.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    server = Server(PORANDUBA_DATA_DIR=str(folder))
    server.awaits_health = False
    with server:
        health = get(server, "/healthz")
        assert (health.status_code, health.json()["database"]) == (503, "damaged")
        assert server.log.count("poranduba restore") == 1
        table = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
        refused = api(server, "POST", "tables/", table)
        assert (refused.status_code, refused.json()["code"]) == (503, "database_damaged")
        assert "safe" not in refused.json()["message"]


@pytest.mark.parametrize("name", ["db.sqlite3", "secret-key"])
def test_an_emptied_file_is_refused_by_name(folder, name):
    (folder / name).write_bytes(b"")
    with pytest.raises(RuntimeError, match=f"{name} is empty") as refusal:
        Server(PORANDUBA_DATA_DIR=str(folder)).start()
    assert "Traceback" not in str(refusal.value)
    assert (folder / name).read_bytes() == b""


def test_servers_with_redis_share_a_folder_with_each_other_alone(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "LOCK_WAIT_SECONDS", 0)
    settings.DATA_DIR, settings.REDIS_URL = tmp_path, "redis://never-asked"
    with data_folder.serving_lock(), data_folder.serving_lock():
        settings.REDIS_URL = ""
        with pytest.raises(CommandError, match="REDIS_URL"), data_folder.serving_lock():
            pass


def test_a_secret_is_made_on_a_disk_with_no_hard_links(tmp_path, monkeypatch):
    def refuse(*paths):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)
    monkeypatch.setenv("PORANDUBA_DATA_DIR", str(tmp_path))
    assert environment.secret_key.__wrapped__() == (tmp_path / "secret-key").read_text()
    assert len(list(tmp_path.iterdir())) == 1
