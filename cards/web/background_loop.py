"""A thread that works through what the database says is due, outside any request."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import DatabaseError, InterfaceError, connection
from django.db.models import QuerySet
from django.utils import timezone

logger = logging.getLogger(__name__)

POLL_SECONDS = 2.0


class BackgroundLoop:
    """Calls `step`, which returns the seconds until its next call, or None if nothing is left.

    The thread is a daemon, so stopping the server never waits for it.
    """

    def __init__(self, name: str, step: Callable[[], float | None]) -> None:
        self._name = name
        self._step = step
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._is_running = False
        self._polls = False

    def keep_polling(self) -> None:
        """For a server: also take the work that a restart, or another server's death, left."""
        self._polls = True
        self.wake()

    def wake(self) -> None:
        with self._lock:
            self._woken.set()
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._run, name=self._name, daemon=True).start()

    def wake_after(self, seconds: float) -> None:
        timer = threading.Timer(seconds, self.wake)
        timer.daemon = True
        timer.start()

    def _run(self) -> None:
        while True:
            self._woken.clear()
            pause: float | None = POLL_SECONDS
            with surviving_faults(self._name):
                pause = self._step()
            with self._lock:
                if pause is None and not (self._polls or self._woken.is_set()):
                    self._is_running = False
                    connection.close()
                    return
            if pause and pause > POLL_SECONDS:
                connection.close()
            self._woken.wait(POLL_SECONDS if pause is None else pause)


def seconds_until(due_at: datetime, waiting: QuerySet[Any], lease: timedelta) -> float:
    """How long to sleep before the row that is due soonest, among `waiting`.

    Nothing is due three leases from now, unless the clock has been put back since.
    Such rows are made due at once.
    """
    now = timezone.now()
    if due_at > now + 3 * lease:
        waiting.filter(due_at__gt=now + 3 * lease).update(due_at=now)
        return 0
    return max(0, min((due_at - now).total_seconds(), POLL_SECONDS))


@contextmanager
def surviving_faults(name: str) -> Iterator[None]:
    """Whatever failed is tried again when its lease runs out."""
    try:
        yield
    except (DatabaseError, InterfaceError) as error:
        logger.warning("The %s wait for the database (%s).", name, type(error).__name__)
        connection.close()
    except Exception:
        logger.exception("The %s met a fault.", name)
