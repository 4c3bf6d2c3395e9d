"""A deck's notes: Markdown in, HTML out that can run nothing and load nothing."""

import re
from functools import lru_cache
from urllib.parse import urlsplit

from django.utils.html import format_html, linebreaks
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from cards.phrases import Phrase
from cards.web.language import say

# Markdown pads short rows of a table and repeats a named link, so little text can make much HTML.
MAX_TABLE_CELLS = 3000
MAX_LINK_CHARACTERS = 50_000

_SAFE_SCHEMES = ("", "http", "https", "mailto")
# The page has its own h1 and h2.
_HEADING_OFFSET = 2


class _Notes(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        try:
            return urlsplit(url.strip()).scheme in _SAFE_SCHEMES
        except ValueError:
            return False


def _fit_the_page(state: StateCore) -> None:
    for token in state.tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(6, int(token.tag[1]) + _HEADING_OFFSET)}"
        # Table alignment arrives as an inline style, which the content security policy forbids.
        token.attrs.pop("style", None)
        for child in token.children or ():
            if child.type == "link_open":
                child.attrSet("rel", "nofollow ugc noreferrer")


_MARKDOWN = _Notes("js-default", {"html": False, "breaks": True, "maxNesting": 12}).disable("image")
_MARKDOWN.core.ruler.push("fit_the_page", _fit_the_page)


def notes_html(notes: str) -> str:
    """Notes past a limit are shown whole as plain text, under a line that names the limit."""
    formatted = _formatted(notes)
    if isinstance(formatted, str):
        return formatted
    notice = format_html('<p class="notice">{}</p>', say(formatted))
    return f"{notice}{linebreaks(notes, autoescape=True)}"


@lru_cache(maxsize=64)
def _formatted(notes: str) -> str | Phrase:
    if _table_cells_at_most(notes) > MAX_TABLE_CELLS:
        return Phrase(
            "These notes are shown as plain text: their tables pass %(limit)s cells.",
            limit=MAX_TABLE_CELLS,
        )
    tokens = _MARKDOWN.parse(notes)
    inline = (child for token in tokens for child in token.children or ())
    if sum(len(str(text)) for each in inline for text in each.attrs.values()) > MAX_LINK_CHARACTERS:
        return Phrase(
            "These notes are shown as plain text: their links pass %(limit)s characters.",
            limit=MAX_LINK_CHARACTERS,
        )
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _table_cells_at_most(notes: str) -> int:
    """Counted before parsing, which is what costs. A table ends at a blank line, if not sooner."""
    cells = columns = 0
    for line in re.split(r"\r\n?|\n", notes):
        if not line.strip(" \t"):
            columns = 0
        elif "|" in line:
            columns = max(columns, line.strip().strip("|").count("|") + 1, line.count("|") - 1)
        cells += columns
    return cells
