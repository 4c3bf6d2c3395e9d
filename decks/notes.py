"""A deck's notes: Markdown in, HTML out that can run nothing and load nothing."""

import re
from bisect import bisect_left
from functools import lru_cache
from urllib.parse import urlsplit

from django.urls import reverse
from django.utils.html import format_html, linebreaks
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.names import squeeze
from cards.outside_box import AnyCard, cards_without_values
from cards.phrases import Phrase
from cards.web.language import say

# Markdown pads short rows of a table and repeats a named link, so little text can make much HTML.
MAX_TABLE_CELLS = 3000
MAX_LINK_CHARACTERS = 50_000

_SAFE_SCHEMES = ("", "http", "https", "mailto")
# The page has its own h1 and h2.
_HEADING_OFFSET = 2
_CARD_LINK = re.compile(r"\[\[([^\[\]\n]{1,80})\]\]")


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


def _card_link(state: StateInline, silent: bool) -> bool:
    """`[[Boitatá]]` links to that card. A name that fits no card, or several, stays as typed."""
    match = _CARD_LINK.match(state.src, state.pos, state.posMax)
    if match is None or state.linkLevel or not state.env.get("catalogue"):
        return False
    card = _card_named(match[1], state.env["catalogue"])
    if card is None:
        return False
    if not silent:
        story = reverse("cards:story", args=[card.slug])
        state.push("link_open", "a", 1).attrs = {"href": story, "data-card-link": card.slug}
        state.push("text", "", 0).content = card.name
        state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def _card_named(typed: str, catalogue: Catalogue) -> AnyCard | None:
    """By any of its spellings, or by a beginning that no other card's name has."""
    names, cards = _sorted_names(catalogue)
    wanted = squeeze(typed)
    first, end = bisect_left(names, wanted), bisect_left(names, f"{wanted}\U0010ffff")
    if not wanted or first == end:
        return None
    is_clear = names[first] == wanted or all(card is cards[first] for card in cards[first:end])
    return cards[first] if is_clear else None


@lru_cache(maxsize=8)
def _sorted_names(catalogue: Catalogue) -> tuple[list[str], list[AnyCard]]:
    every: list[AnyCard] = [*cards_without_values(catalogue).values(), *catalogue.values()]
    by_name = {squeeze(name): c for c in every for name in (*c.other_spellings, c.slug)}
    by_name |= {squeeze(card.name): card for card in every}
    names = sorted(by_name)
    return names, [by_name[name] for name in names]


_MARKDOWN = _Notes("js-default", {"html": False, "breaks": True, "maxNesting": 12}).disable("image")
_MARKDOWN.inline.ruler.before("link", "card_link", _card_link)
_MARKDOWN.core.ruler.push("fit_the_page", _fit_the_page)


def notes_html(notes: str, catalogue: Catalogue | None = None) -> str:
    """Notes past a limit are shown whole as plain text, under a line that names the limit."""
    formatted = _formatted(notes, (catalogue or bundled_catalogue()) if "[[" in notes else None)
    if isinstance(formatted, str):
        return formatted
    notice = format_html('<p class="notice">{}</p>', say(formatted))
    return f"{notice}{linebreaks(notes, autoescape=True)}"


@lru_cache(maxsize=64)
def _formatted(notes: str, catalogue: Catalogue | None) -> str | Phrase:
    if _table_cells_at_most(notes) > MAX_TABLE_CELLS:
        return Phrase(
            "These notes are shown as plain text: their tables pass %(limit)s cells.",
            limit=MAX_TABLE_CELLS,
        )
    tokens = _MARKDOWN.parse(notes, {"catalogue": catalogue})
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
