"""The catalogue as a file that `reading` takes back unchanged."""

import csv
import io
import json

from cards.card_files.cells import WRITTEN_COLUMNS, write_cells
from cards.card_files.vocabulary import COLUMNS
from cards.definitions import Catalogue
from cards.formula_guard import guarded
from cards.records import catalogue_to_record


def as_csv(catalogue: Catalogue, *, portuguese: bool = False) -> bytes:
    """In Portuguese the cells are parted by semicolons, which is what Excel expects in Brazil."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if portuguese else ",")
    writer.writerow(COLUMNS.write(column, portuguese) for column in WRITTEN_COLUMNS)
    for card in catalogue.values():
        writer.writerow(map(guarded, write_cells(card, portuguese).values()))
    # Without the byte order mark, Excel garbles the accents.
    return file.getvalue().encode("utf-8-sig")


def as_json(catalogue: Catalogue) -> bytes:
    text = json.dumps(catalogue_to_record(catalogue), ensure_ascii=False, indent=2)
    return f"{text}\n".encode()
