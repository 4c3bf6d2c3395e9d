"""Requests per second of a story page and the catalogue, as a share of an empty view's."""

import asyncio
import re
import sys
import time
from statistics import median

from benchmarks.server import CHECKOUT, Server
from cards.bundled import bundled_catalogue

GOAL = 0.5
ROUNDS, SECONDS, CONNECTIONS = 7, 1.0, 8
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


async def _keep_asking(port: int, paths: list[str], until: float) -> int:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    answered = 0
    while time.monotonic() < until or answered < len(paths):
        path = paths[answered % len(paths)]
        writer.write(f"GET {path} HTTP/1.1\r\nHost: mesa\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if not (head.startswith(b"HTTP/1.1 200") and length):
            sys.exit(f"{path} answered {head.decode()}")
        await reader.readexactly(int(length[1]))
        answered += 1
    writer.close()
    return answered


async def _rate(port: int, paths: list[str]) -> float:
    start = time.monotonic()
    clients = (
        _keep_asking(port, paths[number::CONNECTIONS] or paths, start + SECONDS)
        for number in range(CONNECTIONS)
    )
    return sum(await asyncio.gather(*clients)) / (time.monotonic() - start)


def main() -> None:
    pages = {
        "empty view": ["/empty/"],
        "story pages": [f"/cards/{slug}/" for slug in bundled_catalogue()],
        "catalogue": ["/cards/"],
    }
    with Server(DJANGO_SETTINGS_MODULE="benchmarks.empty_site", PYTHONPATH=str(CHECKOUT)) as server:
        # The first round warms the server. Taking turns spreads other load over all three.
        _, *rounds = (
            {name: asyncio.run(_rate(server.port, paths)) for name, paths in pages.items()}
            for _ in range(1 + ROUNDS)
        )
    shares = {name: median(rates[name] / rates["empty view"] for rates in rounds) for name in pages}
    for name, share in shares.items():
        print(f"{name:12} {median(rates[name] for rates in rounds):7.0f} requests/s {share:5.0%}")
    if min(shares.values()) < GOAL:
        sys.exit(f"Below the goal of {GOAL:.0%}.")


if __name__ == "__main__":
    main()
