"""The decks that the site offers were built on our guesses, so other values may break them."""

import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from cards.definitions import Catalogue
from cards.phrases import RefusalError
from decks import rules
from decks.repair import repair


@cache
def bundled_decks() -> dict[str, dict[str, Any]]:
    text = files("decks").joinpath("data/site_decks.toml").read_text(encoding="utf-8")
    return {record["id"]: record for record in tomllib.loads(text)["deck"]}


def legal_version(deck: rules.Counts, catalogue: Catalogue) -> dict[str, int] | None:
    """The deck if it is legal, else the nearest one that is; None when these cards make none."""
    found = _legal_version(tuple(deck.items()), catalogue)
    return None if found is None else dict(found)


@lru_cache(maxsize=256)
def _legal_version(
    cards: tuple[tuple[str, int], ...], catalogue: Catalogue
) -> dict[str, int] | None:
    deck = dict(cards)
    if rules.is_legal(deck, catalogue):
        return deck
    try:
        return repair(deck, catalogue).deck
    except RefusalError:  # The search ran out of time.
        return None
