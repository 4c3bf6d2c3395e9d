"""Writes to a table: each is one event and one transaction, guarded by the version."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from cards.phrases import Phrase, RefusalError
from cards.web.keys import new_id
from companion.tables import notify
from companion.tables.access import Access, find_table, no_such_table
from companion.tables.kinds import Change, kind_named
from companion.tables.models import MAX_EVENT_ID_LENGTH, Event, Table
from companion.tables.sqlite_turn import WRITERS_WAIT, sqlite_turn

MAX_EVENTS = 10_000
MAX_EVENTS_REMEMBERED = 50

Decide = Callable[[Table], Change]


class _OvertakenError(Exception):
    """Another write came between our reading the table and writing it."""


def record(table: Table, access: Access, sent: object) -> Table:
    """Take a visitor's event, and return the table as it then stands."""
    access.check_may_act()
    if not isinstance(sent, Mapping):
        raise RefusalError("invalid_event", Phrase("An event must be a JSON object."))
    kind = kind_named(table.kind)
    event_id = read_event_id(sent, "event_id")
    return append(table, event_id, lambda current: kind.decide(current, access, sent))


def record_for(request: Any, table: Table, access: Access, sent: Any) -> Table:
    """`record` for one event of a request, which the table's kind may limit or follow up."""
    kind = kind_named(table.kind)
    kind.before_events(request, [sent])
    table = record(table, access, sent)
    kind.after_events(request, table, [sent])
    return table


def record_in_order(
    table: Table, access: Access, batch: Sequence[Mapping[str, Any]]
) -> tuple[Table, dict[str, Phrase]]:
    """Take a phone's waiting taps. Returns the table, and why each refused tap was refused."""
    ids = [read_event_id(sent, "event_id") for sent in batch]
    # A lone tap has no order to keep, and `append` spots its repeat.
    logged = table.events.filter(event_id__in=ids) if len(ids) > 1 else None
    known = set() if logged is None else set(logged.values_list("event_id", flat=True))
    # A batch is sent again when its answer is lost. What it had refused must stay refused, or it
    # would land after taps that were made later.
    settled = max((place + 1 for place, each in enumerate(ids) if each in known), default=0)
    too_late = Phrase("It no longer applied when it arrived.")
    refusals = {event_id: too_late for event_id in ids[:settled] if event_id not in known}
    for sent in batch[settled:]:
        try:
            table = record(table, access, sent)
        except RefusalError as refusal:
            refusals[sent["event_id"]] = refusal.reason
    # Someone else may have written meanwhile, and a repeat or a refusal does not tell.
    return (find_table(table.pk) if settled or refusals else table), refusals


def read_event_id(sent: Mapping[str, Any], field: str) -> str:
    value = sent.get(field)
    if not isinstance(value, str) or not 0 < len(value) <= MAX_EVENT_ID_LENGTH:
        reason = Phrase(
            "“%(field)s” must be text of 1 to %(limit)s characters.",
            field=field,
            limit=MAX_EVENT_ID_LENGTH,
        )
        raise RefusalError("invalid_field", reason, field=field)
    return value


def append(table: Table, event_id: str, decide: Decide) -> Table:
    """Write what `decide` makes of the table, unless `event_id` is in the log already.

    The first try takes no lock while it decides, and leaves spotting a repeat to the database.
    Whatever stops it is settled by a second try that holds the table's row.
    """
    try:
        return _write(table, event_id, decide)
    except (_OvertakenError, IntegrityError, RefusalError):
        with sqlite_turn(WRITERS_WAIT), transaction.atomic():
            current = locked(table)
            if current.events.filter(event_id=event_id).exists():
                return current
            return _write(current, event_id, decide)


def note(table: Table, event_type: str) -> None:
    """Changes only the version, which makes the other phones look at the table again."""

    def unchanged(current: Table) -> Change:
        winners = current.winners if current.finished else None
        return Change(event_type, {}, current.state, winners, current.due_at)

    if table.version < MAX_EVENTS:
        append(table, new_id(), unchanged)


def locked(table: Table) -> Table:
    """The table afresh, held until the transaction ends."""
    if current := Table.objects.select_for_update().filter(pk=table.pk).first():
        return current
    raise no_such_table()


def _write(table: Table, event_id: str, decide: Decide) -> Table:
    if table.version >= MAX_EVENTS:
        reason = Phrase("This table is full: it holds 10,000 events. Start a rematch to go on.")
        raise RefusalError("table_full", reason, status=409, limit=MAX_EVENTS)
    change = decide(table)
    at = change.at or timezone.now()
    fields: dict[str, Any] = {
        "version": table.version + 1,
        "state": change.state,
        "changed_at": max(at, table.changed_at),
        "due_at": change.due_at,
    }
    if change.winners is not None:
        fields |= {"winners": change.winners, "finished_at": table.finished_at or at}
    elif table.finished:
        fields |= {"winners": [], "finished_at": None}
    event = Event(
        table_id=table.pk,
        version=fields["version"],
        event_id=event_id,
        type=change.type,
        data=change.data,
        at=at,
        **change.event_fields,
    )
    with sqlite_turn(WRITERS_WAIT), transaction.atomic():
        if not Table.objects.filter(pk=table.pk, version=table.version).update(**fields):
            raise _OvertakenError
        event.save(force_insert=True)
        if change.also:
            change.also()
            table.forget_seats()
    for name, value in fields.items():
        setattr(table, name, value)
    table.just_logged = (*table.just_logged, event)[-MAX_EVENTS_REMEMBERED:]
    transaction.on_commit(partial(announce, table), robust=True)
    return table


def announce(table: Table) -> None:
    notify.publish(table.pk, table.version)
    kind_named(table.kind).after_change(table)
