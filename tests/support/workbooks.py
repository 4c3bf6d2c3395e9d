"""Spreadsheets written by libraries other than the one that reads them."""

import io

import openpyxl
from odf import opendocument, table, text


def xlsx(*sheets):
    """Each sheet is a list of rows. They are named Sheet1, Sheet2 and so on."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append(list(row))
    return saved(book)


def ods(*sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for number, rows in enumerate(sheets, 1):
        sheet = table.Table(name=f"Sheet{number}")
        book.spreadsheet.addElement(sheet)
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                line.addElement(_ods_cell(value))
            # As LibreOffice ends a row.
            line.addElement(table.TableCell(numbercolumnsrepeated=1000))
        sheet.addElement(rest := table.TableRow(numberrowsrepeated=1_000_000))
        rest.addElement(table.TableCell(numbercolumnsrepeated=1024))
    return saved(book)


def _ods_cell(value):
    if value in (None, ""):
        return table.TableCell()
    if isinstance(value, str):
        cell = table.TableCell(valuetype="string")
    else:
        cell = table.TableCell(valuetype="float", value=value)
    cell.addElement(text.P(text=str(value)))
    return cell


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
