"""Backups of a serving site, from SQLite to PostgreSQL and back."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from poranduba_site.environment import release
from poranduba_site.operations import backup_file
from tests.support.calls import open_tracker, tap
from tests.support.server import Server

FIXTURE = Path(__file__).parent.parent / "releases" / release() / "backup.jsonl.gz"


def contents(path):
    return {
        section.table: sorted(
            (dict(zip(section.columns, row, strict=True)) for row in section.rows),
            key=lambda row: json.dumps(row, sort_keys=True),
        )
        for section in backup_file.sections(path)
    }


def back_up_under_writes(server, path):
    table, done = open_tracker(server), threading.Event()

    def keep_tapping():
        while not done.wait(0.005):
            assert tap(server, table).status_code == 200

    with ThreadPoolExecutor() as pool:
        tapping = pool.submit(keep_tapping)
        try:
            server.run("backup", str(path))
        finally:
            done.set()
    tapping.result()
    saved = contents(path)
    (version,) = [row["version"] for row in saved["tables.table"] if row["id"] == table["id"]]
    assert 0 < version == sum(row["table_id"] == table["id"] for row in saved["tables.event"])
    return table, version


def test_a_database_that_cannot_hold_accents_is_refused(postgres):
    with pytest.raises(RuntimeError, match="encoding is SQL_ASCII"):
        Server(DATABASE_URL=postgres.new_database("SQL_ASCII")).run("restore", str(FIXTURE))


def test_a_site_moves_to_postgresql_and_back(postgres, tmp_path):
    laptop, host, back = Server(), Server(DATABASE_URL=postgres.new_database()), Server()
    first, second, third, fourth = (tmp_path / f"{n}.gz" for n in range(4))
    laptop.run("restore", str(FIXTURE))
    with laptop:
        table, version = back_up_under_writes(laptop, first)
        secret = (laptop.data_dir / "secret-key").read_text()

    host.run("restore", str(first))
    host.run("backup", str(second))
    assert contents(second) == contents(first)
    with host:
        assert tap(host, table).json()["version"] == version + 1
        back_up_under_writes(host, third)

    back.run("restore", str(third))
    back.run("backup", str(fourth))
    assert contents(fourth) == contents(third)
    assert (back.data_dir / "secret-key").read_text() == secret
