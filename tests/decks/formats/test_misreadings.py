"""Lists that could give a wrong deck with no warning."""

import pytest

from cards.phrases import RefusalError
from decks.formats import deck_code
from decks.formats.reading import printable
from decks.formats.writers import as_csv, as_text
from decks.starter import starter_deck
from tests.decks.formats.test_lists import BOX, PAIR, cards, notices, read

CODE = deck_code.encode(starter_deck())


@pytest.mark.parametrize(
    "text",
    [
        "Boitatá\n\n3 Boitatá\n2 Tacacá",
        "Boitatá\n3 Boitatá\n2 Tacacá",
        "*Boitatá*\n\nBoitatá x3\nTacacá\nTacacá",
        "Boitatá\nVisagens (3)\n3 Boitatá\nSaberes (2)\n2 Tacacá",
        "Boitatá;\nCarta;Qtd\nBoitatá;3\nTacacá;2",
    ],
)
def test_a_title_may_be_the_name_of_a_card(text):
    reading = read(text)
    assert (reading.name, reading.cards) == ("Boitatá", PAIR)
    assert notices(reading) == ["name_from_first_line"]


@pytest.mark.parametrize(
    ("text", "found", "noticed"),
    [
        ("Caipora\n3 Boitatá\n2 Tacacá", PAIR | {"caipora": 1}, ["first_line_is_a_card"]),
        ("Caipora\n\nTacacá\n3 Boitatá\nTacacá", PAIR | {"caipora": 1}, []),
        ("Boitatá 2\n\n1 Boitatá\n2 Tacacá", PAIR, ["repeated_card"]),
    ],
)
def test_a_first_line_that_may_be_a_title_is_read_with_a_notice(text, found, noticed):
    reading = read(text)
    assert (reading.name, reading.cards, notices(reading)) == ("", found, noticed)


@pytest.mark.parametrize(
    "text",
    [
        "Qtd;Carta;Onde\n3;Boitatá;Principal\n1;Carranca;Sideboard\n2;Tacacá;Principal",
        "Board,Card,Count\nmaybe,Carranca,1\nmain,Boitatá,3\nmain,Tacacá,2",
        "Deck;Carta;Qtd\nBrasa;Boitatá;3\nBrasa;Tacacá;2\nReserva;Carranca;1",
        "Carta;Qtd;Reserva\nBoitatá;3;não\nTacacá;2;\nCarranca;1;sim",
        "3;Boitatá;Deck\n2;Tacacá;Deck\n1;Carranca;Side",
        "3 Boitatá\n1 Carranca (sideboard)\n2 Tacacá",
    ],
)
def test_a_card_marked_as_sideboard_in_its_own_row_is_left_out(text):
    reading = read(text)
    assert (reading.cards, reading.unread) == (PAIR, [])
    assert "sideboard_ignored" in notices(reading)


def test_a_deck_may_be_called_like_a_sideboard():
    reading = read(as_csv("Reserva", PAIR, BOX))
    assert (reading.name, reading.cards) == ("Reserva", PAIR)


@pytest.mark.parametrize("fence", ["```text", "``` txt", "~~~deck", "````", "[code]"])
def test_the_language_of_a_code_block_is_no_name(fence):
    reading = read(f"{fence}\n3 Boitatá\n2 Tacacá\n```")
    assert (reading.name, reading.cards, reading.unread, reading.notices) == ("", PAIR, [], [])


def test_a_card_right_after_a_fence_is_kept():
    assert cards("```Tacacá\nTacacá```") == {"tacaca": 2}


@pytest.mark.parametrize(
    ("written", "slug"),
    [
        ("boitatás", "boitata"),
        ("Sacis Pererês", "saci-perere"),
        ("MESTRES CASCUDO", "mestre-cascudo"),
        ("botos cor de rosa", "boto-cor-de-rosa"),
        ("lobisomens porcos", "lobisomem-porco"),
    ],
)
def test_a_plural_is_its_card(written, slug):
    assert cards(f"2 {written}") == {slug: 2}


@pytest.mark.parametrize(
    "line",
    [
        "3x [url=https://example.org/card/101]Boitatá[/url]",
        "[b]3[/b] [card=101]Boitatá[/card]",
        "3 [Boitatá](https://example.org/card/101)",
        '<li>3 <a href="/card/101">Boitat&#225;</a></li>',
        "3 Boitatá https://example.org/card/101",
        "example.org/card/101 Boitatá x3",
        "Boitatá (https://example.org/101) x3",
        "Carta;Qtd\n[Boitatá](http://example.org/7);3",
    ],
)
def test_a_number_in_a_link_is_never_a_count(line):
    assert cards(line) == {"boitata": 3}


def test_a_link_alone_is_unread():
    (unread,) = read("https://example.org/decks/101/Boitatá").unread
    assert "never open links" in str(unread.message)


@pytest.mark.parametrize(
    "text",
    [
        f"[25/12/2026 10:01] Ana: vê esse {CODE} depois",
        f"Código do deck: {CODE}",
        f"oi gente\nmeu deck:\n*{CODE.lower()}*\no que acham",
        f"joga com Boitatá!\nTacacá\nhttps://mesa.example/decks/code/{CODE}/?utm=1",
        f"o código é {CODE[:12]}\n{CODE[12:]} valeu",
        f"aqui {CODE[:8]}-{CODE[8:20]} {CODE[20:]} ok",
        f"{CODE}\n{CODE}",
    ],
)
def test_a_code_is_found_anywhere_in_a_message(text):
    reading = read(text)
    assert (reading.name, reading.cards, reading.unread) == ("", starter_deck(), [])


def test_a_list_with_its_own_code_is_read_once():
    reading = read(f"{as_text('Brasa', starter_deck(), BOX)}\nDeck code: {CODE}")
    assert (reading.name, reading.cards, reading.notices) == ("Brasa", starter_deck(), [])


def test_a_list_edited_after_its_code_was_made_wins_with_a_notice():
    edited = starter_deck() | {"boitata": 3}
    reading = read(f"{as_text('', edited, BOX)}\n{CODE}")
    assert (reading.cards, notices(reading)) == (edited, ["code_ignored"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"olha: {CODE[:-1]}", "mistyped"),
        (f"{CODE} ou {deck_code.encode(PAIR)}?", "more than one deck"),
        ('<?xml version="1.0"?>\n<Deck>\n<Cards Quantity="4" Name="Forest"/></Deck>', "Magic"),
        ("#created by x\n#main\n89631139\n#extra", "Yu-Gi-Oh"),
        ("### Mago\nAAEBAf0EAAAAAAAAAAAAAAAAAAAAAAAA=", "Hearthstone"),
        ("<!DOCTYPE html><p>3 Boitatá", "web page"),
        ('{"revision": 1, "cards": [{"slug": "boitata"}]}', "values, not a deck"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(RefusalError, match=cause):
        read(text)


def test_a_list_of_another_game_is_called_so():
    assert notices(read("4 Lightning Bolt\n4 Opt\n2 Shock\n20 Island")) == ["no_known_card"]


def test_invisible_marks_leave_clean_text():
    assert printable("\u202aBra\u200bsa\u200e \u2066de\u2069 \u200f fogo\u202c") == "Brasa de fogo"
    assert printable("👩\u200d🚒") == "👩\u200d🚒"
