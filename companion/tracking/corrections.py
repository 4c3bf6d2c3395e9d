"""Card values corrected in a tracker go to the visitor's own values, and into the rematch."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from cards.catalogue import catalogue_at
from cards.catalogue.own_cards import drop_own_values, own_values_of, set_own_values
from cards.own_values import with_entry
from cards.phrases import RefusalError
from companion.tables.models import Table
from companion.tracking.stored import REDO, UNDO, StoredTracker


def keep_as_own(request: Any, stored: StoredTracker, batch: Sequence[Mapping[str, Any]]) -> None:
    correcting = stored.tracker.correcting_types
    ids = [sent["event_id"] for sent in batch if sent.get("type") in (*correcting, UNDO, REDO)]
    if not (correcting and ids):
        return
    for event in stored.table.events.filter(event_id__in=ids).order_by("version"):
        if (tap := event.data.get("tap")) and tap["type"] in correcting:
            # The tap counts all the same for an API client, which has no own values.
            with suppress(RefusalError):
                if event.type == UNDO:
                    _take_back(request, stored, tap["slug"], tap["values"])
                else:
                    set_own_values(request, tap["slug"], tap["values"])


def _take_back(request: Any, stored: StoredTracker, slug: str, values: Mapping[str, Any]) -> None:
    """Only values that are still the undone ones go, back to what the table now shows."""
    own = own_values_of(request).get(slug, {})
    undone = [name for name, value in values.items() if own.get(name) == value]
    corrected = stored.tracker.corrections(stored.sheet["game"]).get(slug, {})
    earlier = {**stored.table.own_values.get(slug, {}), **corrected}
    if undone:
        drop_own_values(request, slug, undone)
    if restored := {name: earlier[name] for name in undone if name in earlier}:
        set_own_values(request, slug, restored)


def carry_over(previous: StoredTracker, rematch: Table) -> None:
    """Anyone's corrections go on, though a rematch starts from the host's own values.

    Those from earlier games give way to what the host has entered since.
    """
    older = previous.table.state.get("corrections", {})
    latest = previous.tracker.corrections(previous.sheet["game"])
    site, hosts, carried = catalogue_at(rematch.catalogue_revision), rematch.own_values, {}
    for slug in {**older, **latest}:
        kept = {n: v for n, v in older.get(slug, {}).items() if n not in hosts.get(slug, {})}
        # The site may have changed the card so that they no longer fit it.
        with suppress(RefusalError):
            if values := {**kept, **latest.get(slug, {})}:
                rematch.own_values = with_entry(site, rematch.own_values, slug, values)
                carried[slug] = values
    if carried:
        rematch.state["corrections"] = carried
