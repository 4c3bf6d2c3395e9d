"""We read only UTF-8.

Django would decode with any codec that a client names, even `rot13`, before any middleware runs.
"""

import re

_ALL_PARAMETERS_BUT_BOUNDARY = re.compile(rb";(?!\s*boundary=)[^;]*", re.IGNORECASE)

Headers = list[tuple[bytes, bytes]]


def without_charset(headers: Headers) -> Headers:
    return [
        (name, _ALL_PARAMETERS_BUT_BOUNDARY.sub(b"", value) if name == b"content-type" else value)
        for name, value in headers
    ]
