"""When something really happened, for what a phone sends late."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from companion.trackers.protocol import read_number

MAX_SECONDS_AGO = 10 * 365 * 24 * 60 * 60


def read_moment(sent: Mapping[str, Any]) -> datetime:
    """A sender gives an age and not a date, because its clock may be set wrong."""
    if sent.get("seconds_ago") is None:
        return timezone.now()
    return timezone.now() - timedelta(seconds=read_number(sent, "seconds_ago", 0, MAX_SECONDS_AGO))
