"""Creation that can be repeated safely.

The caller makes up a secret `request_id`. The new row's id and key salt follow from it, so a
repeat finds the same row, and a phone with no connection knows the id beforehand
(`static/js/offline/request-ids.js`).
"""

import hashlib
from typing import Any

from rest_framework import serializers

from cards.phrases import Phrase, RefusalError
from cards.web.keys import ID_ALPHABET, ID_LENGTH, hash_key

# Whoever guesses one is given the key, so a short one is refused.
MIN_LENGTH, MAX_LENGTH = 16, 128


def checked_request_id(value: object) -> str:
    if isinstance(value, str) and MIN_LENGTH <= len(value) <= MAX_LENGTH:
        return value
    reason = Phrase(
        "A request_id is a secret text of %(least)s to %(most)s characters, such as a UUID.",
        least=MIN_LENGTH,
        most=MAX_LENGTH,
    )
    raise RefusalError("invalid_request_id", reason)


class RequestIdField(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        defaults: dict[str, Any] = {
            "required": False,
            "write_only": True,
            "trim_whitespace": False,
            "min_length": MIN_LENGTH,
            "max_length": MAX_LENGTH,
            "help_text": "A random secret. Sending the same one again makes nothing twice, and "
            "gives the same id and key.",
        }
        super().__init__(**defaults | options)


def id_for(request_id: str) -> str:
    digest = hashlib.sha256(f"id:{request_id}".encode(errors="replace")).digest()
    return "".join(ID_ALPHABET[byte % len(ID_ALPHABET)] for byte in digest[:ID_LENGTH])


def key_salt_for(request_id: str) -> str:
    """A row keeps this salt until its key is replaced, which shuts the `request_id` out too."""
    return hash_key(f"salt:{request_id}")[:32]
