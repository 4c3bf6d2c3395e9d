"""Ends a query that PostgreSQL does not answer, so that its request gets a 503.

`statement_timeout` cannot, since it is the hung server that would have to enforce it, and TCP's
timers cannot, since that host's kernel still answers. So a thread shuts the socket down.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from django.db import Error, connection
from django.db.backends.signals import connection_created

logger = logging.getLogger(__name__)

MAX_QUERY_SECONDS = 10
_LOOK_EVERY_SECONDS = 1

# While this is set, requests are refused at once and do not each wait for a timeout.
hung = threading.Event()


@dataclass
class _Watch:
    """An execute wrapper that notes when its connection last began a query or was seen at rest."""

    since: float

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        self.since = time.monotonic()
        return execute(*query)


_watches: WeakKeyDictionary[Any, _Watch] = WeakKeyDictionary()
_lock = threading.Lock()


def start() -> None:
    """For a server alone: a migration or a backup may rightly take long."""
    if connection.vendor == "postgresql":
        connection_created.connect(_watch)
        threading.Thread(target=_run, name="query watchdog", daemon=True).start()


def _watch(connection: Any, **signal: Any) -> None:
    with _lock:
        if connection not in _watches:
            _watches[connection] = _Watch(time.monotonic())
            connection.execute_wrappers.insert(0, _watches[connection])


def _run() -> None:
    while True:
        time.sleep(_LOOK_EVERY_SECONDS)
        if _cut_stuck_queries() and not hung.is_set():
            logger.error("PostgreSQL did not answer within %s seconds.", MAX_QUERY_SECONDS)
            hung.set()
            threading.Thread(target=_await_an_answer, name="database probe", daemon=True).start()


def _cut_stuck_queries() -> bool:
    from psycopg import OperationalError
    from psycopg.pq import TransactionStatus

    with _lock:
        watched = [(each.connection, watch) for each, watch in _watches.items()]
    now, has_cut = time.monotonic(), False
    for raw, watch in watched:
        if raw is None or raw.info.transaction_status != TransactionStatus.ACTIVE:
            watch.since = now
        elif now - watch.since > MAX_QUERY_SECONDS:
            has_cut = True
            with (
                suppress(OSError, OperationalError),
                socket.socket(fileno=socket.dup(raw.fileno())) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)
    return has_cut


def _await_an_answer() -> None:
    while hung.is_set():
        try:
            connection.ensure_connection()
            hung.clear()
        except Error:
            time.sleep(_LOOK_EVERY_SECONDS)
        finally:
            connection.close()
