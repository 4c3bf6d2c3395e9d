"""Loads a backup in one transaction: the tables of its day, its rows, then the later migrations."""

from dataclasses import dataclass
from pathlib import Path

from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.core.management.commands import migrate
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue import forget_cached
from poranduba_site import environment
from poranduba_site.operations import backup, backup_file, rows, schema, shared_secret
from poranduba_site.operations.backup_file import Header

# The rows that a site has before anyone uses it (None: all of them). Any other row is data.
_MADE_BY_SETTING_UP: dict[str, Q | None] = {
    "accounts.ownerlink": None,
    "auth.permission": None,
    "cards.cataloguerevision": Q(bundled_cards__isnull=False),
    "cards.contentstamp": None,
    "contenttypes.contenttype": None,
    "decks.deck": Q(by_site=True),
    "decks.galleryentry": None,
    "trials.trial": None,  # Results that can be worked out again.
}


@dataclass(frozen=True)
class Restored:
    header: Header
    row_count: int
    replaced_data: Path | None


def restore(path: Path, *, replace: bool = False) -> Restored:
    header = backup_file.check(path)
    schema.refuse_other_encodings()
    with schema.lock():
        replaced_data = _protect_present_data(path, replace)
        try:
            # SQLite can turn its checks off only outside a transaction; `_load` runs them all.
            with connection.constraint_checks_disabled(), transaction.atomic(durable=True):
                row_count = _load(path, header)
                _upgrade()
                shared_secret.share(environment.given_secret() or header.secret)
                new_secret = environment.draft_secret(header.secret)
        finally:
            forget_cached()
        environment.adopt_secret(new_secret)
    return Restored(header, row_count, replaced_data)


def holds_data() -> bool:
    for label, table in backup.saved_tables().items():
        ours = _MADE_BY_SETTING_UP.get(label, Q(pk__in=[]))
        if ours is not None and table._base_manager.exclude(ours).exists():
            return True
    return False


def _protect_present_data(path: Path, replace: bool) -> Path | None:
    is_newer = bool(schema.unknown_among(schema.applied_migrations()))
    if not (is_newer or holds_data()):
        return None
    if not replace:
        raise CommandError(
            _("This site already holds data. Add --replace to put %(file)s in its place.")
            % {"file": path}
        )
    if is_newer:  # This release cannot read those tables.
        return None
    name = f"{timezone.now():%Y%m%d-%H%M%S-%f}"
    return backup.back_up_automatically("before-restore", name, sparing=path)


def _load(path: Path, header: Header) -> int:
    schema.rebuild(header.migrations)
    tables = backup.saved_tables()
    label = ""
    try:
        for section in backup_file.sections(path):
            label = section.table
            if section.columns != rows.columns_of(tables[label]):
                raise backup_file.damaged(path)
            rows.insert(tables[label], section.rows)
        label = "*"
        connection.check_constraints()
    except (DataError, IntegrityError) as error:
        raise CommandError(
            _("This database refuses a row of %(table)s: %(cause)s. Nothing was changed.")
            % {"table": label, "cause": str(error).splitlines()[0]}
        ) from error
    except (KeyError, OverflowError, TypeError, ValidationError, ValueError) as error:
        raise backup_file.damaged(path) from error
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)
    return _compare(path, tables)


def _compare(path: Path, tables: dict[str, schema.Table]) -> int:
    """Read every value back, and hold it against the file."""
    saved = {section.table: rows.summarise(section.rows) for section in backup_file.sections(path)}
    for label, table in tables.items():
        if rows.summarise(rows.read(table)) != saved.get(label):
            raise CommandError(
                _("The restored %(table)s differs from the backup. Nothing was changed.")
                % {"table": label}
            )
    return sum(count for count, _digest in saved.values())


class _MigrateInOneTransaction(migrate.Command):
    def migration_progress_callback(self, *progress: object, **options: object) -> None:
        """PostgreSQL alters no table whose rows still wait for their deferred checks."""
        if connection.vendor == "postgresql":
            connection.check_constraints()


def _upgrade() -> None:
    if schema.is_behind():
        call_command(_MigrateInOneTransaction(), interactive=False, verbosity=0)
