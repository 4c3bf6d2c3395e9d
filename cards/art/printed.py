"""Draws a whole card on a reportlab canvas, laid out as card-face.css lays it out on a page."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import fontpkg
from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cards.art.face import PROVISIONAL_MARK, Face, Figure, face_of
from cards.art.palettes import INK, PALETTES, YELLOW
from cards.art.raster import icon_image, picture_image
from cards.definitions import Card
from cards.qr import dark_runs, qr_modules

# Spelling pictures out in ASCII makes a sheet a quarter larger and three times slower.
rl_config.useA85 = 0

CARD_WIDTH, CARD_HEIGHT = 63 * mm, 88 * mm

# Lengths below are hundredths of the card's width, measured up from its bottom left corner.
Box = tuple[float, float, float, float]
_HEIGHT = 100 * CARD_HEIGHT / CARD_WIDTH
_PICTURE: Box = (4, 55.7, 92, 66)
_PANEL: Box = (4, 7, 92, 38.2)
_QR_SIDE = 35
_PICTURE_PIXELS = 720  # a little over 300 dpi at the real size
_WHITE = "#ffffff"
_FIGURE_COLOURS = {
    "strength": "#b06a00",
    "health": PALETTES["fire"].frame,
    **{f"element-{name}": palette.frame for name, palette in PALETTES.items()},
}


@cache
def display_font() -> str:
    return _registered("Alegreya Sans", 800)


@cache
def text_font() -> str:
    return _registered("Atkinson Hyperlegible", 400)


@cache
def bold_font() -> str:
    return _registered("Atkinson Hyperlegible", 700)


def _registered(family: str, weight: int) -> str:
    path: Path = fontpkg.path(family, weight=weight)
    pdfmetrics.registerFont(TTFont(path.stem, str(path)))
    return path.stem


def draw_card(
    canvas: Canvas,
    card: Card,
    x: float,
    y: float,
    width: float = CARD_WIDTH,
    *,
    qr_text: str | None = None,
    rounded: bool = False,
) -> None:
    """Draw the card, in the active language, with its bottom left corner at (x, y) points.

    Corners are square unless `rounded`, so that a sheet can be cut with straight lines.
    """
    face = face_of(card)
    palette = PALETTES[face.palette]
    canvas.saveState()
    canvas.translate(x, y)
    canvas.scale(width / 100, width / 100)
    canvas.setStrokeColor(HexColor(INK))
    canvas.setLineWidth(0.6)
    _rounded_box(canvas, (0, 0, 100, _HEIGHT), 6 if rounded else 0, palette.frame, outline=False)
    _draw_picture(canvas, card)
    _draw_icons(canvas, face)
    _draw_figures(canvas, face.figures)
    canvas.setFillColor(HexColor(palette.on_frame))
    _fit_text(canvas, [face.name], (18, 123, 78, 13.5), display_font(), 9.6, centred=False)
    _fit_text(canvas, [face.type_line], (4, 46, 92, 7.5), display_font(), 6)
    _fit_text(canvas, [face.footnote], (4, 1.8, 92, 4.8), text_font(), 3.6)
    _draw_panel(canvas, face, qr_text)
    canvas.restoreState()


def _rounded_box(canvas: Canvas, box: Box, radius: float, fill: str, *, outline: bool) -> None:
    canvas.setFillColor(HexColor(fill))
    canvas.roundRect(*box, radius, stroke=int(outline), fill=1)


def _draw_picture(canvas: Canvas, card: Card) -> None:
    canvas.drawImage(ImageReader(BytesIO(_picture_jpeg(card))), *_PICTURE)
    canvas.rect(*_PICTURE)


@lru_cache(maxsize=256)  # More than one file holds, or each would push out what the next needs.
def _picture_jpeg(card: Card) -> bytes:
    """The picture cropped to its window. A PDF takes a JPEG as it is, and stays small."""
    image = picture_image(card, _PICTURE_PIXELS)
    trim = round((image.height - image.width * _PICTURE[3] / _PICTURE[2]) / 2)
    file = BytesIO()
    image.crop((0, trim, image.width, image.height - trim)).save(file, "JPEG", quality=88)
    return file.getvalue()


def _draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float, colour: str) -> None:
    """Draw an icon centred on (x, y)."""
    image = ImageReader(icon_image(name, colour=colour))
    canvas.drawImage(image, x - size / 2, y - size / 2, size, size, mask="auto")


def _draw_disc(canvas: Canvas, name: str, x: float, y: float, fill: str, colour: str) -> None:
    canvas.setFillColor(HexColor(fill))
    canvas.circle(x, y, 5.8, fill=1)
    _draw_icon(canvas, name, x, y, 8.2, colour)


def _draw_icons(canvas: Canvas, face: Face) -> None:
    colour = INK if face.palette == "challenge" else PALETTES[face.palette].frame
    _draw_disc(canvas, face.badge, 10, 130, _WHITE, colour)
    if face.master:
        _draw_disc(canvas, "master", 12, 113.5, YELLOW, INK)
    for row, icon in enumerate(face.icons):
        y = 113.5 - 13.2 * row
        if icon == "quick":
            _draw_disc(canvas, icon, 87.7, y, _WHITE, INK)
        else:
            _draw_icon(canvas, icon, 87.7, y, 12.5, INK)


def _draw_figures(canvas: Canvas, figures: tuple[Figure, ...]) -> None:
    """Spread the figures along the picture's lower edge, from corner to corner."""
    width = min(23, 92 / max(len(figures), 1) - 1)
    for index, figure in enumerate(figures):
        x = 3 + (94 - width) * index / max(len(figures) - 1, 1)
        _rounded_box(canvas, (x, 54.7, width, 13), 6.5, _WHITE, outline=True)
        _draw_icon(canvas, figure.icon, x + 6, 61.2, 8, _FIGURE_COLOURS[figure.icon])
        canvas.setFillColor(HexColor(INK))
        number = f"{figure.value}{PROVISIONAL_MARK * figure.provisional}"
        _fit_text(canvas, [number], (x + 10, 55.5, width - 11.5, 11), bold_font(), 9.5)


def _draw_panel(canvas: Canvas, face: Face, qr_text: str | None) -> None:
    x, y, width, height = _PANEL
    _rounded_box(canvas, _PANEL, 2.5, _WHITE, outline=False)
    canvas.setFillColor(HexColor(INK))
    if qr_text:
        width -= _QR_SIDE
        _draw_qr(canvas, qr_text, x + width - 1, y + (height - _QR_SIDE) / 2)
    paragraphs = [*face.lines, face.note]
    _fit_text(canvas, paragraphs, (x + 2, y + 1, width - 4, height - 2), text_font(), 5)


def _draw_qr(canvas: Canvas, text: str, x: float, y: float) -> None:
    module = _QR_SIDE / len(qr_modules(text))
    # One path for all the modules, or viewers show hairlines between them.
    path = canvas.beginPath()
    for column, row, length in dark_runs(text):
        path.rect(x + column * module, y + _QR_SIDE - (row + 1) * module, length * module, module)
    canvas.drawPath(path, stroke=0, fill=1)


def _fit_text(
    canvas: Canvas, paragraphs: list[str], box: Box, font: str, size: float, *, centred: bool = True
) -> None:
    """Wrap the paragraphs in the box, at `size` or the largest size below it that fits."""
    x, y, width, height = box
    while True:
        lines = [line for text in paragraphs for line in simpleSplit(text, font, size, width)]
        leading = size * 1.12
        widest = max((pdfmetrics.stringWidth(line, font, size) for line in lines), default=0)
        if widest <= width and len(lines) * leading <= height:
            break
        size *= 0.95
    canvas.setFont(font, size)
    baseline = y + (height + len(lines) * leading) / 2 - size * 0.86
    for line in lines:
        if centred:
            canvas.drawCentredString(x + width / 2, baseline, line)
        else:
            canvas.drawString(x, baseline, line)
        baseline -= leading
