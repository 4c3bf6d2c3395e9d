"""Tells trouble with the storage from a fault of ours."""

import errno
import sqlite3
from enum import StrEnum

from django.db import Error, InterfaceError, OperationalError


class Outage(StrEnum):
    UNREACHABLE = "database_unavailable"
    BUSY = "database_busy"
    FULL = "storage_full"
    DAMAGED = "database_damaged"


_SQLITE_CODES = {
    sqlite3.SQLITE_BUSY: Outage.BUSY,
    sqlite3.SQLITE_LOCKED: Outage.BUSY,
    sqlite3.SQLITE_PROTOCOL: Outage.BUSY,
    sqlite3.SQLITE_FULL: Outage.FULL,
    sqlite3.SQLITE_IOERR: Outage.FULL,  # How a quota shows, or a full disk under the WAL's index.
    sqlite3.SQLITE_CORRUPT: Outage.DAMAGED,
    sqlite3.SQLITE_NOTADB: Outage.DAMAGED,
    sqlite3.SQLITE_CANTOPEN: Outage.UNREACHABLE,
    sqlite3.SQLITE_READONLY: Outage.UNREACHABLE,
}
# By the start of PostgreSQL's SQLSTATE; the first match counts.
_POSTGRESQL_CODES = {
    "53100": Outage.FULL,
    "53": Outage.BUSY,  # Out of memory or connections.
    "40": Outage.BUSY,  # A deadlock.
    "55P03": Outage.BUSY,  # A lock timed out.
    "08": Outage.UNREACHABLE,
    "57": Outage.UNREACHABLE,  # Shutting down or starting up.
    "58": Outage.UNREACHABLE,  # Its disk failed.
    "25006": Outage.UNREACHABLE,  # It has become a read-only replica.
}


def outage_behind(error: BaseException | None) -> Outage | None:
    if isinstance(error, OSError):
        return Outage.FULL if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else None
    if not isinstance(error, Error):
        return None
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return _SQLITE_CODES.get(code & 0xFF)
    if state := getattr(error.__cause__, "sqlstate", None):
        return next((v for start, v in _POSTGRESQL_CODES.items() if state.startswith(start)), None)
    # No code: no server answered.
    return Outage.UNREACHABLE if isinstance(error, OperationalError | InterfaceError) else None
