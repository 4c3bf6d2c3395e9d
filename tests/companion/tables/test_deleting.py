"""A table is deleted while someone else is using it."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.play import bot_turns
from companion.play.stored import StoredGame
from companion.tables import access, lifecycle
from companion.tables.models import Role, Table


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("path", ["share/", "invite/", "", "live/", "join/{key}/"])
def test_a_page_that_read_the_table_just_before_is_a_404(open_game, client, monkeypatch, path):
    table, read = open_game(), Table.objects.get

    def read_then_lose(**lookup):
        found = read(**lookup)
        Table.objects.filter(pk=found.pk).delete()
        return found

    monkeypatch.setattr(Table.objects, "get", read_then_lose)
    assert client.get(table.page + path.format(key=table.opened["key"])).status_code == 404


def test_a_bot_that_was_thinking_moves_at_no_deleted_table(open_game):
    table = open_game(players=[{"bot": "steady"}, "Ana"])
    thinking = StoredGame(bot_turns.claim(table.id))
    lifecycle.delete_table(table.row, access.Access(Role.HOST))
    bot_turns.take_turn(thinking)
    assert not Table.objects.exists()


def test_deleting_holds_the_row_before_it_touches_the_log(open_game, monkeypatch):
    """On PostgreSQL, a move could otherwise log an event between the two deletions."""
    table, held = open_game().row, []
    locked = lifecycle.log.locked

    def note_lock(table):
        held.append((len(queries), connection.savepoint_ids != outside))
        return locked(table)

    monkeypatch.setattr(lifecycle.log, "locked", note_lock)
    outside = list(connection.savepoint_ids)
    with CaptureQueriesContext(connection) as queries:
        lifecycle.delete_table(table, access.Access(Role.HOST))
    first_deletion = next(at for at, query in enumerate(queries) if "DELETE" in query["sql"])
    assert [(at < first_deletion, in_transaction) for at, in_transaction in held] == [(True, True)]
