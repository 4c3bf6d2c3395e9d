"""Addresses that a phone can open, for links and QR codes."""

import ipaddress
import os
import re
import socket
import time
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

from cards.web.default_route import default_adapter

# In the environment, so that worker processes inherit it.
_LISTENING_ON = "_PORANDUBA_LISTENING_ON"
_EVERY_ADDRESS = ("", "0", "0.0.0.0", "::")
# By an adapter's name or, since Windows names them by GUID, its description.
_VPN = re.compile(r"^(ppp|tap|tun|utun|wg|zt)|tailscale|vpn|wintun|wireguard|zerotier", re.I)
_VIRTUAL = re.compile(r"^(br-|bridge|docker|lx[cd]|vbox|veth|vir|vm)|hyper-v|virtual|vmware", re.I)
_LOCAL_DOMAINS = (
    ".test",
    ".home",
    ".home.arpa",
    ".internal",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
)
_RECHECK_SECONDS = 30


def listen_on(host: str) -> None:
    os.environ[_LISTENING_ON] = host


def public_origin(request: HttpRequest) -> str:
    """The public address if one is set, else the visitor's own, with localhost made reachable."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    origin = f"{request.scheme}://{request.get_host()}"
    parts = urlsplit(origin)
    # A server that listens on one address cannot be reached at any other.
    if is_loopback(parts.hostname or "") and os.environ.get(_LISTENING_ON, "") in _EVERY_ADDRESS:
        port = parts.netloc.rpartition("]")[2].partition(":")[2]
        return f"{parts.scheme}://{network_host()}{':' if port else ''}{port}"
    return origin


def public_url(request: HttpRequest, path: str) -> str:
    return public_origin(request) + path


def served_origin(port: int) -> str:
    host = os.environ.get(_LISTENING_ON, "")
    if host in _EVERY_ADDRESS:
        host = network_host()
    return settings.PUBLIC_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}"


def other_origins(port: int) -> list[str]:
    """Where else this server answers, in case the phones are on another of its networks."""
    if settings.PUBLIC_URL or os.environ.get(_LISTENING_ON, "") not in _EVERY_ADDRESS:
        return []
    return [f"http://{host}:{port}" for host in _ranked_hosts()[1:]]


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_local(url: str) -> bool:
    """Whether an address can be opened only from the network that the server is on."""
    host = (urlsplit(url).hostname or "").rstrip(".")
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_DOMAINS)


def network_host() -> str:
    """This machine on its local network; a laptop may change networks while serving."""
    return _find_network_host(int(time.monotonic() // _RECHECK_SECONDS))


@lru_cache(maxsize=1)
def _find_network_host(period: int) -> str:
    hosts = _ranked_hosts()
    return hosts[0] if hosts else f"{socket.gethostname().partition('.')[0]}.local"


def _ranked_hosts() -> list[str]:
    """The default route's address first, unless it leads into a VPN, which no phone is on."""
    default = default_adapter()
    ranked = [
        (
            bool(_VPN.search(adapter.nice_name)),
            default not in (adapter.name, ip.ip),
            bool(_VIRTUAL.search(adapter.nice_name)),
            not ip.ip.startswith("192.168."),
            ip.ip,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [rank[-1] for rank in sorted(ranked)]
