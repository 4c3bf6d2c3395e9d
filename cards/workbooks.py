"""Excel and LibreOffice files, turned into the CSV text that the readers of tables take."""

import io
import re
import zipfile
from collections.abc import Sequence
from xml.parsers import expat

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cards.csv_writer import csv_text
from cards.phrases import Phrase, RefusalError

MAX_UNPACKED_MEGABYTES = 8
MAX_ROWS = 2500
MAX_COLUMNS = 100
MAX_SHEETS = 20
# Cells can share one long text, so a small file may stand for a great deal of it.
MAX_CHARACTERS = 32_000_000

_MAIN_PARTS = {"xl/workbook.xml", "content.xml"}
_CELL_ADDRESS = re.compile(r"([A-Za-z]*)(\d*)")
_ROWS, _CELLS = ("row", "table-row"), ("c", "table-cell", "covered-table-cell")


def is_workbook(data: bytes) -> bool:
    """By the names of its parts, which a zip file holds as plain bytes."""
    marks = (b"xl/workbook.xml", b"application/vnd.oasis.opendocument.spreadsheet")
    return data.startswith(b"PK\x03\x04") and any(mark in data for mark in marks)


def sheets_as_csv(data: bytes) -> dict[str, str]:
    """Each visible sheet that holds anything, by name. Line 1 of a text is row 1 of its sheet."""
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except (RefusalError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in the Rust reader is no `Exception`.
        reason = Phrase("This spreadsheet is damaged. Open it, and save it again or as CSV.")
        raise RefusalError("bad_workbook", reason) from error
    return {name: _as_csv(rows) for name, rows in sheets.items() if any(map(any, rows))}


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    # A single column is a list of lines, in which a comma or a quote is only text.
    if all(len(row) == 1 for row in rows):
        return "".join(" ".join(_text(row[0]).split()) + "\n" for row in rows)
    return csv_text((map(_text, row) for row in rows), ";", guard=False).replace("\r\n", "\n")


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _check_size(data: bytes) -> None:
    """The reader fills in every cell up to the farthest, so we find that one first."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
        if _MAIN_PARTS.isdisjoint(archive.namelist()):
            raise zipfile.BadZipFile
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES << 20:
            reason = Phrase(
                "Unpacked, a spreadsheet may be at most %(limit)s MB. Copy its rows to a new one.",
                limit=MAX_UNPACKED_MEGABYTES,
            )
            raise RefusalError("workbook_too_large", reason, status=413)
        extent = _Extent()
        for part in parts:
            extent.measure(archive.read(part))


class _Extent:
    """Follows the rows and cells of either format, and refuses at the first one out of bounds."""

    def __init__(self) -> None:
        self.sheets = self.row = self.column = self.filled = 0
        self.row_repeats = self.cell_repeats = 1
        self.text = self.longest_text = 0
        self.has_value = False

    def measure(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = self._refuse_entities
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._read_text
        if xml.strip():
            parser.Parse(xml, True)

    def _refuse_entities(self, _name: str, _system: object, _public: object, inline: int) -> None:
        if inline:
            raise expat.ExpatError

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if tag == "sheetData" or (tag == "table" and "ref" not in given):
            self.sheets, self.row = self.sheets + 1, 0
            if self.sheets > MAX_SHEETS:
                raise _too_large()
        elif tag in _ROWS:
            self.row_repeats = max(1, int(given.get("number-rows-repeated", 1)))
            self.row, self.column = int(given.get("r", self.row + self.row_repeats)), 0
        elif tag in _CELLS:
            self.cell_repeats = max(1, int(given.get("number-columns-repeated", 1)))
            self.column += self.cell_repeats
            self.text, self.has_value = 0, "value-type" in given
            self._move_to(given.get("r", ""))
            self._read_text(given.get("string-value", ""))
        elif tag == "si":
            self.text = 0
        elif tag == "s":  # A run of spaces.
            self.text += max(1, int(given.get("c", 1)))
        elif tag in ("v", "is", "p"):
            self.has_value = True

    def _move_to(self, address: str) -> None:
        if address and (match := _CELL_ADDRESS.fullmatch(address)):
            self.row, self.column = int(match[2] or self.row), 0
            for letter in match[1].upper()[:8]:
                self.column = self.column * 26 + ord(letter) - ord("A") + 1

    def _read_text(self, text: str) -> None:
        self.text += len(text)

    def _close(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == "si" or (tag in _CELLS and self.has_value):
            self.longest_text = max(self.longest_text, self.text)
            if tag != "si":
                self.filled += self.row_repeats * self.cell_repeats
                if self.row > MAX_ROWS or self.column > MAX_COLUMNS:
                    raise _too_large()
            if self.filled * self.longest_text > MAX_CHARACTERS:
                reason = Phrase("This spreadsheet holds too much text. Copy its rows to a new one.")
                raise RefusalError("workbook_too_large", reason, status=413)


def _too_large() -> RefusalError:
    reason = Phrase(
        "A spreadsheet may have up to %(sheets)s sheets, of %(rows)s rows and %(columns)s columns.",
        sheets=MAX_SHEETS,
        rows=MAX_ROWS,
        columns=MAX_COLUMNS,
    )
    return RefusalError("workbook_too_large", reason, status=413)
