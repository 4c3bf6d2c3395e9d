"""Hosts that share a database must share a secret, or each would refuse the others' links.

Each process reads the secret from its own environment or data folder. These functions run
beforehand, under the schema lock, and make that copy the right one.
"""

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils.translation import gettext as _

from cards.web.keys import hash_key
from poranduba_site import environment
from poranduba_site.operations.models import SharedSecret


def agree() -> None:
    """Take the other hosts' secret, or offer ours if we are first."""
    if not settings.DATABASE_IS_SHARED:
        return
    shared = SharedSecret.objects.first()
    if shared and shared.value and not environment.given_secret():
        environment.adopt_secret(environment.draft_secret(shared.value))
    if shared and shared.fingerprint != hash_key(environment.secret_key()):
        raise CommandError(
            _(
                "This database is in use with another secret, so links and sign-ins made on one "
                "host would fail on another. Give every host the same PORANDUBA_SECRET_KEY, or "
                "add --new-secret to change it for the whole site."
            )
        )
    if not shared or environment.given_secret():
        share(environment.secret_key())


def share(secret: str) -> None:
    if settings.DATABASE_IS_SHARED:
        value = "" if environment.given_secret() else secret
        fields = {"fingerprint": hash_key(secret), "value": value}
        SharedSecret.objects.update_or_create(id=1, defaults=fields)


def secret_in_use() -> str | None:
    """The secret that goes with this database, or None if this host does not know it."""
    has_table = SharedSecret._meta.db_table in connection.introspection.table_names()
    shared = SharedSecret.objects.first() if settings.DATABASE_IS_SHARED and has_table else None
    if shared and shared.value:
        return shared.value
    ours = environment.secret_key()
    return ours if shared is None or shared.fingerprint == hash_key(ours) else None
