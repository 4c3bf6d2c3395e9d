"""Keep a name from becoming a spreadsheet formula, in a way that can be undone on import."""

import re

# After a comma or semicolon too: a spreadsheet set to the other delimiter starts a cell there.
_CELL_START = r"((?:^|[,;])[\s\"]*+)"
_RISKY = "['=+@\\-\uff1d\uff0b\uff20\uff0d]"
_TO_GUARD = re.compile(rf"{_CELL_START}(?={_RISKY})")
_GUARDED = re.compile(rf"{_CELL_START}'(?={_RISKY})")


def guarded(text: str) -> str:
    return _TO_GUARD.sub(r"\1'", text)


def unguarded(text: str) -> str:
    return _GUARDED.sub(r"\1", text)
