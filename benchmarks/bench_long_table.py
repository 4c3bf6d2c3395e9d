"""A tap and an undo at event 5,000 against the same at event 50, through the API.

The two kinds of table take turns, so that a busy machine slows both alike.
"""

import sys
import time
from collections import defaultdict
from statistics import median

from tests.support.server import Server
from tests.support.table_client import TableClient

EARLY, LATE = 50, 5_000
SHORT_TABLES = 20
ROUNDS_A_TABLE = 8
MOST_SLOWDOWN = 1.25


def table_at(server: Server, events: int) -> TableClient:
    table = TableClient(server)
    while table.version < events:
        table.tap()
    return table


def main() -> None:
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)

    def timed(table: TableClient, age: int, action: str) -> None:
        started = time.perf_counter()
        table.tap() if action == "tap" else table.send(action)
        seconds[action, age].append(time.perf_counter() - started)

    with Server() as server:
        long_table = table_at(server, LATE)
        for _ in range(SHORT_TABLES):
            short_table = table_at(server, EARLY)
            long_table.close()
            long_table.send("coin")
            for _ in range(ROUNDS_A_TABLE):
                # Two taps to one undo, so that the undos fall at every distance from a checkpoint.
                for action in ("tap", "tap", "undo"):
                    timed(short_table, EARLY, action)
                    timed(long_table, LATE, action)
            short_table.close()
        long_table.close()

    slowdowns = []
    for action in ("tap", "undo"):
        early, late = (1000 * median(seconds[action, age]) for age in (EARLY, LATE))
        slowdowns.append(late / early)
        print(
            f"{action}: median {early:.2f} ms at event {EARLY}, {late:.2f} ms at event {LATE:,}"
            f" ({late / early:.2f} times)"
        )
    if max(slowdowns) > MOST_SLOWDOWN:
        sys.exit(f"A long table is more than {MOST_SLOWDOWN} times slower.")


if __name__ == "__main__":
    main()
