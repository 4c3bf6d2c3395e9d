"""Which cards and stories are current: asked on nearly every request, so remembered briefly.

This process sees its own changes at once, and those of other processes within `FRESH_FOR`.
"""

import threading
import uuid
from time import monotonic
from typing import NamedTuple

from django.db import transaction

from cards.models import CatalogueRevision, ContentStamp

FRESH_FOR = 0.5  # seconds


class Edition(NamedTuple):
    """Equal editions have equal content, so one can key any cache."""

    revision: int  # 0 before the catalogue is loaded
    revision_token: uuid.UUID | None
    content_token: uuid.UUID | None


_remembered: dict[str, tuple[float, Edition]] = {}
_this_thread = threading.local()  # `changed` is set while its transaction holds a change


def current_edition() -> Edition:
    if has_uncommitted_change():
        return read_edition()
    now = monotonic()
    known = _remembered.get("edition")
    if known is None or now >= known[0]:
        known = _remembered["edition"] = (now + FRESH_FOR, read_edition())
    return known[1]


def read_edition() -> Edition:
    number, token = CatalogueRevision.objects.values_list("number", "token").first() or (0, None)
    return Edition(number, token, ContentStamp.objects.values_list("token", flat=True).first())


def content_changed() -> None:
    """Call after changing anything that a cached card page shows."""
    ContentStamp.objects.update_or_create(id=1, defaults={"token": uuid.uuid4()})
    _this_thread.changed = True
    transaction.on_commit(forget_edition)


def has_uncommitted_change() -> bool:
    """What such a transaction reads may yet be rolled back, so it must not be remembered."""
    if not getattr(_this_thread, "changed", False):
        return False
    # A rollback calls no hook, but it does put the connection back in autocommit.
    _this_thread.changed = changed = not transaction.get_autocommit()
    return changed


def forget_edition() -> None:
    _this_thread.changed = False
    _remembered.clear()
