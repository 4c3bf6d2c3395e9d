import io
import zipfile

import openpyxl
import pytest

from cards.phrases import RefusalError
from cards.workbooks import MAX_COLUMNS, MAX_ROWS, is_workbook, sheets_as_csv
from tests.support.workbooks import ods, saved, xlsx

either_format = pytest.mark.parametrize("write", [xlsx, ods])


def altered(data, part, old, new):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        assert old in before.read(part)
        for name in before.namelist():
            content = before.read(name)
            after.writestr(name, content.replace(old, new, 1) if name == part else content)
    return file.getvalue()


@either_format
def test_rows_keep_their_numbers_and_whole_numbers_have_no_decimals(write):
    data = write([[], [None, "Qtd", "Carta"], [None, 3, "Boitatá; 'fogo"], [None, 1.5, "-x"]], [])
    assert is_workbook(data)
    assert sheets_as_csv(data) == {"Sheet1": ';;\n;Qtd;Carta\n;3;"Boitatá; \'fogo"\n;1.5;-x\n'}


@either_format
def test_a_single_column_is_a_plain_list(write):
    assert sheets_as_csv(write([["3 Boitatá; 2 Tacacá"]])) == {"Sheet1": "3 Boitatá; 2 Tacacá\n"}


def test_a_hidden_sheet_is_left_out():
    book = openpyxl.load_workbook(io.BytesIO(xlsx([["old"]], [["new"]])))
    book["Sheet1"].sheet_state = "hidden"
    assert list(sheets_as_csv(saved(book))) == ["Sheet2"]


@either_format
def test_the_limits_on_both_sides(write):
    assert sheets_as_csv(write([[]] * (MAX_ROWS - 1) + [[None] * (MAX_COLUMNS - 1) + [1]]))
    for sheets in ([[[]] * MAX_ROWS + [[1]]], [[[None] * MAX_COLUMNS + [1]]], [[[1]]] * 21):
        with pytest.raises(RefusalError, match="20 sheets, of 2500 rows and 100 columns"):
            sheets_as_csv(write(*sheets))


SHEET, ROW = "xl/worksheets/sheet1.xml", b"<table:table-row"


@pytest.mark.parametrize(
    ("write", "part", "old", "new", "cause"),
    [
        (xlsx, SHEET, b'r="B1"', b'r="XFD1048576"', "2500 rows"),
        (xlsx, SHEET, b"<sheetData>", b"<sheetData>" + b" " * 9_000_000, "8 MB"),
        (xlsx, SHEET, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet', "damaged"),
        (xlsx, SHEET, b"</sheetData>", b"", "damaged"),
        (ods, "content.xml", ROW, ROW + b' table:number-rows-repeated="999999"', "2500 rows"),
        (ods, "content.xml", b"<text:p>", b'<text:p><text:s text:c="999999999"/>', "much text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_small_file_that_would_cost_much_is_refused(write, part, old, new, cause):
    with pytest.raises(RefusalError, match=cause):
        sheets_as_csv(altered(write([["a", 1]]), part, old, new))


def test_a_file_cut_short_is_called_damaged():
    with pytest.raises(RefusalError, match="damaged"):
        sheets_as_csv(xlsx([["a"]])[:-40])
