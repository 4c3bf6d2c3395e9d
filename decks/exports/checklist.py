"""A deck on paper, with a box to tick for each copy."""

import io
from collections.abc import Iterator

from django.utils.translation import gettext as _
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from cards import labels
from cards.art.printed import display_font, text_font
from cards.definitions import Card
from cards.printing.sheets import PAPERS
from cards.qr import dark_runs, qr_modules
from cards.web.language import say
from decks.exports.sheet import DeckSheet

_MARGIN, _GUTTER = 16 * mm, 10 * mm
_HEADER, _LINE, _QR_SIDE, _BOX = 34 * mm, 6.2 * mm, 30 * mm, 3.4 * mm
_MAX_BOXES = 5

Line = str | tuple[Card, int] | None  # a heading, a card, or a gap


def checklist_pdf(sheet: DeckSheet, link: str, paper: str) -> bytes:
    width, height = PAPERS[paper]
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(width, height))
    canvas.setTitle(sheet.title)
    top, column_width = height - _MARGIN - _HEADER, (width - 2 * _MARGIN - _GUTTER) / 2
    columns = _balanced_columns(sheet, int((top - _MARGIN) // _LINE))
    for first in range(0, len(columns), 2):
        _draw_frame(canvas, sheet, link, width, height)
        for side, column in enumerate(columns[first : first + 2]):
            x = _MARGIN + side * (column_width + _GUTTER)
            for row, line in enumerate(column):
                _draw_line(canvas, line, x, top - row * _LINE, column_width)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _balanced_columns(sheet: DeckSheet, rows: int) -> list[list[Line]]:
    """The shortest columns that keep groups whole on one page, so that no half stays blank."""
    longest_group = max((len(group.cards) + 1 for group in sheet.groups), default=1)
    layouts = (list(_columns(sheet, height)) for height in range(longest_group, rows))
    return next((each for each in layouts if len(each) <= 2), list(_columns(sheet, rows)))


def _columns(sheet: DeckSheet, rows: int) -> Iterator[list[Line]]:
    """A group moves whole to the next column when it does not fit in this one."""
    column: list[Line] = []
    for group in sheet.groups:
        lines: list[Line] = [f"{say(group.title)} ({group.size})", *group.cards]
        if column and len(column) + len(lines) > rows:
            yield column
            column = []
        column += lines
        while len(column) > rows:
            yield column[:rows]
            column = column[rows:]
        column.append(None)
    yield column


def _write(
    canvas: Canvas, text: str, x: float, y: float, room: float, font: str, size: float
) -> None:
    canvas.setFont(font, min(size, size * room / max(stringWidth(text, font, size), 1)))
    canvas.drawString(x, y, text)


def _draw_frame(canvas: Canvas, sheet: DeckSheet, link: str, width: float, height: float) -> None:
    top, room = height - _MARGIN, width - 2 * _MARGIN - _QR_SIDE
    _write(canvas, sheet.title, _MARGIN, top - 8 * mm, room, display_font(), 28)
    _write(canvas, sheet.summary, _MARGIN, top - 15 * mm, room, text_font(), 11)
    _write(canvas, f"Poranduba. {sheet.footnote}", _MARGIN, 11 * mm, room, text_font(), 8)
    if not sheet.code:
        return
    code = f"{_('Deck code')}: {sheet.code}"
    _write(canvas, code, _MARGIN, top - 21 * mm, room, text_font(), 9)
    module, path = _QR_SIDE / len(qr_modules(link)), canvas.beginPath()
    for column, row, length in dark_runs(link):
        x = width - _MARGIN - _QR_SIDE + 3 * mm + column * module
        path.rect(x, top + 3 * mm - (row + 1) * module, length * module, module)
    canvas.drawPath(path, stroke=0, fill=1)


def _draw_line(canvas: Canvas, line: Line, x: float, y: float, width: float) -> None:
    if line is None:
        return
    if isinstance(line, str):
        _write(canvas, line, x, y, width, display_font(), 14)
        canvas.setLineWidth(1)
        canvas.line(x, y - 1.4 * mm, x + width, y - 1.4 * mm)
        return
    card, copies = line
    canvas.setLineWidth(0.6)
    boxes, step = copies if copies <= _MAX_BOXES else 1, _BOX + 1 * mm
    for box in range(boxes):
        canvas.rect(x + width - _BOX - box * step, y - 0.5 * mm, _BOX, _BOX)
    _write(canvas, f"{copies}  {card.name}", x, y, width - 39 * mm, text_font(), 10.5)
    if card.challenge:
        detail = labels.KINDS[card.challenge.kind]
    else:
        detail = labels.ELEMENTS[card.element] if card.element else ""
    _write(canvas, str(detail), x + width - 37 * mm, y, 14 * mm, text_font(), 8)
