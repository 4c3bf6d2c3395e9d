"""The icon sprite: elements, effects, Challenge kinds, categories and the small glyphs."""

import re
from functools import cache

from cards.art.pictures import ART_FOLDER, Drawing

_SYMBOL = re.compile(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>', re.DOTALL)


@cache
def sprite() -> Drawing:
    return Drawing.of((ART_FOLDER / "icons.svg").read_text(encoding="utf-8"))


@cache
def icon_shapes() -> dict[str, str]:
    return dict(_SYMBOL.findall(sprite().svg))


def icon_svg(name: str, colour: str) -> str:
    """One icon as a file of its own, for drawing outside a browser."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" color="{colour}">'
        f"{icon_shapes()[name]}</svg>"
    )
