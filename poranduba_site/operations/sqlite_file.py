"""Notices damage to SQLite's file, and leaves the file whole when the server stops."""

import logging
import threading
import time

from django.db import Error, connection

from poranduba_site.operations.outages import Outage, outage_behind

logger = logging.getLogger(__name__)

MIN_SECONDS_BETWEEN_CHECKS = 60
# A large file takes longer to check, and is checked so much less often.
_PAUSE_FOR_A_SECOND_OF_CHECKING = 1000

# Set from the first sign of damage until the server stops, since restoring needs a stop anyway.
damaged = threading.Event()


def how_to_restore() -> str:
    path = connection.settings_dict["NAME"]
    return (
        f"The database {path} is damaged. Stop the server, move that file and its -wal and -shm "
        "files to another folder, and run: poranduba restore BACKUP. Automatic backups are in "
        "the data folder's backups/."
    )


def report_damage(cause: object) -> None:
    if not damaged.is_set():
        damaged.set()
        logger.critical("%s (%s)", how_to_restore(), " ".join(str(cause).split())[:200])


def check() -> float | None:
    """Reads every page. Returns the seconds until the next check, or None if none is needed."""
    if connection.vendor != "sqlite" or damaged.is_set():
        return None
    began = time.monotonic()
    connection.close()  # Its cache may hold good copies of pages that are now damaged.
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)")
            if (found := cursor.fetchone()[0]) != "ok":
                report_damage(found)
    except Error as error:
        if outage_behind(error) is Outage.DAMAGED:
            report_damage(error)
    finally:
        connection.close()
    spent = time.monotonic() - began
    return max(MIN_SECONDS_BETWEEN_CHECKS, spent * _PAUSE_FOR_A_SECOND_OF_CHECKING)


def checkpoint() -> None:
    """Moves the latest writes from the -wal file, so that a copy of the main file holds them."""
    if connection.vendor != "sqlite":
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            is_incomplete = cursor.fetchone()[0]
    except Error:
        is_incomplete = True
    finally:
        connection.close()
    if is_incomplete:
        logger.warning("The latest writes are still in the database's -wal file. Keep it too.")
