import errno
import logging
import socket
import sqlite3
from contextlib import closing

import psycopg.errors
import pytest
from django.db import OperationalError, connection
from redis.connection import Connection

from cards.web.keys import derive_key, new_id
from poranduba_site.operations import cache
from poranduba_site.operations.logs import DiscreetFormatter
from poranduba_site.operations.outages import Outage, outage_behind


def as_django_raises(cause):
    error = OperationalError(str(cause))
    error.__cause__ = cause
    return error


def sqlite_error(*statements):
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as caught:
        database.executescript(";".join(statements))
    return as_django_raises(caught.value)


FULL_DISK = sqlite_error("PRAGMA max_page_count = 1", "CREATE TABLE big (id)")


@pytest.mark.parametrize(
    ("error", "outage"),
    [
        (FULL_DISK, Outage.FULL),
        (sqlite_error("SELECT * FROM misspelt"), None),
        (as_django_raises(psycopg.errors.DiskFull()), Outage.FULL),
        (as_django_raises(psycopg.errors.TooManyConnections()), Outage.BUSY),
        (as_django_raises(psycopg.OperationalError("refused")), Outage.UNREACHABLE),
        (as_django_raises(psycopg.errors.ProgramLimitExceeded()), None),
        (OSError(errno.ENOSPC, "No space left on device"), Outage.FULL),
        (FileNotFoundError(errno.ENOENT, "No such file"), None),
    ],
)
def test_an_outage_is_told_from_a_fault_of_ours(error, outage):
    assert outage_behind(error) == outage


def test_pages_the_api_and_the_health_check_say_that_the_storage_failed(client):
    def fail(*statement):
        raise FULL_DISK

    assert client.get("/healthz").json()["database"] == "ok"
    with connection.execute_wrapper(fail):
        page, api, health = map(
            client.get, ["/decks/gallery/", "/api/v1/decks/gallery/", "/healthz"]
        )
    assert (page.status_code, api.status_code, health.status_code) == (503, 503, 503)
    assert "its disk is full" in page.text
    assert (api.json()["code"], api["Retry-After"]) == ("storage_full", "3")


def test_a_silent_redis_is_waited_for_once_and_counting_goes_on(monkeypatch):
    monkeypatch.setattr(cache, "TIMEOUT_SECONDS", 0.05)
    monkeypatch.setattr(cache, "RETRY_SECONDS", 3600)
    tries, connect = [], Connection._connect
    monkeypatch.setattr(Connection, "_connect", lambda self: tries.append(1) or connect(self))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        assert cache.FallbackCache(url, {}).add("count", 1)
        assert [cache.FallbackCache(url, {}).incr("count") for _ in range(3)] == [2, 3, 4]
        assert not cache.stores(url).redis_works()
    assert len(tries) == 1


def test_the_log_hides_keys_ids_and_passwords():
    error = ValueError(f"no key '{derive_key('salt')}' at postgres://ana:p@ss@db/site")
    path = f"/tables/{new_id()}/join/{derive_key('other')}/?key=short"
    record = logging.makeLogRecord({"msg": path, "exc_info": (ValueError, error, None)})
    assert DiscreetFormatter().format(record).splitlines() == [
        "/tables/[hidden]/join/[hidden]/?key=[hidden]",
        "ValueError: no key '[hidden]' at postgres://[hidden]@db/site",
    ]
