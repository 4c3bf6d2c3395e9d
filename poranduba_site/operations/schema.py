"""The database's tables as its migrations left them, which may be behind this release's models."""

import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress

from django.conf import settings
from django.core.management import CommandError
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model
from django.utils.translation import gettext as _

Migration = tuple[str, str]
Table = type[Model]

_ADVISORY_LOCK = int.from_bytes(b"porandub")
_LOCK_WAIT_SECONDS = 24 * 3600


@contextmanager
def lock() -> Iterator[None]:
    """One process at a time changes the tables. The lock goes with a process that dies."""
    if connection.vendor == "postgresql":
        _execute(f"SELECT pg_advisory_lock({_ADVISORY_LOCK})")
        try:
            yield
        finally:
            with suppress(Error):
                _execute(f"SELECT pg_advisory_unlock({_ADVISORY_LOCK})")
    elif connection.is_in_memory_db():  # type: ignore[attr-defined]
        yield
    else:
        # An empty database serves as a file lock that works on every system.
        path = f"{settings.DATABASES['default']['NAME']}-lock"
        with closing(sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)) as guard:
            guard.execute("BEGIN EXCLUSIVE")
            yield


def refuse_other_encodings() -> None:
    """PostgreSQL set up without a locale defaults to one that cannot hold “Boitatá” in JSON."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding != "UTF8":
        raise CommandError(
            _("The database's encoding is %(encoding)s. Make one with: %(command)s")
            % {"encoding": encoding, "command": "createdb --encoding UTF8 --template template0"}
        )


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def unknown_among(migrations: Collection[Migration]) -> list[str]:
    """Those that only a newer release has."""
    ours = MigrationLoader(None).disk_migrations
    known = {*ours, *(old for migration in ours.values() for old in migration.replaces)}
    return [".".join(migration) for migration in migrations if migration not in known]


def is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def tables() -> dict[str, Table]:
    """A model for each of our tables that exists, by label; many-to-many links included."""
    loader = MigrationLoader(connection)
    applied = [node for node in loader.graph.nodes if node in loader.applied_migrations]
    state: ProjectState = loader.graph.make_state(applied, real_apps=loader.unmigrated_apps)
    existing = connection.introspection.table_names()
    return {
        model._meta.label_lower: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.db_table in existing and not model._meta.proxy
    }


def rebuild(migrations: Collection[Migration]) -> None:
    """Replace our tables with empty ones, as they were after exactly these migrations."""
    _drop_our_tables()
    executor = MigrationExecutor(connection)
    on_disk = executor.loader.disk_migrations
    wanted = {node for node in migrations if node in on_disk}
    wanted -= {old for node in wanted for old in on_disk[node].replaces}
    earlier = {need for node in wanted for need in on_disk[node].dependencies if need[0] == node[0]}
    executor.migrate(sorted(wanted - earlier))
    for table in tables().values():  # A migration may have put rows of its own.
        _execute(f"DELETE FROM {connection.ops.quote_name(table._meta.db_table)}")


def _drop_our_tables() -> None:
    """By their apps' names too, since a newer release may have made tables that we do not know."""
    prefixes = tuple({f"{app}_" for app, _name in applied_migrations()})
    known = {*connection.introspection.django_table_names(), "django_migrations"}
    cascade = " CASCADE" if connection.vendor == "postgresql" else ""
    for name in connection.introspection.table_names():
        if name in known or name.startswith(prefixes):
            _execute(f"DROP TABLE {connection.ops.quote_name(name)}{cascade}")


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
