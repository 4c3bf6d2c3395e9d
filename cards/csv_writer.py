"""The one way that CSV is written. No text in it can become a spreadsheet formula."""

import csv
import io
from collections.abc import Iterable

from cards.formula_guard import guarded

Rows = Iterable[Iterable[object]]


def csv_text(rows: Rows, delimiter: str = ",", *, guard: bool = True) -> str:
    """Only text that goes to our own readers, and never to a spreadsheet, needs no `guard`."""
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(
        [guarded(cell) if guard and isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return file.getvalue()


def delimiter_for(*, portuguese: bool) -> str:
    """Excel expects semicolons wherever the comma is the decimal sign."""
    return ";" if portuguese else ","


def for_excel(text: str) -> bytes:
    """Without the byte order mark, Excel garbles the accents."""
    return text.encode("utf-8-sig")


def csv_file(rows: Rows, *, portuguese: bool = False) -> bytes:
    return for_excel(csv_text(rows, delimiter_for(portuguese=portuguese)))
