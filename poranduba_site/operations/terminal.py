"""What the commands that touch the database and the disk say when either fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error
from django.utils.translation import gettext as _

from poranduba_site.operations.outages import Outage, outage_behind
from poranduba_site.operations.sqlite_file import how_to_restore


@contextmanager
def explaining_faults() -> Iterator[None]:
    try:
        yield
    except (Error, sqlite3.Error) as error:
        cause = " ".join(str(error).split())
        if outage_behind(error) is Outage.DAMAGED:
            cause = f"{cause}. {how_to_restore()}"
        raise CommandError(_("The database failed: %(cause)s") % {"cause": cause}) from error
    except OSError as error:
        raise CommandError(_("A file could not be used: %(cause)s") % {"cause": error}) from error
