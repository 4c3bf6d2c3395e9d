"""What is typed into the builder's box: a search, perhaps led by a count, as in "3 boit"."""

import re
from dataclasses import dataclass

_COUNTED = re.compile(
    r"\s*(?P<sign>[+-]?)(?P<count>[0-9]{1,2})(?:\s*[x\u00d7])?\s+(?P<query>\S.*)", re.I
)


@dataclass(frozen=True, slots=True)
class Entry:
    """`copies` asks for that many in all ("3 boit"); `change`, for more or fewer ("+1 boit")."""

    query: str
    copies: int | None = None
    change: int | None = None

    @property
    def has_count(self) -> bool:
        return self.copies is not None or self.change is not None

    def change_from(self, held: int) -> int:
        return (self.change or 0) if self.copies is None else self.copies - held


def read_entry(text: str) -> Entry:
    match = _COUNTED.fullmatch(text)
    if match is None:
        return Entry(text.strip())
    query, count = match["query"].strip(), int(match["sign"] + match["count"])
    return Entry(query, change=count) if match["sign"] else Entry(query, copies=count)
