"""Parts of a played table that a page is sent once, since most cards look alike from move to move.

The page names those that it holds in a header, and `js/play/parts.js` puts them back.
"""

import re
from base64 import urlsafe_b64encode
from hashlib import blake2b

from django.http import HttpRequest

HELD_HEADER = "Held-Parts"
_DIGEST_BYTES = 6
# Users' text is escaped, so it cannot hold a comment.
_MARKS = re.compile(r"<!--(?:part:([\w-]+)|/part)-->")


def as_part(html: str) -> str:
    """Parts do not nest."""
    name = urlsafe_b64encode(blake2b(html.encode(), digest_size=_DIGEST_BYTES).digest()).decode()
    return _marked(name, html)


def _marked(name: str, html: str) -> str:
    return f"<!--part:{name}-->{html}<!--/part-->"


class HeldParts:
    """What one page holds, as it reads one answer from start to end."""

    def __init__(self, request: HttpRequest) -> None:
        named = request.headers.get(HELD_HEADER)
        self._names = None if named is None else set(named.split(","))

    def left_out_of(self, html: str) -> str:
        if self._names is None:  # Only a page that sends the header can put parts back.
            return html
        before, *rest = _MARKS.split(html)
        sent = [before]
        for name, part, after in zip(rest[::4], rest[1::4], rest[3::4], strict=True):
            sent += (_marked(name, "" if name in self._names else part), after)
            self._names.add(name)
        return "".join(sent)
