"""Two hosts that are given nothing but the two URLs; one has two workers."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import psycopg
import pytest
from redis import Redis
from websockets.exceptions import ConnectionClosed, InvalidStatus

from poranduba_site.management.commands.serve import CONNECTIONS_A_WORKER
from tests.support.calls import (
    api,
    browser,
    eventually,
    get,
    heard,
    open_tracker,
    sign_up,
    socket_to,
    tap,
)
from tests.support.server import Server


@pytest.fixture(scope="module")
def urls(postgres, redis):
    return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}


@pytest.fixture(scope="module")
def hosts(urls):
    """Started together on an empty database, so that they race to migrate it."""
    limited = {**urls, "PORANDUBA_RATE_LIMITS": "on"}
    servers = [Server(**limited), Server("--workers", "2", **limited)]
    with ExitStack() as running, ThreadPoolExecutor() as pool:
        yield list(pool.map(running.enter_context, servers))


def health(server):
    answer = get(server, "/healthz")
    return answer.status_code, answer.json()["status"]


def await_health(hosts):
    eventually(lambda: all(health(host) == (200, "ok") for host in hosts for _ in range(4)))


def assert_a_tap_crosses(writer, reader):
    table = open_tracker(writer)

    def crosses():
        with suppress(ConnectionClosed, InvalidStatus), socket_to(reader, table) as socket:
            before = heard(socket)
            assert tap(writer, table).status_code == 200
            return heard(socket) == before + 1

    eventually(crosses)


def test_a_tap_on_one_process_reaches_a_socket_on_another(hosts):
    table = open_tracker(hosts[0])
    with socket_to(hosts[0], table) as first, socket_to(hosts[1], table) as second:
        assert (heard(first), heard(second)) == (0, 0)
        for version, host in enumerate(hosts, 1):
            tap(host, table)
            assert (heard(first), heard(second)) == (version, version)


def test_taps_sent_to_both_hosts_at_once_count_once(hosts, urls):
    table = open_tracker(hosts[0])
    sendings = [(host, table, f"tap-{n}") for n in range(30) for host in hosts]
    with ThreadPoolExecutor(30) as pool:
        assert {answer.status_code for answer in pool.map(lambda s: tap(*s), sendings)} == {200}
    shown = api(hosts[1], "GET", f"tables/{table['id']}/").json()
    assert (shown["version"], shown["state"]["scores"]) == (30, [60, 0])
    with psycopg.connect(urls["DATABASE_URL"]) as database:
        ours = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'poranduba'"
        assert 0 < database.execute(ours).fetchone()[0] <= 3 * CONNECTIONS_A_WORKER


def test_sign_ins_and_invitations_from_one_host_work_on_the_other(hosts):
    session = browser()
    assert sign_up(session, hosts[0], "iara").status_code == 302
    assert "iara" in session.get(f"{hosts[1].url}/accounts/").text
    players = ["Ana", {"name": "Bia", "invite": True}]
    game = api(hosts[0], "POST", "tables/", {"kind": "play", "game": "pindua", "players": players})
    invitation = game.json()["invites"][1].removeprefix(f"{hosts[0].url}/")
    assert api(hosts[1], "POST", invitation).json()["seat"] == 1


def test_a_photo_sent_to_one_host_is_served_by_the_other(hosts):
    owner = browser()
    sign_up(owner, hosts[0], "dona")
    (link,) = {re.search(r"/accounts/owner/\w+/", host.log)[0] for host in hosts}
    token = {"csrfmiddlewaretoken": owner.cookies["csrftoken"]}
    owner.post(hosts[1].url + link, token)
    picture = {"photo": ("mine.png", get(hosts[0], "/cards/boitata/qr.png").content)}
    token = {"csrfmiddlewaretoken": owner.cookies["csrftoken"]}
    owner.post(f"{hosts[0].url}/owner/cards/boitata/photo/", token, files=picture)
    shown = r"/cards/boitata/photo-\w+\.jpg"
    path = eventually(lambda: re.search(shown, get(hosts[1], "/cards/boitata/").text))[0]
    assert get(hosts[1], path).content.startswith(b"\xff\xd8")


def test_bots_finish_a_game_with_three_processes_driving_them(hosts):
    bots = {"kind": "play", "game": "pinpon", "players": [{"bot": "random"}] * 2}
    path = f"tables/{api(hosts[0], 'POST', 'tables/', bots).json()['id']}/"
    eventually(lambda: api(hosts[1], "GET", path).json()["state"]["finished"])
    assert not any("Traceback" in host.log for host in hosts)


def test_the_hosts_share_one_rate_limit(hosts, redis):
    def status(host, address):
        headers = {"X-Forwarded-For": address}
        return get(host, "/accounts/data.json", headers=headers).status_code

    def is_refused_once_the_first_hosts_count_is_spent():
        status(hosts[0], "192.0.2.1")
        with Redis.from_url(redis.url) as store:
            for count in store.keys("*192.0.2.1*"):
                store.incrby(count, 1000)
        return status(hosts[1], "192.0.2.1") == 429

    eventually(is_refused_once_the_first_hosts_count_is_spent)  # A new minute may begin between.
    assert status(hosts[1], "192.0.2.2") == 200


def test_a_host_with_another_secret_is_refused(hosts, urls):
    stranger = Server(PORANDUBA_SECRET_KEY="another-secret-" * 4, **urls)
    with pytest.raises(RuntimeError, match="same PORANDUBA_SECRET_KEY"), stranger:
        pass


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_without_redis_phones_poll_and_the_rest_works(hosts, redis, fault):
    table = open_tracker(hosts[0])
    with socket_to(hosts[0], table) as socket:
        heard(socket)
        redis.stop() if fault == "stopped" else redis.send(signal.SIGSTOP)
        try:
            assert tap(hosts[1], table).status_code == 200
            assert sign_up(browser(), hosts[0], fault).status_code == 302
            assert health(hosts[0]) == (200, "degraded")
            with pytest.raises(ConnectionClosed):
                heard(socket)
            assert get(hosts[0], f"/tables/{table['id']}/live/?since=0").json()["version"] == 1
        finally:
            redis.start() if fault == "stopped" else redis.send(signal.SIGCONT)
    await_health(hosts)
    assert sign_up(browser(), hosts[1], f"after-{fault}").status_code == 302
    assert_a_tap_crosses(hosts[1], hosts[0])
    assert not any("Traceback" in host.log for host in hosts)


def test_a_database_outage_is_a_clear_503_and_passes(hosts, postgres):
    host = hosts[0]
    table, session = open_tracker(host), browser()
    assert sign_up(session, host, "cuca").status_code == 302
    postgres.stop()
    try:
        refused = tap(host, table, "kept")
        assert (refused.status_code, refused.json()["code"]) == (503, "database_unavailable")
        assert refused.headers["Retry-After"]
        for path in (f"/tables/{table['id']}/", "/accounts/", "/decks/"):
            page = session.get(host.url + path)
            assert page.status_code == 503, path
            assert "cannot reach its database" in page.text
        assert health(host) == (503, "down")
    finally:
        postgres.start()
    assert tap(host, table, "kept").json()["version"] == 1
    assert {tap(each, table).status_code for each in hosts * 10} == {200}
    assert_a_tap_crosses(*hosts)
    for secret in (postgres.password, table["id"], "Traceback"):
        assert secret not in host.log


def test_stopping_does_not_wait_for_open_sockets(hosts):
    table = open_tracker(hosts[0])
    for host in hosts:
        with socket_to(host, table) as socket:
            heard(socket)
            host.stop()
            with pytest.raises(ConnectionClosed, match="1012"):
                heard(socket)
