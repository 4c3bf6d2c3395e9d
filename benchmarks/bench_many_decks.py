"""The 95th percentile of gallery and deck pages with 10,000 decks and with 100,000."""

import random
import sys
import time
from collections.abc import Callable
from http.client import HTTPConnection
from statistics import quantiles

from benchmarks.server import CHECKOUT, Server

FEW, MANY = 10_000, 100_000
MOST_GROWTH = 1.5
REQUESTS, WARM_UP = 200, 10
PAGES: dict[str, Callable[[int], str]] = {
    "gallery": lambda _: "/decks/gallery/",
    "gallery by card": lambda _: "/decks/gallery/?card=boitata&order=liked",
    "gallery by name": lambda _: "/decks/gallery/?q=boi&element=fire",
    "deck page": lambda count: f"/decks/bench-{random.randrange(count)}/",
}


def _seconds_for(server: Server, path: str) -> float:
    connection = HTTPConnection("127.0.0.1", server.port)
    start = time.perf_counter()
    connection.request("GET", path, headers={"Cookie": "browser=bench"})
    response = connection.getresponse()
    response.read()
    seconds = time.perf_counter() - start
    connection.close()
    if response.status != 200:
        sys.exit(f"{path} answered {response.status}")
    return seconds


def main() -> None:
    growths = []
    with Server(PYTHONPATH=str(CHECKOUT)) as few, Server(PYTHONPATH=str(CHECKOUT)) as many:
        servers = {FEW: few, MANY: many}
        for count, server in servers.items():
            server.run("shell", "-c", f"from benchmarks.many_decks import fill; fill({count})")
        for name, path in PAGES.items():
            # The servers take turns, so that other load falls on both.
            pairs = [
                [_seconds_for(server, path(count)) for count, server in servers.items()]
                for _ in range(WARM_UP + REQUESTS)
            ][WARM_UP:]
            small, large = (quantiles(times, n=20)[-1] for times in zip(*pairs, strict=True))
            growths.append(large / small)
            print(f"{name:16} {small * 1000:6.1f} ms -> {large * 1000:6.1f} ms  x{growths[-1]:.2f}")
    if max(growths) > MOST_GROWTH:
        sys.exit(f"Grew by more than x{MOST_GROWTH}.")


if __name__ == "__main__":
    main()
