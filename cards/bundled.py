"""Revision 1 of the catalogue: the base box, from the text files in `cards/data/box/`."""

import tomllib
from functools import cache
from pathlib import Path

from cards.definitions import Catalogue
from cards.records import catalogue_from_record

BUNDLED_REVISION = 1
_BOX = Path(__file__).parent / "data" / "box"
_FILES_IN_BOX_ORDER = ("water", "fire", "earth", "night", "wind", "lore", "challenges")


@cache
def bundled_catalogue() -> Catalogue:
    cards = []
    for name in _FILES_IN_BOX_ORDER:
        tables = tomllib.loads((_BOX / f"{name}.toml").read_text(encoding="utf-8"))
        cards += [{"slug": slug, **values} for slug, values in tables.items()]
    return catalogue_from_record({"revision": BUNDLED_REVISION, "cards": cards})
