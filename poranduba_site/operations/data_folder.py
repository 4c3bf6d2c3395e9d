"""Refuses to start on a data folder that is in use by another server, or has lost its database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from poranduba_site.operations import schema

# Long enough for a server that is stopping to end.
LOCK_WAIT_SECONDS = 5


@contextmanager
def serving_lock() -> Iterator[None]:
    """Servers with Redis may share a folder. One without must be alone, to hear of every tap."""
    path = Path(settings.DATA_DIR, "server-lock")
    # An empty database serves as a file lock that works on every system.
    with closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS)) as guard:
        try:
            guard.execute("BEGIN" if settings.REDIS_URL else "BEGIN EXCLUSIVE")
            guard.execute("SELECT 1 FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(
                _(
                    "Another server is using the data folder %(folder)s. Stop it, set another "
                    "PORANDUBA_DATA_DIR, or give both the same REDIS_URL."
                )
                % {"folder": settings.DATA_DIR}
            ) from error
        yield


def refuse_emptied_database() -> None:
    """Call this before connecting: SQLite would turn an empty file into a new database."""
    path = Path(connection.settings_dict["NAME"])
    if connection.vendor != "sqlite" or not path.is_file():
        return
    has_served = Path(settings.DATA_DIR, "static").is_dir()
    if path.stat().st_size:
        is_emptied = has_served and not schema.applied_migrations()
    else:
        is_emptied = has_served or Path(settings.DATA_DIR, "secret-key").exists()
    if is_emptied:
        raise CommandError(
            _(
                "%(file)s is empty, but this data folder has been used. Put the file back, run "
                "“poranduba restore BACKUP”, or delete the file to start a new site."
            )
            % {"file": path}
        )
