"""A sample of `benchmarks.soak_kill`."""

from types import SimpleNamespace

from tests.support.kills import audit, soak
from tests.support.server import Server


def test_sqlite_keeps_every_acknowledged_write():
    with Server() as server:
        assert soak(server, kills=2) == []


def test_postgresql_keeps_every_acknowledged_write(postgres):
    with Server(DATABASE_URL=postgres.new_database()) as server:
        assert soak(server, kills=2) == []


def test_the_audit_sees_a_lost_write_and_a_doubled_one():
    sent = ["a", "b"]
    client = SimpleNamespace(target="t", acknowledged=sent, on_record=sent, adds_up=lambda n: True)
    assert audit([client], [("t", "b"), ("t", "b")]) == [
        "Lost: ('t', 'a')",
        "Doubled or never sent: ('t', 'b')",
    ]
