import asyncio
import json
import time

import pytest

from poranduba_site.middleware import socket_checks
from poranduba_site.middleware.socket_checks import NEW_SOCKETS, SocketChecks
from tests.security.own_loop import run

SCHOOL = "10.0.0.7"
PUBLIC = "https://poranduba.test"


async def accept(scope, receive, send):
    await send({"type": "websocket.accept", "status": 101})
    await scope["until"].wait()


async def knock(gate, address=SCHOOL, scheme="ws", until=None, **headers):
    async def receive():
        return {"type": "websocket.connect"}

    async def send(message):
        answer.update(message)

    if until is None:
        until = asyncio.Event()
        until.set()
    answer = {}
    named = {"host": "mesa.test", "accept-language": "pt-BR", **headers}
    scope = {
        "type": "websocket",
        "scheme": scheme,
        "client": (address, 1),
        "headers": [(name.encode(), value.encode()) for name, value in named.items()],
        "extensions": {"websocket.http.response": {}},
        "until": until,
    }
    await gate(scope, receive, send)
    return answer


def status(**details):
    return run(knock(SocketChecks(accept), **details))["status"]


@pytest.mark.parametrize("host", ["192.168.0.7:8000", "mesa.local:8000", "[fd00::7]:8000", "mesa"])
def test_on_a_home_network_only_the_page_of_that_very_address_may_connect(settings, host):
    settings.ALLOWED_HOSTS = ["*"]
    assert status(host=host, origin=f"http://{host}") == 101
    assert status(host=host) == 101
    others = ["null", "", "http://[", "http://elsewhere.test", f"http://{host}1", f"ftp://{host}"]
    assert {status(host=host, origin=origin) for origin in others} == {403}


@pytest.mark.parametrize(
    ("details", "expected"),
    [
        ({"host": "poranduba.test", "origin": PUBLIC, "scheme": "wss"}, 101),
        ({"host": "127.0.0.1:8000", "origin": PUBLIC}, 101),  # A proxy that rewrites the host.
        ({"host": "poranduba.test", "scheme": "wss"}, 101),
        ({"host": "poranduba.test", "origin": "http://poranduba.test", "scheme": "wss"}, 403),
        ({"host": "poranduba.test", "origin": f"{PUBLIC}.elsewhere.test"}, 403),
        ({"host": "elsewhere.test", "origin": "http://elsewhere.test"}, 403),
        ({"host": "elsewhere.test"}, 403),
        ({"host": ""}, 403),
    ],
)
def test_behind_a_proxy_the_public_address_decides(settings, details, expected):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = PUBLIC, ["poranduba.test", "127.0.0.1"]
    assert status(**details) == expected


def test_a_classroom_reconnecting_each_second_gets_in_and_a_flood_is_told_to_wait(monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    for _ in range(40 * 60 - 1):
        NEW_SOCKETS.check_address(SCHOOL)
    assert status() == 101
    for _ in range(NEW_SOCKETS.times - 40 * 60):
        NEW_SOCKETS.check_address(SCHOOL)
    refused = run(knock(SocketChecks(accept)))
    assert (refused["status"], b"retry-after" in dict(refused["headers"])) == (429, True)
    assert "Tente de novo em" in json.loads(refused["body"])["message"]
    assert status(address="10.0.0.8") == 101


def test_an_address_holds_only_so_many_sockets_and_gets_them_back_on_closing(monkeypatch):
    assert socket_checks.MAX_OPEN_FOR_AN_ADDRESS >= 40 * 10
    monkeypatch.setattr(socket_checks, "MAX_OPEN_FOR_AN_ADDRESS", 3)

    async def crowd():
        gate, closing = SocketChecks(accept), asyncio.Event()
        held = asyncio.gather(*(knock(gate, until=closing) for _ in range(3)))
        await asyncio.sleep(0)
        meanwhile = [await knock(gate), await knock(gate, address="10.0.0.8")]
        closing.set()
        return [each["status"] for each in (*await held, *meanwhile, await knock(gate))]

    assert run(crowd()) == [101, 101, 101, 429, 101, 101]
