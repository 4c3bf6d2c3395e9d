"""Lays cards or labels out on pages, edge to edge, with cut marks in the margins."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from cards.art.printed import CARD_HEIGHT, CARD_WIDTH, display_font, draw_card, text_font
from cards.definitions import Card
from cards.qr import dark_runs, qr_modules

PAPERS = {"a4": A4, "letter": LETTER}
LABEL_WIDTH, LABEL_HEIGHT = 30 * mm, 35 * mm
MARGIN = 7 * mm
CUT_MARK = 4 * mm

# What each card's QR code holds, by slug.
QrTexts = Mapping[str, str]
DrawCell = Callable[[Canvas, Card, float, float], None]


@dataclass(frozen=True)
class Grid:
    """As many cells as fit on the page, centred."""

    page: tuple[float, float]
    width: float
    height: float

    @property
    def xs(self) -> list[float]:
        return _edges(self.page[0], self.width)

    @property
    def ys(self) -> list[float]:
        return _edges(self.page[1], self.height)

    @property
    def cells(self) -> list[tuple[float, float]]:
        """Bottom-left corners, in reading order."""
        return [(x, y) for y in reversed(self.ys[:-1]) for x in self.xs[:-1]]


def _edges(length: float, step: float) -> list[float]:
    count = int((length - 2 * MARGIN) // step)
    return [(length - count * step) / 2 + index * step for index in range(count + 1)]


def card_sheets(cards: Sequence[Card], paper: str, qr_texts: QrTexts, title: str) -> bytes:
    """One 63 × 88 mm card for each entry, so repeat a card to print copies."""

    def draw(canvas: Canvas, card: Card, x: float, y: float) -> None:
        draw_card(canvas, card, x, y, qr_text=qr_texts[card.slug])

    return _sheets(cards, Grid(PAPERS[paper], CARD_WIDTH, CARD_HEIGHT), draw, title)


def label_sheets(cards: Sequence[Card], paper: str, qr_texts: QrTexts, title: str) -> bytes:
    def draw(canvas: Canvas, card: Card, x: float, y: float) -> None:
        _draw_label(canvas, card.name, qr_texts[card.slug], x, y)

    return _sheets(cards, Grid(PAPERS[paper], LABEL_WIDTH, LABEL_HEIGHT), draw, title)


def _sheets(cards: Sequence[Card], grid: Grid, draw: DrawCell, title: str) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=grid.page)
    canvas.setTitle(title)
    canvas.setViewerPreference("PrintScaling", "None")
    cells = grid.cells
    for first in range(0, max(len(cards), 1), len(cells)):
        for card, (x, y) in zip(cards[first:], cells, strict=False):
            canvas.saveState()
            draw(canvas, card, x, y)
            canvas.restoreState()
        _draw_margins(canvas, grid)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_margins(canvas: Canvas, grid: Grid) -> None:
    (left, *_xs, right), (bottom, *_ys, top) = grid.xs, grid.ys
    canvas.setLineWidth(0.3)
    for x in grid.xs:
        canvas.lines([(x, top + 2, x, top + CUT_MARK), (x, bottom - 2, x, bottom - CUT_MARK)])
    for y in grid.ys:
        canvas.lines([(left - 2, y, left - CUT_MARK, y), (right + 2, y, right + CUT_MARK, y)])
    canvas.setFont(text_font(), 6)
    canvas.drawString(left + 1 * mm, bottom - 2.6 * mm, _("Unofficial."))
    canvas.drawRightString(right - 1 * mm, bottom - 2.6 * mm, _("Print at 100%."))


def _draw_label(canvas: Canvas, name: str, text: str, x: float, y: float) -> None:
    side = LABEL_WIDTH - 2 * mm
    module = side / len(qr_modules(text))
    path = canvas.beginPath()
    for column, row, length in dark_runs(text):
        top = y + LABEL_HEIGHT - 0.5 * mm - row * module
        path.rect(x + 1 * mm + column * module, top - module, length * module, module)
    canvas.drawPath(path, stroke=0, fill=1)
    canvas.setFont(display_font(), 8)
    for index, line in enumerate(simpleSplit(name, display_font(), 8, side)[:2]):
        canvas.drawCentredString(x + LABEL_WIDTH / 2, y + 4.4 * mm - index * 8, line)
    canvas.setStrokeGray(0.8)
    canvas.setLineWidth(0.3)
    canvas.rect(x, y, LABEL_WIDTH, LABEL_HEIGHT)
