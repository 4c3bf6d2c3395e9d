"""Draws the Open Graph picture of a card. It shows no values, since chat apps keep it for good."""

import textwrap
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from cards.art.palettes import BLUE, GREEN, INK, PALETTES, PAPER, PINK, RED, YELLOW, palette_name
from cards.art.raster import picture_image
from cards.outside_box import AnyCard

WIDTH, HEIGHT = 1200, 630
_MARGIN = 44
_TEXT_LEFT = HEIGHT + _MARGIN
_TEXT_WIDTH = WIDTH - _TEXT_LEFT - _MARGIN
_FONT = files("fontpkg_alegreya_sans") / "files" / "AlegreyaSans-ExtraBold.ttf"


def link_preview_png(card: AnyCard, caption: str) -> bytes:
    palette = PALETTES[palette_name(card)]
    image = Image.new("RGB", (WIDTH, HEIGHT), palette.frame)
    picture = picture_image(card, HEIGHT * 4 // 3)
    side = (picture.width - HEIGHT) // 2
    image.paste(picture.crop((side, 0, side + HEIGHT, HEIGHT)))
    pen = ImageDraw.Draw(image)
    _draw_bunting(pen)
    pen.line((HEIGHT, 0, HEIGHT, HEIGHT), INK, width=8)
    name, font = _fitted(card.name, pen)
    pen.multiline_text((_TEXT_LEFT, 290), name, palette.on_frame, font, anchor="lm", spacing=8)
    pen.text((_TEXT_LEFT, 500), caption, palette.on_frame, _font(40), anchor="ls")
    pen.text((_TEXT_LEFT, HEIGHT - _MARGIN), "PORANDUBA", palette.on_frame, _font(34), anchor="ls")
    file = BytesIO()
    # Flat colours fit a palette, and chat apps drop a preview whose file is large.
    image.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(_FONT), size)


def _fitted(name: str, pen: ImageDraw.ImageDraw) -> tuple[str, ImageFont.FreeTypeFont]:
    for size in range(108, 20, -8):
        font = _font(size)
        wrapped = textwrap.fill(name, int(_TEXT_WIDTH / size * 2.3), break_long_words=size < 50)
        _, _, width, height = pen.multiline_textbbox((0, 0), wrapped, font, spacing=8)
        if width <= _TEXT_WIDTH and height <= 290:
            break
    return wrapped, font


def _draw_bunting(pen: ImageDraw.ImageDraw) -> None:
    for place, colour in enumerate((YELLOW, BLUE, PAPER, RED, GREEN, PINK, YELLOW)):
        left = HEIGHT + 14 + place * 80
        flag = [(left, 0), (left + 66, 0), (left + 66, 84), (left + 33, 58), (left, 84)]
        pen.polygon(flag, colour, INK, width=4)
