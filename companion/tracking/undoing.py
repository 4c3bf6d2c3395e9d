"""Undo, redo and reopen. Their cost grows with the taps after the target, never those before."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from django.db.models import QuerySet

from cards.phrases import Phrase
from cards.web.limits import Limit
from companion.tables.kinds import Change
from companion.tables.log import read_event_id
from companion.tables.models import Event, Table
from companion.trackers.protocol import stale
from companion.trackers.sheet import (
    CHECKPOINT_SPACING,
    BlockedReplayError,
    Replay,
    blank_sheet,
    replay,
)
from companion.tracking.stored import REDO, REOPEN, UNDO, StoredTracker, entry_of

# An undo replays the taps after its target, so both their number and its rate have a limit.
MAX_TAPS_REPLAYED = 200
UNDOS = Limit("undos", times=300, seconds=60)


def check_rate(request: Any, batch: Sequence[object]) -> None:
    for sent in batch:
        if isinstance(sent, Mapping) and sent.get("type") in (UNDO, REDO, REOPEN):
            UNDOS.check(request)


def standing_taps(table: Table) -> QuerySet[Event]:
    return Event.objects.filter(table=table, standing=True).order_by("version")


def undone_taps(table: Table, since: int = 0) -> QuerySet[Event]:
    """The most recently undone first."""
    undone = Event.objects.filter(table=table, undone_in__isnull=False, undone_in__gt=since)
    return undone.order_by("-undone_in")


def undo(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    target = _named_target(stored.table, sent) or standing_taps(stored.table).last()
    if target is None:
        raise stale("nothing_to_undo", Phrase("There is nothing to undo."))
    if not target.standing:
        raise stale("already_undone", Phrase("It had already been taken back."))
    return _toggle(stored, sent["type"], target)


def reopen(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    """No tap is accepted after the end, so the newest standing one is what ended the game."""
    if not stored.table.finished:
        raise stale("not_finished", Phrase("The game is already open."))
    return undo(stored, sent)


def redo(stored: StoredTracker, sent: Mapping[str, Any]) -> Change:
    target = _named_target(stored.table, sent) or undone_taps(stored.table).first()
    if target is None:
        raise stale("nothing_to_redo", Phrase("There is nothing to redo."))
    if target.standing:
        raise stale("not_undone", Phrase("It already counts."))
    return _toggle(stored, REDO, target)


def _named_target(table: Table, sent: Mapping[str, Any]) -> Event | None:
    if sent.get("target") is None:
        return None
    target = table.events.filter(event_id=read_event_id(sent, "target")).first()
    if target is None:
        raise stale("unknown_target", Phrase("That tap never counted at this table."))
    # Redoing an undo, or undoing a redo, means the tap that it was about.
    if target.type in ((UNDO, REOPEN) if sent["type"] == REDO else (REDO,)):
        target = table.events.get(event_id=target.data["id"])
    if not target.standing and target.undone_in is None:
        raise stale("not_undoable", Phrase("Only taps that change the game can be taken back."))
    return target


def _toggle(stored: StoredTracker, event_type: str, target: Event) -> Change:
    table, restoring = stored.table, not target.standing
    standing = standing_taps(table)
    later = standing.filter(version__gt=target.version)
    if table.version - target.version > MAX_TAPS_REPLAYED and later[MAX_TAPS_REPLAYED:].exists():
        reason = Phrase(
            "Only the last %(limit)s taps can be taken back or put back.", limit=MAX_TAPS_REPLAYED
        )
        raise stale("too_far_back", reason)
    earlier = list(standing.filter(version__lt=target.version).reverse()[:CHECKPOINT_SPACING])
    start = next((place for place, tap in enumerate(earlier) if tap.checkpoint), len(earlier))
    taps = [
        *reversed(earlier[: start + 1]),
        *([target] if restoring else []),
        *later,
    ]
    saved = earlier[start].checkpoint if start < len(earlier) else None
    sheet = saved or blank_sheet(stored.tracker, stored.setup)
    try:
        result = replay(stored.tracker, stored.setup, sheet, (tap.data["tap"] for tap in taps))
    except BlockedReplayError as blocked:
        if taps[blocked.place] is target:
            raise blocked.refusal from None
        reason = Phrase(
            "A later tap depends on it. Take that one back first: %(tap)s.",
            tap=stored.describe_entry(taps[blocked.place].data),
        )
        raise stale("later_tap_depends", reason) from None

    next_redo: Event | None = target
    if restoring:
        next_redo = undone_taps(table, table.state["tapped_in"]).exclude(pk=target.pk).first()
    state = {
        **table.state,
        "sheet": result.sheet,
        "undo": entry_of(taps[-1]) if taps else None,
        "redo": entry_of(next_redo) if next_redo else None,
    }
    mark = partial(_mark, target, None if restoring else table.version + 1, taps, result)
    return Change(event_type, entry_of(target), state, result.sheet["winners"], also=mark)


def _mark(target: Event, undone_in: int | None, taps: Sequence[Event], result: Replay) -> None:
    Event.objects.filter(pk=target.pk).update(
        standing=undone_in is None, undone_in=undone_in, checkpoint=None
    )
    target.checkpoint = None
    for place, tap in enumerate(taps):
        if tap.checkpoint != (checkpoint := result.checkpoints.get(place)):
            Event.objects.filter(pk=tap.pk).update(checkpoint=checkpoint)
