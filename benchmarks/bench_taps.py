"""Tracker taps per second through the API, as a share of an empty view's requests."""

import json
from collections.abc import Iterator
from itertools import count

from benchmarks.request_rates import CONNECTIONS, Kinds, compare_with_empty_view, post
from tests.support.server import Server
from tests.support.table_client import TableClient

GOAL = 0.2


def _taps(tables: list[TableClient]) -> Iterator[bytes]:
    """Each is a new event: a repeated one would be answered without a write."""
    for number in count():
        table = tables[number % len(tables)]
        tap = {"event_id": f"tap-{number}", "type": "score", "player": number % 2, "suns": 3}
        yield post(f"/api/v1/tables/{table.table_id}/events/", json.dumps(tap), table.key)


def _kinds(server: Server) -> Kinds:
    return {"tracker taps": _taps([TableClient(server) for _ in range(4 * CONNECTIONS)])}


def main() -> None:
    compare_with_empty_view(_kinds, GOAL)


if __name__ == "__main__":
    main()
