"""Pictures and icons as pixels, for link previews, deck pictures and print."""

from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from cards.art.icons import icon_svg
from cards.art.palettes import INK
from cards.art.pictures import picture_of
from cards.outside_box import AnyCard


def picture_png(card: AnyCard, width: int = 800) -> bytes:
    """The card's 4:3 picture, `width` pixels wide."""
    return _png(picture_of(card).svg, width)


def picture_image(card: AnyCard, width: int = 800) -> Image.Image:
    return Image.open(BytesIO(picture_png(card, width))).convert("RGB")


def icon_image(name: str, size: int = 96, colour: str = INK) -> Image.Image:
    """An icon of the sprite, such as "element-fire", on a clear ground."""
    return Image.open(BytesIO(_png(icon_svg(name, colour), size))).convert("RGBA")


@lru_cache(maxsize=128)
def _png(svg: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True))
