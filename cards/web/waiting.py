"""What a request remembers from one run to the next, when it waits for the process pool."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

WAITING = "poranduba.waiting"


@dataclass
class Waiting:
    can_defer: bool = False
    works: dict[bytes, Any] = field(default_factory=dict)
    limits_counted: Counter[str] = field(default_factory=Counter)


def waiting_of(request: Any) -> Waiting:
    """The server puts one in the ASGI scope. Under WSGI it lasts for the only run."""
    waiting: Waiting | None = request.META.get("asgi.scope", {}).get(WAITING)
    return waiting or request.META.setdefault(WAITING, Waiting())


def was_counted(request: Any, limit: str) -> bool:
    """Whether an earlier run of this request has already counted this use of a rate limit."""
    this_run = request.META.setdefault("poranduba.limits_counted", Counter())
    this_run[limit] += 1
    counted = waiting_of(request).limits_counted
    if this_run[limit] <= counted[limit]:
        return True
    counted[limit] += 1
    return False
