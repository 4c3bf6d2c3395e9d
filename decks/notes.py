"""A deck's notes: Markdown in, HTML out that can run nothing and load nothing."""

from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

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
    return str(_MARKDOWN.render(notes))
