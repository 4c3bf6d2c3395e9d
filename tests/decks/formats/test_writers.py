import csv
import io
from dataclasses import replace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from decks.formats import writers
from decks.formats.lists import read_file, read_list
from decks.formats.reading import MAX_NAME_LENGTH, printable

BOX = bundled_catalogue()
AWKWARD_NAMES = ["7 Além", "Saci 2", "Xaxado", "=Boi, e (Cia)", "Fogo", "Cuca # Azul"]
CARDS = Catalogue(
    [
        *BOX.values(),
        *(
            replace(BOX["caipora"], slug=f"added-{letter}", name=name)
            for letter, name in zip("abcdef", AWKWARD_NAMES, strict=True)
        ),
    ]
)
decks = st.dictionaries(st.sampled_from(list(CARDS)), st.integers(1, 120), max_size=20)
names = (st.text() | st.text("=+-@'\",; a1#:")).map(lambda n: printable(n, MAX_NAME_LENGTH))


def as_semicolon_csv(name, deck, catalogue):
    return writers.as_csv(name, deck, catalogue, delimiter=";")


@pytest.mark.parametrize(
    "write", [writers.as_text, writers.as_csv, as_semicolon_csv, writers.as_json]
)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(name=names, deck=decks)
@example(name="3 Boitatá", deck=dict.fromkeys(CARDS, 2))
@example(name="Carta", deck={})
@example(name="x,Carta,Qtd", deck={"tacaca": 1})
def test_every_format_reads_back_to_the_same_deck(write, name, deck):
    reading = read_file(write(name, deck, CARDS).encode(), CARDS)
    assert (reading.name, reading.cards, reading.unread) == (name, deck, [])
    assert {notice.code for notice in reading.notices} <= {"empty_list", "numbers_read_as_counts"}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", "\t=1", "a;=1", "a,=1", 'a;"=1'])
@pytest.mark.parametrize("opened_with", ",;")
def test_no_cell_is_a_formula(name, opened_with):
    sheet = writers.as_csv(name, {"added-d": 1}, CARDS)
    cells = [cell for row in csv.reader(io.StringIO(sheet), delimiter=opened_with) for cell in row]
    assert not [cell for cell in cells if cell.strip().startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("write", [writers.as_text, writers.as_csv, writers.as_json])
def test_a_card_that_the_catalogue_lost_is_still_written(write):
    assert read_list(write("", {"added-c": 2}, BOX), CARDS).cards == {"added-c": 2}


def test_the_text_is_grouped_under_counted_headings():
    assert writers.as_text("Brasa", {"purrinha": 1, "tacaca": 3}, BOX) == (
        "Name: Brasa\n\nLore (3)\n3 Tacacá\n\nChallenges (1)\n1 Purrinha\n"
    )
