"""What the apps above this one add to the scanner. The site fills these in as it starts."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Link:
    label: str | Promise
    icon: str


@dataclass(frozen=True)
class CodeRoute:
    """How a phone opens, by itself, a code that holds its whole page, as a deck code does."""

    pattern: str  # read by JavaScript; its one group is the route's argument
    route: str


@dataclass(frozen=True)
class PageKind:
    """Pages that a code may open, such as decks."""

    link: Link
    namespaces: tuple[str, ...]  # of their routes
    # Where a text that is no address leads, if it is one of this kind's own codes.
    path_of_code: Callable[[str], str | None] = lambda _text: None
    code_route: CodeRoute | None = None


# By the `kind` that the API reports.
PAGE_KINDS = {"own_cards": PageKind(Link(_("See the scanned card values"), "eye"), ("own_cards",))}
# By route name: pages that take the cards of a photo, posted as a list in `text`.
CARD_LIST_PAGES: dict[str, Link] = {}
