"""Which card a row is about."""

from collections.abc import Mapping
from contextlib import suppress

from rapidfuzz import fuzz, process

from cards.card_files.cells import read_cell
from cards.card_files.faults import RowError, quoted
from cards.card_files.rows import Row
from cards.corrections import slug_for, slugs_by_name, values_of
from cards.definitions import Card, Category
from cards.names import squeeze
from cards.outside_box import cards_without_values
from cards.phrases import Phrase, RefusalError

_LOOKS_MISSPELT = 90  # likeness of two names, out of 100


class RowMatcher:
    def __init__(self, catalogue: Mapping[str, Card]) -> None:
        self.catalogue = catalogue
        self.slugs = slugs_by_name(catalogue)
        self.outside = {
            squeeze(name): slug
            for slug, card in cards_without_values(catalogue).items()
            for name in (slug, card.name)
        }

    def slug_of(self, row: Row) -> str | None:
        """None for a line of text among the cards, such as a heading or a signature."""
        slug, name = row.cells.get("slug", "").lower(), row.cells.get("name", "")
        column, wanted = ("slug", slug) if slug else ("name", name)
        is_whole = bool(name and row.cells.get("category"))
        if slug in self.catalogue:
            return slug
        if is_whole and (outside := self.outside.get(squeeze(wanted))):
            return outside
        if known := self.slugs.get(squeeze(wanted)):
            card = self.catalogue[known]
            if slug and is_whole and squeeze(name) != squeeze(card.name):
                return slug
            _check_same_card(row, card, column)
            return known
        if (
            sum(bool(text) for name, text in row.cells.items() if name != "revision") < 2
            and not row.records
        ):
            return None
        if not wanted:
            raise RowError(("", Phrase("It has neither a slug nor a name.")))
        if slug and is_whole:
            return slug
        near = process.extractOne(
            squeeze(wanted[:100]), list(self.slugs), scorer=fuzz.ratio, score_cutoff=_LOOKS_MISSPELT
        )
        if near:
            reason = Phrase(
                "No card is called “%(name)s”. Is it %(near)s? If it is new, give it a slug.",
                name=quoted(wanted),
                near=self.catalogue[self.slugs[near[0]]].name,
            )
        elif is_whole:
            return slug_for(name, self.catalogue)
        else:
            reason = Phrase(
                "No card is called “%(name)s”. A new card needs a name, a category and its values.",
                name=quoted(wanted),
            )
        raise RowError((column, reason))


def _check_same_card(row: Row, card: Card, column: str) -> None:
    """A name alone is too little to turn a card into another sort of card."""
    stated = {}
    for name in ("category", "element", "challenge_kind"):
        with suppress(RefusalError):  # A blank or a bad cell: the row's reading deals with it.
            stated[name] = read_cell(name, row.cells.get(name, ""))
    sides = {stated.get("category", card.category) == Category.CHALLENGE, bool(card.challenge)}
    known = {n: value for n, value in values_of(card).items() if n not in card.provisional}
    by_spelling = squeeze(row.cells[column]) not in (squeeze(card.name), squeeze(card.slug))
    contradicts = any(known.get(name, value) != value for name, value in stated.items())
    if len(sides) > 1 or (by_spelling and contradicts):
        reason = Phrase(
            "“%(name)s” already stands for %(card)s, which is another sort of card. To change that "
            "card, give the row the slug “%(slug)s”. To add a new one, give it a new slug.",
            name=quoted(row.cells[column]),
            card=card.name,
            slug=card.slug,
        )
        raise RowError((column, reason))
