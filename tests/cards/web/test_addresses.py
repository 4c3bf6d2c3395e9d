from types import SimpleNamespace

import pytest

from cards.web import addresses, default_route


def adapter(name, *ips, described=""):
    ips = [SimpleNamespace(ip=ip) for ip in ips]
    return SimpleNamespace(name=name, nice_name=described or name, ips=ips)


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", ("fe80::1", 0, 2), "192.168.0.7"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_adapter", lambda: "")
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


WINDOWS = [
    adapter("{1A}", "192.168.56.1", described="VirtualBox Host-Only Ethernet Adapter"),
    adapter("{2B}", "172.20.0.1", described="Hyper-V Virtual Ethernet Adapter"),
    adapter("{3C}", "192.168.137.1", described="Microsoft Wi-Fi Direct Virtual Adapter"),
    adapter("{4D}", "10.0.0.7", described="Intel(R) Wi-Fi 6 AX201"),
]
LINUX = [adapter("vboxnet0", "192.168.56.1"), adapter("lxcbr0", "10.0.3.1")]


@pytest.mark.parametrize(
    ("adapters", "default"),
    [
        (WINDOWS, "10.0.0.7"),
        (WINDOWS, ""),  # A router with no internet may give no route.
        ([*LINUX, adapter("wlp2s0", "10.0.0.7")], ""),
        ([adapter("eth0", "192.168.1.2"), adapter("br-lan", "10.0.0.7")], "br-lan"),
        ([adapter("utun3", "10.8.0.2"), adapter("en0", "10.0.0.7")], "utun3"),
    ],
)
def test_the_address_is_that_of_the_real_network_and_the_others_are_listed(
    adapters, default, monkeypatch
):
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "default_adapter", lambda: default)
    assert addresses.served_origin(80) == "http://10.0.0.7:80"
    others = {f"http://{each.ips[0].ip}:80" for each in adapters[:-1]}
    assert set(addresses.other_origins(80)) == others


def test_each_systems_routing_table_is_read():
    linux = (
        "Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT\n"
        "eth0 00000000 0101A8C0 0003 0 0 700 00000000 0 0 0\n"
        "wlan0 00000000 0100000A 0003 0 0 90 00000000 0 0 0\n"
        "tun0 00000000 0100080A 0003 0 0 0 00000080 0 0 0\n"
    )
    windows = (
        "Rotas ativas:\r\nEndereço de rede  Máscara  Ender. gateway  Interface  Custo\r\n"
        "          0.0.0.0          0.0.0.0       No vínculo     192.168.56.1    281\r\n"
        "          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35\r\n"
        "Rotas persistentes:\r\n          0.0.0.0          0.0.0.0     192.168.9.1  Padrão\r\n"
    )
    assert default_route.on_linux(linux) == "wlan0"
    assert default_route.on_windows(windows) == "10.0.0.7"
    assert default_route.on_bsd("  gateway: 10.0.0.1\n  interface: en0\n  flags: <UP>\n") == "en0"
    assert default_route.on_linux("Iface\n") == default_route.on_windows("") == ""
