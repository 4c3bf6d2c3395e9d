"""Saves everything stored, as it was at one instant, while the site goes on serving."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from poranduba_site import environment
from poranduba_site.operations import backup_file, rows, schema
from poranduba_site.operations.backup_file import Header, Section
from poranduba_site.operations.models import SharedSecret
from poranduba_site.operations.shared_secret import secret_in_use

AUTOMATIC_BACKUPS_KEPT = 5


def back_up(path: Path) -> int:
    """Returns how many rows were saved."""
    with _snapshot():
        migrations = schema.applied_migrations()
        if not migrations:
            raise CommandError(
                _("There is no site to back up here. Check PORANDUBA_DATA_DIR and DATABASE_URL.")
            )
        refuse_newer_database()
        secret = secret_in_use()
        if secret is None:
            raise CommandError(
                _("A backup holds the site's secret. Set PORANDUBA_SECRET_KEY as on the servers.")
            )
        made_at = timezone.now().isoformat(timespec="seconds")
        sections = (
            Section(label, rows.columns_of(table), rows.read(table))
            for label, table in sorted(saved_tables().items())
        )
        return backup_file.write(
            path, Header(environment.release(), made_at, secret, migrations), sections
        )


def saved_tables() -> dict[str, schema.Table]:
    """All but the one whose secret travels in the header."""
    tables = schema.tables()
    tables.pop(SharedSecret._meta.label_lower, None)
    return tables


def back_up_before_upgrading() -> Path | None:
    applied = schema.applied_migrations()
    refuse_newer_database()
    if not applied or not schema.is_behind():
        return None
    # One file for each state of the tables: a migration that fails at every restart must not
    # crowd out the backup made before its first try.
    state = hashlib.sha256(repr(applied).encode()).hexdigest()[:8]
    return back_up_automatically("before-upgrade", state)


def back_up_automatically(occasion: str, name: str, sparing: Path | None = None) -> Path:
    folder = Path(settings.DATA_DIR, "backups")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / f"{occasion}-{name}.jsonl.gz"
    back_up(path)
    spared = (path, sparing and sparing.resolve())
    others = [other for other in folder.glob(f"{occasion}-*.jsonl.gz") if other not in spared]
    newest_first = sorted(others, key=lambda other: other.stat().st_mtime, reverse=True)
    for old in newest_first[AUTOMATIC_BACKUPS_KEPT - 1 :]:
        old.unlink()
    return path


def refuse_newer_database() -> None:
    if unknown := schema.unknown_among(schema.applied_migrations()):
        raise CommandError(
            _(
                "A newer release has upgraded this database (%(migration)s). Install that "
                "release, or restore the backup that was made before the upgrade."
            )
            % {"migration": unknown[0]}
        )


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that sees no later write and holds no writer up."""
    if connection.vendor == "postgresql":
        with transaction.atomic(durable=True), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED")  # `atomic` would take SQLite's write lock.
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
