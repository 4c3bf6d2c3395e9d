"""Text and table files as people save them: any usual encoding, line end and delimiter."""

import codecs
import csv
import io
import re
from collections import Counter

from cards.phrases import Phrase, RefusalError

DELIMITERS = (";", "\t", ",", "|")

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OFFICE_FILE = Phrase(
    "This is a spreadsheet, a document or an archive, not a text file. "
    "Save it as CSV, or copy its rows and paste them."
)
_PICTURE = Phrase("This is a picture, not a text file.")
_SIGNATURES = (
    ((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"\x1f\x8b"), _OFFICE_FILE),
    ((b"%PDF-",), Phrase("This is a PDF, not a text file. Copy its text and paste it.")),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF"), _PICTURE),
)
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_DECLARED_DELIMITER = re.compile(r'"?sep=(.)"?[ \t]*(?:\n|$)', re.IGNORECASE)
_FENCE_OR_COMMENT = re.compile(r"^[ \t]*(?:```\w*[ \t]*|(?://|#).*)$", re.MULTILINE)
_QUOTED = re.compile(r'"[^"]*"')
_ACCENTED = frozenset("áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇ")
_SAMPLE = 4096


def decode_text(data: bytes) -> str:
    """The file's text, with every line ending in a line feed. What is not text is refused."""
    for signatures, reason in _SIGNATURES:
        if data.startswith(signatures):
            raise RefusalError("not_text", reason)
    encoding = _wide_encoding(data)
    try:
        text = data.decode(encoding) if encoding else _decode_narrow(data)
    except UnicodeDecodeError:
        raise _not_text() from None
    # Old programs end a file with Ctrl-Z or pad it with NULs.
    text = text.rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise _not_text()
    return unify_line_ends(text.replace("\ufeff", ""))


def unify_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text.replace("\r\r\n", "\n"))


def without_fences_and_comments(text: str) -> str:
    """Such lines are emptied and not removed, so that line numbers stay true."""
    return _FENCE_OR_COMMENT.sub("", text)


def _not_text() -> RefusalError:
    return RefusalError(
        "not_text", Phrase("This file is not text, or it is damaged. Save it again as text or CSV.")
    )


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, Latin text shows its width by where the zero bytes fall.
    sample = data[:_SAMPLE]
    if len(sample) < 4:
        return None
    zeros = tuple(sample[at::4].count(0) * 2 > len(sample[at::4]) for at in range(4))
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get(zeros)  # type: ignore[arg-type]


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    # Windows, old Macs and DOS all accept any byte: the one that yields Portuguese letters is it.
    legacy = max(
        ("cp1252", "mac-roman", "cp850"),
        key=lambda name: sum(c in _ACCENTED for c in data[:_SAMPLE].decode(name, "replace")),
    )
    # Line by line, because files get joined to others that were saved differently.
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_utf8_or(legacy, line) for line in lines)


def _utf8_or(legacy: str, line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(legacy, "replace")


def undo_double_encoding(line: str) -> str:
    """Repair UTF-8 that was once read as Windows-1252, which turns "á" into "Ã¡"."""
    if line.isascii():
        return line
    for encoding in ("cp1252", "latin-1"):
        try:
            return line.encode(encoding).decode()
        except UnicodeError:
            continue
    return line


def sniff_delimiter(text: str) -> str:
    """The delimiter that cuts most lines into the same number of cells."""
    declared = _DECLARED_DELIMITER.match(text)
    if declared and declared[1] in DELIMITERS:
        return declared[1]
    lines = _QUOTED.sub("", text[: _SAMPLE * 4]).split("\n")

    def regularity(delimiter: str) -> tuple[int, int]:
        widths = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return max(((times, width) for width, times in widths.items()), default=(0, 0))

    return max(DELIMITERS, key=regularity)


def table_rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Each row's first line number and its trimmed cells. Excel's `sep=` line is left out."""
    try:
        reader = csv.reader(
            io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True
        )
        rows, line = [], 1
        for cells in reader:
            rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        # A stray quote must not swallow the rows after it.
        rows = [(n, split_row(line, delimiter)) for n, line in enumerate(text.split("\n"), 1)]
    return rows[1:] if _DECLARED_DELIMITER.match(text) else rows


def split_row(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:
        cells = line.split(delimiter)
    return [cell.strip() for cell in cells]
