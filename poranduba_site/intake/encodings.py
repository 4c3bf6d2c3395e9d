"""Takes out of a request what would break Django before any middleware could refuse it."""

import re
import string
from typing import Any
from urllib.parse import quote_from_bytes

# Django would decode with any codec that a client names, even `rot13`. We read only UTF-8.
_ALL_PARAMETERS_BUT_BOUNDARY = re.compile(rb";(?!\s*boundary=)[^;]*", re.IGNORECASE)


def in_plain_form(scope: dict[str, Any]) -> dict[str, Any]:
    query = scope["query_string"]
    if not query.isascii():  # As curl sends it; WSGI takes only ASCII.
        query = quote_from_bytes(query, string.punctuation).encode()
    headers = [
        (name, _ALL_PARAMETERS_BUT_BOUNDARY.sub(b"", value) if name == b"content-type" else value)
        for name, value in scope["headers"]
    ]
    return {**scope, "query_string": query, "headers": headers}
