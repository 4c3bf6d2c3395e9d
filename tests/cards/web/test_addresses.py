from types import SimpleNamespace

import pytest

from cards.web import addresses


def adapter(name, *ips):
    return SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 2), "192.168.0.7"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv("_PORANDUBA_LISTENING_ON", "0.0.0.0")
    addresses._find_network_host.cache_clear()
    yield
    addresses._find_network_host.cache_clear()


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("localhost:8000", "http://192.168.0.7:8000"),
        ("127.0.0.1:81", "http://192.168.0.7:81"),
        ("[::1]:8000", "http://192.168.0.7:8000"),
        ("0.0.0.0:8000", "http://192.168.0.7:8000"),
        ("localhost", "http://192.168.0.7"),
        ("laptop.local:8000", "http://laptop.local:8000"),
    ],
)
def test_links_carry_an_address_that_a_phone_can_reach(rf, host, origin):
    assert addresses.public_url(rf.get("/", HTTP_HOST=host), "/c/x") == f"{origin}/c/x"


def test_the_public_address_wins(rf, settings):
    settings.PUBLIC_URL = "https://poranduba.example"
    assert addresses.public_origin(rf.get("/", HTTP_HOST="localhost")) == settings.PUBLIC_URL
    assert addresses.served_origin(8000) == settings.PUBLIC_URL


def test_the_terminal_shows_the_network_address():
    assert addresses.served_origin(8000) == "http://192.168.0.7:8000"


def test_a_server_on_loopback_alone_offers_no_address_that_it_does_not_serve(rf):
    addresses.listen_on("127.0.0.1")
    assert addresses.public_origin(rf.get("/", HTTP_HOST="localhost:1")) == "http://localhost:1"
