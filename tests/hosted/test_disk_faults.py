"""A real SQLite server whose file is locked, or may not grow, with a real phone at its table."""

import resource
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.calls import api, get, open_tracker, tap
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@contextmanager
def no_room(server):
    """The system refuses the server every write to a file, as a spent quota does."""
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


def test_a_phone_keeps_its_taps_while_the_disk_is_full(server, visit):
    table = open_tracker(server)
    page = visit(table["host_url"].removeprefix(server.url), server=server)
    expect(page.locator("[data-connection]")).to_contain_text("Live")
    with no_room(server):
        refused = tap(server, table)
        assert (refused.status_code, refused.json()["code"]) == (503, "storage_full")
        for _ in range(2):
            page.get_by_role("button", name="Ana: 4 suns, +2", exact=True).click()
        expect(page.get_by_text("its disk is full")).to_be_visible()
        expect(page.locator("[data-connection]")).to_contain_text("2 waiting")
    expect(page.locator("[data-connection]")).not_to_contain_text("waiting")
    assert api(server, "GET", f"tables/{table['id']}/").json()["state"]["scores"] == [4, 0]


def test_a_locked_file_refuses_writes_and_still_reads(server):
    table = open_tracker(server)
    with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(tap, server, table, "kept")
            assert get(server, f"/tables/{table['id']}/").status_code == 200
        refused = waiting.result()
        assert (refused.status_code, refused.json()["code"]) == (503, "database_busy")
    assert tap(server, table, "kept").json()["version"] == 1
