"""Unguessable ids, and secret keys that are stored only as hashes."""

import base64
import hashlib
import secrets

from django.db import models
from django.utils.crypto import constant_time_compare, salted_hmac

ID_LENGTH = 16
ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_id() -> str:
    """80 random bits, in letters and digits that do not look alike."""
    # The alphabet's 32 signs divide 256, so each is equally likely.
    return "".join(ID_ALPHABET[byte % len(ID_ALPHABET)] for byte in secrets.token_bytes(ID_LENGTH))


def hash_key(key: str) -> str:
    """Keys are long and random, so a fast hash is enough."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def derive_key(salt: str) -> str:
    digest = salted_hmac("poranduba.key", salt, algorithm="sha256").digest()
    return base64.b32encode(digest[:20]).decode().lower()


class Keyed(models.Model):
    """A row with one secret key.

    The key is derived from the site's secret and the row's salt, so its holder can be shown it
    again, yet the database alone gives no key away. Checking uses the hash, so keys outlive a
    change of secret.
    """

    key_salt = models.CharField(max_length=32, blank=True, editable=False)
    key_hash = models.CharField(max_length=64, blank=True, editable=False, db_index=True)

    class Meta:
        abstract = True

    def replace_key(self, salt: str | None = None) -> str:
        """Make a new key and return it; the caller saves the row."""
        self.key_salt = salt or secrets.token_hex(16)
        key = derive_key(self.key_salt)
        self.key_hash = hash_key(key)
        return key

    def accepts_key(self, key: str | None) -> bool:
        return bool(key) and constant_time_compare(hash_key(key or ""), self.key_hash)

    def recall_key(self) -> str | None:
        """The current key, or None if the site's secret has changed since it was made."""
        key = derive_key(self.key_salt)
        return key if self.accepts_key(key) else None
