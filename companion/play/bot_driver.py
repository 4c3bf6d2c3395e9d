"""The threads that make bots move, outside any request.

All that they know is `Table.due_at`, so any server can carry on from any other, or from itself
after a restart. One thread gives each due table one decision in turn and makes the quick ones
itself; searches queue apart, so they never hold those up. All are daemons: stopping waits for none.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from django.db import DatabaseError, InterfaceError, connection
from django.utils import timezone

from cards.phrases import RefusalError
from companion.play import bot_turns, thinkers
from companion.play.stored import StoredGame
from companion.tables.models import Table

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 2.0
TABLES_A_ROUND = 50


class Driver:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._woken = threading.Event()
        self._is_running = False
        self._keeps_watch = False
        self._searches: SimpleQueue[StoredGame] = SimpleQueue()
        self._searching: set[str] = set()
        self._searchers: list[threading.Thread] = []

    def keep_watch(self) -> None:
        """For a server: also take the turns that a restart, or another server's death, left."""
        self._keeps_watch = True
        self.wake()

    def wake(self) -> None:
        with self._lock:
            self._woken.set()
            if not self._is_running:
                self._is_running = True
                _start_thread(self._run)

    def _run(self) -> None:
        while True:
            self._woken.clear()
            pause: float | None = LOOK_EVERY_SECONDS
            with _surviving_faults():
                pause = self.make_a_round()
            with self._lock:
                if pause is None and not (self._keeps_watch or self._woken.is_set()):
                    self._is_running = False
                    connection.close()
                    return
            self._woken.wait(LOOK_EVERY_SECONDS if pause is None else pause)

    def make_a_round(self) -> float | None:
        """Returns the seconds until the next round, or None if no table waits for a bot."""
        waiting = Table.objects.filter(due_at__isnull=False).exclude(pk__in=list(self._searching))
        soonest = list(waiting.order_by("due_at").values_list("pk", "due_at")[:TABLES_A_ROUND])
        now = timezone.now()
        due = [table_id for table_id, due_at in soonest if due_at and due_at <= now]
        for table_id in due:
            if table := bot_turns.claim(table_id):
                with _surviving_faults():
                    self._attend(table)
        if due:
            return 0
        next_due = soonest[0][1] if soonest else None
        return min((next_due - now).total_seconds(), LOOK_EVERY_SECONDS) if next_due else None

    def _attend(self, table: Table) -> None:
        stored = StoredGame(table)
        try:
            needs_a_search = bot_turns.needs_a_search(stored)
        except RefusalError:  # Saved under other rules.
            bot_turns.set_aside(table)
            return
        if not needs_a_search:
            bot_turns.take_turn(stored)
            return
        self._searching.add(table.pk)
        self._searches.put(stored)
        if len(self._searchers) < min(len(self._searching), thinkers.SEARCHES_AT_ONCE):
            self._searchers.append(_start_thread(self._search))

    def _search(self) -> None:
        while True:
            stored = self._searches.get()
            with _surviving_faults():
                bot_turns.take_turn(stored)
            self._searching.discard(stored.table.pk)
            self.wake()


def _start_thread(target: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=target, name="bots", daemon=True)
    thread.start()
    return thread


@contextmanager
def _surviving_faults() -> Iterator[None]:
    """Whatever failed is tried again when its lease runs out."""
    try:
        yield
    except (DatabaseError, InterfaceError) as error:
        logger.warning("Bots wait for the database (%s).", type(error).__name__)
        connection.close()
    except Exception:
        logger.exception("A bot's turn failed.")


_driver = Driver()
keep_watch = _driver.keep_watch
wake = _driver.wake
