"""A deck as one picture, to send in a messaging app."""

import io
import math
from functools import cache, lru_cache

import fontpkg
from django.utils.translation import gettext as _
from PIL import Image, ImageDraw, ImageFont

from cards.art import palettes
from cards.art.palettes import INK, PALETTES, PAPER, palette_name
from cards.art.raster import picture_image
from cards.definitions import Card
from cards.qr import qr_image, qr_modules
from cards.web.language import say
from decks.exports.sheet import DeckSheet
from decks.formats.writers import Group

WIDTH = 1440
_MARGIN, _GAP = 56, 16
_HEADER, _GROUP_TITLE, _FOOTER = 270, 76, 300
_FEW_CARDS = 32
_FLAGS = (palettes.RED, palettes.YELLOW, palettes.GREEN, palettes.BLUE, palettes.PINK)
_SOFT_INK = "#5e4d3f"
# Tiles are drawn large and shrunk, because Pillow does not smooth its shapes.
_TILE_WIDTH, _TILE_HEIGHT = 400, 440


def deck_picture(sheet: DeckSheet, link: str, image_format: str) -> bytes:
    columns = 6 if sum(len(group.cards) for group in sheet.groups) <= _FEW_CARDS else 8
    width = (WIDTH - 2 * _MARGIN + _GAP) // columns - _GAP
    tile = (width, width * _TILE_HEIGHT // _TILE_WIDTH)
    heights = [
        _GROUP_TITLE + math.ceil(len(group.cards) / columns) * (tile[1] + _GAP)
        for group in sheet.groups
    ]
    image = Image.new("RGB", (WIDTH, _HEADER + sum(heights) + _FOOTER), PAPER)
    _draw_header(image, sheet)
    for at, group in enumerate(sheet.groups):
        _draw_group(image, group, _HEADER + sum(heights[:at]), columns, tile)
    _draw_footer(image, sheet, link)
    file = io.BytesIO()
    image.save(file, image_format, compress_level=3, quality=82)
    return file.getvalue()


def _font(size: int, *, display: bool = True) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_font_file(display=display), size)


@cache
def _font_file(*, display: bool) -> str:
    family, weight = ("Alegreya Sans", 800) if display else ("Atkinson Hyperlegible", 400)
    return str(fontpkg.path(family, weight=weight))


def _fitting(text: str, size: int, width: int, *, display: bool = True) -> ImageFont.FreeTypeFont:
    """The font at `size`, or as much smaller as the text's longest line needs."""
    font = _font(size, display=display)
    longest = max(font.getlength(line) for line in text.split("\n"))
    return font if longest <= width else font.font_variant(size=max(8, int(size * width / longest)))


def _draw_header(image: Image.Image, sheet: DeckSheet) -> None:
    bunting = Image.new("RGB", (WIDTH * 2, 150), PAPER)
    draw = ImageDraw.Draw(bunting)
    for at, x in enumerate(range(12, WIDTH * 2, 120)):
        flag = [(x, 0), (x + 96, 0), (x + 96, 132), (x + 48, 92), (x, 132)]
        draw.polygon(flag, fill=_FLAGS[at % len(_FLAGS)])
    draw.rectangle((0, 0, WIDTH * 2, 10), fill=INK)
    image.paste(bunting.reduce(2))
    draw, room = ImageDraw.Draw(image), WIDTH - 2 * _MARGIN
    draw.text((_MARGIN, 190), sheet.title, INK, _fitting(sheet.title, 104, room), anchor="ls")
    summary = _fitting(sheet.summary, 36, room, display=False)
    draw.text((_MARGIN, 252), sheet.summary, _SOFT_INK, summary, anchor="ls")


def _draw_group(
    image: Image.Image, group: Group, top: int, columns: int, size: tuple[int, int]
) -> None:
    draw, font = ImageDraw.Draw(image), _font(46)
    title = f"{say(group.title)} · {group.size}"
    draw.text((_MARGIN, top + 56), title, INK, font, anchor="ls")
    rule_start = _MARGIN + font.getlength(title) + 20
    draw.line((rule_start, top + 44, WIDTH - _MARGIN, top + 44), "#dcc9a5", 4)
    for at, (card, copies) in enumerate(group.cards):
        row, column = divmod(at, columns)
        tile = _tile(card, copies, size)
        corner = (_MARGIN + column * (size[0] + _GAP), top + _GROUP_TITLE + row * (size[1] + _GAP))
        image.paste(tile, corner)


@lru_cache(maxsize=128)
def _tile(card: Card, copies: int, size: tuple[int, int]) -> Image.Image:
    palette = PALETTES[palette_name(card)]
    face = Image.new("RGB", (_TILE_WIDTH, _TILE_HEIGHT), palette.frame)
    face.paste(picture_image(card, _TILE_WIDTH))
    draw = ImageDraw.Draw(face)
    name = _in_two_lines(card.name)
    font = _fitting(name, 58, _TILE_WIDTH - 36)
    centre = (_TILE_WIDTH / 2, 368)
    draw.multiline_text(centre, name, palette.on_frame, font, "mm", spacing=0, align="center")
    draw.circle((70, 70), 54, "#ffffff", INK, 7)
    count = str(copies)
    draw.text((70, 70), count, INK, _fitting(count, 80, 84, display=False), "mm", stroke_width=2)

    outline = (0, 0, _TILE_WIDTH - 1, _TILE_HEIGHT - 1)
    draw.rounded_rectangle(outline, 36, outline=INK, width=7)
    inside = Image.new("1", face.size)
    ImageDraw.Draw(inside).rounded_rectangle(outline, 36, fill=1)
    tile = Image.composite(face, Image.new("RGB", face.size, PAPER), inside)
    return tile.resize(size, Image.Resampling.LANCZOS)


def _in_two_lines(name: str) -> str:
    spaces = [at for at, character in enumerate(name) if character == " "]
    if len(name) <= 12 or not spaces:
        return name
    middle = min(spaces, key=lambda at: abs(at - len(name) / 2))
    return f"{name[:middle]}\n{name[middle + 1 :]}"


def _draw_footer(image: Image.Image, sheet: DeckSheet, link: str) -> None:
    top = image.height - _FOOTER + 24
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, top, WIDTH, image.height), INK)
    room = WIDTH - 3 * _MARGIN - 250
    draw.text((_MARGIN, top + 82), "Poranduba", palettes.YELLOW, _font(64), anchor="ls")
    lines = [(sheet.footnote, 26, 236)]
    if sheet.code:
        lines += [
            (_("Scan to open this deck, or import its code:"), 30, 134),
            (sheet.code, 42, 186),
        ]
        qr = qr_image(link, max(2, 250 // len(qr_modules(link))))
        image.paste(qr, (WIDTH - _MARGIN - qr.width, (top + image.height - qr.height) // 2))
    for text, size, down in lines:
        font = _fitting(text, size, room, display=False)
        draw.text((_MARGIN, top + down), text, PAPER, font, anchor="ls")
