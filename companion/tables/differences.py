"""How the cards pinned to a table differ from those that a visitor knows."""

from functools import lru_cache

from cards.definitions import Catalogue
from cards.owner.changes import CardChange, changes_between


def differences(visitors: Catalogue, tables: Catalogue) -> list[CardChange]:
    """Over all the cards, so that the list tells nothing of what is in anyone's deck."""
    return [change for change in changes_between(visitors, tables) if change.values]


@lru_cache(maxsize=64)
def count_differences(visitors: Catalogue, tables: Catalogue) -> int:
    return len(differences(visitors, tables))
