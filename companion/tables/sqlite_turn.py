"""On SQLite, this process's threads take turns at the queries of a tap.

Left alone, its writers wait by sleeping ever longer, and some starve. Its readers give up Python's
lock at every column, so several at once spend about a tenth of their time switching threads.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Else, while another program locks the file, each thread would sit out every earlier one's timeout.
WRITERS_WAIT = 5.0
READERS_WAIT = 0.25

_turn = threading.RLock()


@contextmanager
def sqlite_turn(seconds: float) -> Iterator[None]:
    """After waiting that long, goes ahead out of turn."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    has_turn = must_queue and _turn.acquire(timeout=seconds)
    try:
        yield
    finally:
        if has_turn:
            _turn.release()
