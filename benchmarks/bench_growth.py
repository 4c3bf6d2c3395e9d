"""The 95th percentile of the gallery, a deck page and a tap, as decks and tables grow tenfold."""

import random
import sys
import time
from collections.abc import Callable
from http.client import HTTPConnection
from statistics import quantiles

from tests.support.server import CHECKOUT, Server
from tests.support.table_client import TableClient

FEW, MANY = 10_000, 100_000
TAPS_A_TABLE = 3
MOST_GROWTH = 1.5
REQUESTS, WARM_UP = 400, 20


class FilledSite:
    def __init__(self, server: Server, count: int) -> None:
        self.server, self.count = server, count
        self.scorer = TableClient(server)
        for _ in range(TAPS_A_TABLE):
            self.scorer.tap()
        server.run(
            "shell",
            "-c",
            "from benchmarks import many_decks, many_tables\n"
            f"many_decks.fill({count}); many_tables.fill({count}, {self.scorer.table_id!r})",
        )

    def get(self, path: str) -> None:
        connection = HTTPConnection("127.0.0.1", self.server.port)
        connection.request("GET", path, headers={"Cookie": "browser=bench"})
        response = connection.getresponse()
        response.read()
        connection.close()
        if response.status != 200:
            sys.exit(f"{path} answered {response.status}")

    def tap_any_table(self) -> None:
        self.scorer.close()
        self.scorer.table_id = str(random.randrange(self.count)).zfill(len(self.scorer.table_id))
        self.scorer.tap()


JOBS: dict[str, Callable[[FilledSite], None]] = {
    "gallery": lambda site: site.get("/decks/gallery/"),
    "gallery by card": lambda site: site.get("/decks/gallery/?card=boitata&order=liked"),
    "gallery by name": lambda site: site.get("/decks/gallery/?q=boi&element=fire"),
    "deck page": lambda site: site.get(f"/decks/bench-{random.randrange(site.count)}/"),
    "tap": FilledSite.tap_any_table,
}


def _seconds(job: Callable[[FilledSite], None], site: FilledSite) -> float:
    start = time.perf_counter()
    job(site)
    return time.perf_counter() - start


def main() -> None:
    growths = []
    with Server(PYTHONPATH=str(CHECKOUT)) as few, Server(PYTHONPATH=str(CHECKOUT)) as many:
        sites = FilledSite(few, FEW), FilledSite(many, MANY)
        for name, job in JOBS.items():
            # The servers take turns, so that other load falls on both.
            pairs = [[_seconds(job, site) for site in sites] for _ in range(WARM_UP + REQUESTS)]
            small, large = (
                quantiles(times[WARM_UP:], n=20)[-1] for times in zip(*pairs, strict=True)
            )
            growths.append(large / small)
            print(f"{name:16} {small * 1000:6.1f} ms -> {large * 1000:6.1f} ms  x{growths[-1]:.2f}")
        size = sum(file.stat().st_size for file in many.data_dir.glob("db.sqlite3"))
        print(f"{size / MANY:.0f} bytes for a deck and a table of {TAPS_A_TABLE} taps")
    if max(growths) > MOST_GROWTH:
        sys.exit(f"Grew by more than x{MOST_GROWTH}.")


if __name__ == "__main__":
    main()
