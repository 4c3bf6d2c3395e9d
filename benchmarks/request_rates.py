"""Requests per second of several kinds of request, as shares of an empty view's on one server."""

import asyncio
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import cycle
from statistics import median

from tests.support.server import CHECKOUT, Server

ROUNDS, SECONDS, CONNECTIONS = 7, 1.0, 8
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_HEADERS = "HTTP/1.1\r\nHost: mesa\r\nAccept-Encoding: gzip\r\n"

# By name, the requests of each kind. A list is sent over and over.
Kinds = Mapping[str, Iterable[bytes]]


def get(path: str, cookies: str = "") -> bytes:
    about = f"Cookie: {cookies}\r\n" if cookies else ""
    return f"GET {path} {_HEADERS}{about}\r\n".encode()


def post(path: str, json_text: str, key: str = "") -> bytes:
    body = json_text.encode()
    about = f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
    if key:
        about += f"Authorization: Bearer {key}\r\n"
    return f"POST {path} {_HEADERS}{about}\r\n".encode() + body


async def answer_to(
    request: bytes, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> bytes:
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    length = _LENGTH.search(head)
    if not (head.startswith(b"HTTP/1.1 200") and length):
        sys.exit(f"{request.splitlines()[0].decode()} answered {head.decode()}")
    return await reader.readexactly(int(length[1]))


async def _keep_asking(port: int, requests: Iterator[bytes], until: float) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    answered = 0
    while time.monotonic() < until:
        await answer_to(next(requests), reader, writer)
        answered += 1
    writer.close()
    return answered


async def _rate(port: int, requests: Iterator[bytes]) -> float:
    start = time.monotonic()
    clients = (_keep_asking(port, requests, start + SECONDS) for _ in range(CONNECTIONS))
    return sum(await asyncio.gather(*clients)) / (time.monotonic() - start)


def compare_with_empty_view(
    kinds_on: Callable[[Server], Kinds], goal: float, own_goals: Mapping[str, float] | None = None
) -> None:
    """Print each kind's rate and share, and exit non-zero if one is below the goal."""
    with Server(DJANGO_SETTINGS_MODULE="benchmarks.empty_site", PYTHONPATH=str(CHECKOUT)) as server:
        kinds = {
            name: cycle(requests)
            for name, requests in {"empty view": [get("/empty/")], **kinds_on(server)}.items()
        }
        # The first round warms the server. Taking turns spreads other load over all kinds.
        _, *rounds = (
            {name: asyncio.run(_rate(server.port, requests)) for name, requests in kinds.items()}
            for _ in range(1 + ROUNDS)
        )
    shares = {name: median(rates[name] / rates["empty view"] for rates in rounds) for name in kinds}
    for name, share in shares.items():
        print(f"{name:16} {median(rates[name] for rates in rounds):7.0f} requests/s {share:5.0%}")
    goals = dict.fromkeys(shares, goal) | dict(own_goals or {})
    if missed := [name for name, share in shares.items() if share < goals[name]]:
        sys.exit("\n".join(f"{name}: below the goal of {goals[name]:.0%}." for name in missed))
