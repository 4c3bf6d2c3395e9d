"""Requests that meet on PostgreSQL, and a PostgreSQL that hangs."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
import pytest

from tests.support.calls import browser, eventually, get, open_tracker, sign_in, sign_up, tap
from tests.support.server import Server


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def hosts(url):
    """Two, since one worker may hash a single password at a time."""
    with Server(DATABASE_URL=url) as first, Server(DATABASE_URL=url) as second:
        yield first, second


@contextmanager
def released_together(url, table):
    """Holds writes to a table back until two requests are waiting for a lock."""
    waiting = "SELECT count(*) FROM pg_locks WHERE NOT granted"
    with ThreadPoolExecutor() as phones, psycopg.connect(url) as database:
        database.execute(f"LOCK TABLE {table} IN SHARE MODE")
        yield phones
        eventually(lambda: database.execute(waiting).fetchone()[0] >= 2)


def collection(session, host, method="GET", body=None):
    session.get(f"{host.url}/accounts/login/")
    headers = {"X-CSRFToken": session.cookies["csrftoken"]}
    return session.request(method, f"{host.url}/api/v1/collection/", json=body, headers=headers)


def test_two_phones_that_sign_in_together_both_bring_their_collections(url, hosts):
    assert sign_up(browser(), hosts[0], "iara").status_code == 302
    sessions, slugs = [browser(), browser()], ["tacaca", "boitata"]
    for session, slug in zip(sessions, slugs, strict=True):
        owned = {"boxes": 0, "singles": {slug: 2}, "version": 0}
        assert collection(session, hosts[0], "PUT", owned).status_code == 200
    with released_together(url, "decks_collection") as phones:
        answers = phones.map(sign_in, sessions, hosts, ["iara"] * 2)
    assert [answer.status_code for answer in answers] == [302, 302]
    assert collection(sessions[0], hosts[0]).json()["singles"] == dict.fromkeys(slugs, 2)


def test_the_second_of_two_sign_ups_with_one_name_gets_a_form_error(url, hosts):
    with released_together(url, "auth_user") as phones:
        answers = phones.map(sign_up, [browser(), browser()], hosts, ["boto"] * 2)
    refused, accepted = sorted(answers, key=lambda answer: answer.status_code)
    assert (refused.status_code, accepted.status_code) == (200, 302)
    assert "already exists" in refused.text


@contextmanager
def frozen(postgres, url):
    """Its host's kernel still takes connections and acknowledges every packet."""
    with psycopg.connect(url) as database:
        others = "SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()"
        pids = [postgres.process.pid, *(pid for (pid,) in database.execute(others))]
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def test_a_database_that_hangs_gives_503_in_bounded_time_and_the_site_recovers(
    postgres, url, hosts
):
    host, table = hosts[0], open_tracker(hosts[0])
    with frozen(postgres, url), ThreadPoolExecutor(60) as phones:
        began = time.monotonic()
        answers = list(phones.map(lambda _: tap(host, table), range(60)))
        assert {(a.status_code, a.json()["code"]) for a in answers} == {
            (503, "database_unavailable")
        }
        assert get(host, "/healthz").status_code == 503
        # Ten threads that each waited for a timeout in turn would take longer than this.
        assert time.monotonic() - began < 35
    eventually(lambda: tap(host, table).status_code == 200)
    assert get(host, "/healthz").status_code == 200
