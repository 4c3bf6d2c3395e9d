"""The site inside this process, on a database that is thrown away."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import connections


@contextmanager
def scratch_site(database_url: str = "") -> Iterator[None]:
    """Import whatever needs Django's models only inside it."""
    with tempfile.TemporaryDirectory(prefix="poranduba-") as folder:
        for name in ("DATABASE_URL", "PORANDUBA_PUBLIC_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ["DJANGO_SETTINGS_MODULE"] = "poranduba_site.settings"
        os.environ.update(PORANDUBA_DATA_DIR=folder, PORANDUBA_RATE_LIMITS="off")
        if database_url:
            os.environ["DATABASE_URL"] = database_url
        django.setup()
        call_command("migrate", interactive=False, verbosity=0)
        try:
            yield
        finally:
            connections.close_all()
