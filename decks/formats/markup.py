"""Links and the markup of forums and web pages, none of whose numbers is a count."""

import html
import re

_TAGS = (
    "a|b|br|card|center|code|color|div|em|font|i|img|li|list|ol|p|quote|size|span|strong|u|ul|url"
)
_TAG = re.compile(
    rf"\[/?(?:{_TAGS})(?:[= ][^\[\]]*+)?\]|</?(?:{_TAGS})(?:\s[^<>]*+)?/?>", re.IGNORECASE
)
_MARKDOWN_LINK = re.compile(r"!?\[([^\[\]]*+)\]\([^()\s]*[/.:][^()\s]*+\)")
ADDRESS = re.compile(
    r"(?:https?://|(?<![\w.-])(?=[\w.-]{1,80}\.[a-z]{2,3}(?::\d+)?/))[^\s<>\[\]()\";|]++",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
_FENCE = re.compile(r"(?:`{3,}|~{3,}) ?(?P<language>[\w+-]*)")
_MIGHT_HOLD_ANY = re.compile(r"[\[</&]")


def without_markup(line: str) -> str:
    """A link's words stay, and its address goes."""
    if not _MIGHT_HOLD_ANY.search(line):
        return line
    line = _ENTITY.sub(lambda entity: html.unescape(entity[0]), line)
    line = _MARKDOWN_LINK.sub(r" \1 ", _TAG.sub(" ", line))
    return " ".join(ADDRESS.sub(" ", line).split())


def fence_language(line: str) -> str | None:
    """ "text" for a line that only opens a code block, as "```text" does."""
    match = _FENCE.fullmatch(line)
    return match["language"] if match else None
