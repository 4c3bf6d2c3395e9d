"""The threads that make bots move, outside any request.

All that they know is `Table.due_at`, so any server can carry on from any other, or from itself
after a restart. One thread gives each due table one decision in turn and makes the quick ones
itself; searches queue apart, so they never hold those up. All are daemons: stopping waits for none.
"""

import threading
from queue import SimpleQueue

from django.utils import timezone

from cards.phrases import RefusalError
from cards.web.background_loop import BackgroundLoop, seconds_until, surviving_faults
from cards.web.process_pool import SEARCHES_AT_ONCE
from companion.play import bot_turns
from companion.play.stored import StoredGame
from companion.tables.models import Table

TABLES_A_ROUND = 50


class Driver:
    def __init__(self) -> None:
        self.loop = BackgroundLoop("bots", self.make_a_round)
        self._searches: SimpleQueue[StoredGame] = SimpleQueue()
        self._searching: set[str] = set()
        self._searchers: list[threading.Thread] = []

    def make_a_round(self) -> float | None:
        """Returns the seconds until the next round, or None if no table waits for a bot."""
        waiting = Table.objects.filter(due_at__isnull=False).exclude(pk__in=list(self._searching))
        soonest = list(waiting.order_by("due_at").values_list("pk", "due_at")[:TABLES_A_ROUND])
        now = timezone.now()
        due = [table_id for table_id, due_at in soonest if due_at and due_at <= now]
        for table_id in due:
            if table := bot_turns.claim(table_id):
                with surviving_faults("bots"):
                    self._attend(table)
        if due:
            return 0
        next_due = soonest[0][1] if soonest else None
        return seconds_until(next_due, waiting, bot_turns.LEASE) if next_due else None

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
        if len(self._searchers) < min(len(self._searching), SEARCHES_AT_ONCE):
            self._searchers.append(threading.Thread(target=self._search, name="bots", daemon=True))
            self._searchers[-1].start()

    def _search(self) -> None:
        while True:
            stored = self._searches.get()
            with surviving_faults("bots"):
                bot_turns.take_turn(stored)
            self._searching.discard(stored.table.pk)
            self.loop.wake()


_driver = Driver()
keep_polling = _driver.loop.keep_polling
wake = _driver.loop.wake
