"""A file's bytes as rows of named cells, whichever program saved it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from cards.card_files.faults import Remark, quoted
from cards.card_files.vocabulary import COLUMNS
from cards.definitions import MAX_CATALOGUE_CARDS
from cards.formula_guard import unguarded
from cards.phrases import Phrase, RefusalError
from cards.records import EFFECT_DETAILS
from cards.text_files import (
    DELIMITERS,
    decode_text,
    sniff_delimiter,
    table_rows,
    undo_double_encoding,
    without_fences_and_comments,
)
from cards.workbooks import is_workbook, sheets_as_csv

WorkbookReader = Callable[[bytes], dict[str, str]]

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 2 * MAX_CATALOGUE_CARDS
MAX_COLUMNS = 200
_HEADER_WITHIN = 50  # rows that are not empty
_REMARK_IN_HEADING = re.compile(r"\s*[(\[][^()\[\]]*[)\]]\s*$")
_START_OF_JSON = re.compile(r'\s*(/\*|\{|\[\s*[{\]\["0-9])')
_NESTED = ("abilities", "challenge")


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[str, str]  # by column
    records: dict[str, Any] = field(default_factory=dict)  # JSON's `abilities` and `challenge`

    @property
    def revision(self) -> int | None:
        """Of the catalogue that the row was exported from."""
        stated = re.fullmatch(r"([1-9][0-9]{0,8})([.,]0+)?", self.cells.get("revision", ""))
        return int(stated[1]) if stated else None

    @property
    def is_exported(self) -> bool:
        """Rather than typed from nothing, where every cell is meant."""
        return self.revision is not None or {"provisional", "artist", "note"} <= self.cells.keys()


@dataclass(slots=True)
class Sheet:
    rows: list[Row] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # each column as the file calls it
    errors: list[Remark] = field(default_factory=list)
    notices: list[Remark] = field(default_factory=list)
    ignored: dict[str, None] = field(default_factory=dict)  # unknown headings, in order


def read_sheet(data: bytes, read_workbook: WorkbookReader = sheets_as_csv) -> Sheet:
    if len(data) > MAX_BYTES:
        reason = Phrase("This file is larger than %(limit)s MB.", limit=MAX_MEGABYTES)
        raise RefusalError("too_large", reason, status=413)
    if is_workbook(data):
        return _from_workbook(read_workbook(data))
    text = _decoded(data)
    if not text.strip():
        raise RefusalError("empty_file", Phrase("This file has nothing in it."))
    bare = without_fences_and_comments(text)
    return _from_json(bare) if _START_OF_JSON.match(bare) else _from_table(text)


def _decoded(data: bytes) -> str:
    try:
        return decode_text(data)
    except RefusalError as refusal:
        # Its own advice is to paste the text, and a card file has nowhere to be pasted.
        reason = Phrase("We cannot read this kind of file. Save it as .xlsx, .ods or CSV.")
        raise RefusalError(refusal.code, reason, status=refusal.status) from refusal


def _from_workbook(texts: dict[str, str]) -> Sheet:
    """The first sheet that names its columns."""
    if sum(map(len, texts.values())) > MAX_BYTES:
        reason = Phrase("This file is larger than %(limit)s MB.", limit=MAX_MEGABYTES)
        raise RefusalError("too_large", reason, status=413)
    for name, text in texts.items():
        if sheet := _table_in(text):
            if len(texts) > 1:
                reason = Phrase("Only the sheet “%(name)s” is read.", name=quoted(name))
                sheet.notices.append(Remark(reason))
            return sheet
    raise _no_header()


def _column(heading: str) -> str | None:
    short = heading[:100]
    column = COLUMNS.find(short) or COLUMNS.find(_REMARK_IN_HEADING.sub("", short))
    return None if column == EFFECT_DETAILS else column


def _check_length(rows: list[Any]) -> None:
    if len(rows) > MAX_ROWS:
        reason = Phrase("This file has more than %(limit)s rows.", limit=MAX_ROWS)
        raise RefusalError("too_large", reason, status=413)


def _from_table(text: str) -> Sheet:
    sheet = _table_in(text)
    if sheet is None:
        raise _no_header()
    return sheet


def _table_in(text: str) -> Sheet | None:
    text = "\n".join(map(undo_double_encoding, text.split("\n")))
    for delimiter in dict.fromkeys((sniff_delimiter(text), *DELIMITERS)):
        if delimiter not in text:
            continue
        numbered = enumerate((cells for _, cells in table_rows(text, delimiter)), 1)
        rows = [(number, cells) for number, cells in numbered if any(cells)]
        for place, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
            columns = set(map(_column, cells[:MAX_COLUMNS])) - {None}
            if columns & {"slug", "name"} and len(columns) > 1:
                _check_length(rows)
                return _below_header(rows[place], rows[place + 1 :])
    return None


def _no_header() -> RefusalError:
    reason = Phrase(
        "No row names the columns. One must be “slug” or “name”, beside others such as "
        "“strength”. Start from the downloaded spreadsheet."
    )
    return RefusalError("no_header", reason)


def _below_header(header: tuple[int, list[str]], rows: list[tuple[int, list[str]]]) -> Sheet:
    sheet, places = Sheet(), {}
    header_number, headings = header[0], header[1][:MAX_COLUMNS]
    for place, heading in enumerate(headings):
        column = _column(heading)
        if column in places:
            reason = Phrase("This column appears twice.")
            sheet.errors.append(Remark(reason, header_number, quoted(heading)))
        elif column:
            places[column], sheet.headings[column] = place, quoted(heading)
        elif heading:
            sheet.ignored[quoted(heading)] = None
    for number, cells in rows:
        if cells == header[1]:
            continue
        if any(cells[len(headings) :]):
            reason = Phrase("It has more cells than there are columns. Look for a stray separator.")
            sheet.errors.append(Remark(reason, number))
            continue
        named = {name: unguarded(cells[at]) for name, at in places.items() if at < len(cells)}
        sheet.rows.append(Row(number, named))
    return sheet


def _from_json(text: str) -> Sheet:
    try:
        whole = json.loads(text)
    except json.JSONDecodeError as error:
        reason = Phrase(
            "This JSON is broken at line %(line)s, column %(column)s.",
            line=error.lineno,
            column=error.colno,
        )
        raise RefusalError("bad_json", reason) from None
    except (ValueError, RecursionError):
        whole = None
    entries = whole.get("cards") if isinstance(whole, dict) else whole
    if not isinstance(entries, list):
        raise RefusalError("bad_json", Phrase("This JSON must hold a list called “cards”."))
    _check_length(entries)
    sheet = Sheet()
    revision = whole.get("revision") if isinstance(whole, dict) else None
    stamp = {"revision": str(revision)} if isinstance(revision, int) else {}
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict):
            _add_entry(sheet, Row(number, dict(stamp)), entry)
        else:
            sheet.errors.append(Remark(Phrase("A card must be a set of named values."), number))
    return sheet


def _add_entry(sheet: Sheet, row: Row, entry: dict[str, Any]) -> None:
    for key, value in entry.items():
        if key in _NESTED and not isinstance(value, str):
            row.records[key] = value
        elif (column := _column(key)) is None:
            sheet.ignored[quoted(key)] = None
        elif (text := _as_text(value)) is None:
            reason = Phrase("This must be text, a number or a list of words.")
            sheet.errors.append(Remark(reason, row.number, quoted(key)))
        else:
            row.cells[column] = text
    sheet.rows.append(row)


def _as_text(value: object) -> str | None:
    if isinstance(value, list):
        return " | ".join(value) if all(isinstance(entry, str) for entry in value) else None
    if isinstance(value, dict):
        return None
    return "" if value is None else str(value).strip()
