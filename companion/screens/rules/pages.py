"""What a game gives the rules pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from cards.definitions import Catalogue

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, slots=True)
class Ruling:
    """What we decided where a rulebook is silent.

    Pages, docs and tests cite a ruling by its number, so a number is never reused or moved.
    """

    number: int
    title: "StrOrPromise"
    text: "StrOrPromise"


@dataclass(frozen=True, kw_only=True)
class RulesPage:
    template: str
    """Extends `screens/rules/layout.html`."""
    tile: str
    """The inside of the game's tile on the index."""
    index_section: str = ""
    """A further section of the index."""
    rulings_links: str = "screens/rules/rulings_link.html"
    rulings: Sequence[Ruling] = ()
    context: Callable[[Catalogue], dict[str, Any]] = lambda catalogue: {}
    """For all of these templates."""


RULES_PAGES: dict[str, RulesPage] = {}
"""By game. Each game's app adds its own."""
