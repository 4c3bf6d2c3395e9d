"""The catalogue as a file that `reading` takes back unchanged."""

import json

from cards.card_files.cells import WRITTEN_COLUMNS, write_cells
from cards.card_files.vocabulary import COLUMNS
from cards.csv_writer import csv_file
from cards.definitions import Catalogue
from cards.records import catalogue_to_record


def as_csv(catalogue: Catalogue, *, portuguese: bool = False) -> bytes:
    header = [COLUMNS.write(column, portuguese) for column in (*WRITTEN_COLUMNS, "revision")]
    # On every row, so that it survives sorting and rows copied to another sheet.
    revision = str(catalogue.revision or "")
    rows = [[*write_cells(card, portuguese).values(), revision] for card in catalogue.values()]
    return csv_file([header, *rows], portuguese=portuguese)


def as_json(catalogue: Catalogue) -> bytes:
    text = json.dumps(catalogue_to_record(catalogue), ensure_ascii=False, indent=2)
    return f"{text}\n".encode()
