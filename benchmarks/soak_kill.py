"""Kills the server 50 times under writing clients, on SQLite and on PostgreSQL."""

import argparse
import sys

from tests.support.kills import (
    soak,
)
from tests.support.server import Server
from tests.support.services import PostgreSQL


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--only", choices=["sqlite", "postgresql"])
    options = parser.parse_args()
    faults = []
    if options.only != "postgresql":
        print("SQLite:", end=" ", flush=True)
        with Server() as server:
            faults += soak(server, options.kills)
    if options.only != "sqlite":
        print("PostgreSQL:", end=" ", flush=True)
        with PostgreSQL() as postgres, Server(DATABASE_URL=postgres.new_database()) as server:
            faults += soak(server, options.kills)
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
