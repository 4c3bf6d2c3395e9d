import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.names import fold
from cards.phrases import RefusalError
from decks.formats import deck_code
from decks.formats.lists import MAX_BYTES, MAX_LINES, read_file, read_list
from decks.starter import starter_deck
from decks.verdict import judge_reading

SAMPLES = Path(__file__).parent / "samples"
BOX = bundled_catalogue()
SHORT = {
    "boitata": 3,
    "saci-perere": 2,
    "caboclo-dagua": 1,
    "boto-cor-de-rosa": 2,
    "mestre-cascudo": 1,
    "tacaca": 3,
    "arranca-lingua": 2,
}
PAIR = {"boitata": 3, "tacaca": 2}


def read(text):
    return read_list(text, BOX)


def sample(name):
    return read_file((SAMPLES / name).read_bytes(), BOX)


def cards(text):
    reading = read(text)
    assert reading.unread == []
    return reading.cards


def notices(reading):
    return [notice.code for notice in reading.notices]


def test_the_starter_list_is_the_starter_deck():
    verdict = judge_reading(sample("starter.txt"), BOX)
    assert (verdict.legal, verdict.cards, verdict.name) == (True, starter_deck(), "")


@pytest.mark.parametrize(
    ("file", "name", "noticed"),
    [
        ("short.txt", "", []),
        ("short-typed-on-a-phone.txt", "Meu deck de fogo 🔥", ["name_from_first_line"]),
        (
            "short-from-a-spreadsheet.csv",
            "Deck do torneio",
            ["name_from_first_line", "columns_ignored"],
        ),
    ],
)
def test_the_short_list_however_it_is_written(file, name, noticed):
    reading = sample(file)
    assert (reading.cards, reading.unread, reading.name) == (SHORT, [], name)
    assert notices(reading) == noticed


def test_mistakes_are_named_and_never_guessed():
    reading = sample("mistakes.txt")
    assert reading.cards == {"boitata": 3}
    assert [(u.line, u.text, set(u.suggestions), u.copies) for u in reading.unread] == [
        (2, "2 Boitatta", {"boitata"}, 2),
        (3, "1 Saci", {"saci-perere", "saci-urbano"}, 1),
        (4, "-1 Tacacá", {"tacaca"}, None),
        (5, "2 Curupira", set(), 2),
    ]
    assert "“-1” is not a number of copies" in str(reading.unread[2].message)


THREE_BOITATA = """
3 Boitatá¦3x Boitatá¦3 x Boitatá¦3X BOITATÁ¦3xBoitatá¦x3 Boitatá¦3 \u00d7 Boitatá¦3Boitatá
03 Boitatá
3 - Boitatá¦3: Boitatá¦(3) Boitatá¦[3] Boitatá¦3 * Boitatá¦3\tBoitatá¦3,Boitatá¦3;Boitatá;;
+3 Boitatá
Boitatá 3¦Boitatá x3¦Boitatá x 3¦Boitatá 3x¦Boitatá (3)¦Boitatá (x3)¦Boitatá: 3¦Boitatá - 3
Boitatá=3
Boitatá\t3¦Boitatá;3,0¦"Boitatá","3"¦Boitatá.....3¦Boitatá \u2013 3 cópias¦Boitatá qtd: 3¦Boitatáx3
3 cópias de Boitatá¦3 copies of boitata¦três Boitatá¦Three Boitatá¦Boitatá (três)¦\uff13 Boitatá
- 3 Boitatá¦* 3x Boitatá¦• Boitatá x3¦> 3 Boitatá¦- [x] 3 Boitatá¦✅ 3 Boitatá 🔥¦3️⃣ Boitatá
a) 3 Boitatá¦1. 3x Boitatá¦7) Boitatá x3¦#1 Boitatá x3¦*3 Boitatá*¦**3x** Boitatá¦_3 Boitatá_
3 Boitatá # the best¦3 Boitatá // 2 more?¦3 Boitatá (Fogo)¦Boitatá [Visagem] x3¦3 Boitatá - trocar
Boitatá;Fogo;3¦3\u00a0Boitatá\u200b¦3 BoitatÃ¡¦Visagens: 3 Boitatá¦| Boitatá | 3 |
[25/12/2026, 14:03:22] Ana: 3 Boitatá¦[14:03, 25/12/2026] +55 11 91234-5678: 3 Boitatá
25/12/2026 14:03 - Ana Lu: 3 Boitatá
12/25/26, 2:03\u202fPM - Ana: Boitatá x3 <This message was edited>
\u200e[25/12 14:03] Zé: Boitatá: 3
"""


@pytest.mark.parametrize("line", THREE_BOITATA.strip().replace("\n", "¦").split("¦"))
def test_any_usual_way_to_write_a_count(line):
    assert cards(line) == {"boitata": 3}


@pytest.mark.parametrize(
    "name",
    [
        "Caboclo D\u2019Água",
        "caboclo d\u00b4agua",
        "Caboclo d`Agua",
        "caboclo d agua",
        "caboclo-dagua",
        unicodedata.normalize("NFD", "Caboclo D'Água"),
    ],
)
def test_any_apostrophe_and_accent(name):
    assert cards(f"2 {name}") == {"caboclo-dagua": 2}


def test_a_misprint_of_the_rulebook_is_its_card():
    assert cards("Bazendeira\n2 Sétima Maria") == {"benzedeira": 1, "a-setima-maria": 2}


@pytest.mark.parametrize(
    "line",
    [
        *("-1 Tacacá", "Tacacá -1", "Tacacá;-1", "\u22121 Tacacá", "1,5 Tacacá", "Tacacá 2.5"),
        *(".5 Tacacá", "½ Tacacá", "2-3 Tacacá", "1.000 Tacacá", "1e3 Tacacá", "3 Tacacá x2"),
        *("99999 Tacacá", "9" * 5000 + " Tacacá", "3. Tacacá", "2 ou 3 Tacacá", "Tacacá;2;3"),
        *("2 Tacacá (ou Feijoada)", "2 Tacacá - talvez 3", "sem Tacacá", "Tacacá, 2, 5"),
    ],
    ids=lambda line: line[:24],
)
def test_a_doubtful_count_is_unread(line):
    reading = read(line)
    assert (reading.cards, [unread.line for unread in reading.unread]) == ({}, [1])


@pytest.mark.parametrize(
    "text",
    [
        "3 Boitatá, 2 Tacacá",
        "3 Boitatá,2 Tacacá",
        "Boitatá x3 / Tacacá x2",
        "3x Boitatá e duas Tacacá",
        "3 Boitatá 2 Tacacá",
        "3 Boitatá. 2 Tacacá.",
        "Boitatá,3,Tacacá,2",
        "Deck: 3 Boitatá + 2 Tacacá",
        "Deck: Boitatá x3, Tacacá x2",
        "Boitatá\nboitata\nTacacá x2\nBOITATÁ",
        "Ana, [25.12.26 14:03]\n3 Boitatá\n\nAna, [25 de dez. de 2026 às 14:04]\n2 Tacacá",
        "Ana — Hoje às 14:03\n```\n3 Boitatá\n2 Tacacá\n```",
        "== Wonders (3) ==\r3 Boitatá\r-----\r## Lore\r2 Tacacá\r5 cards",
        "Qtd,Carta\n3,Boitatá\n2,Tacacá",
        "sep=;\nNome;Força;Quantidade\nBoitatá;5;3\nTacacá;;2x\n;;5",
        "#\tCard name\tQty.\n1\tBoitatá\t3\n2\tTacacá\t2.0",
        "| Carta | Cópias |\n|---|--:|\n| Boitatá | 3 |\n| Tacacá | 2 |",
        'Carta,Obs,Qtd\nBoitatá,"uma,\nou duas",3\nTacacá,,2',
        'Carta,Obs,Qtd\nBoitatá,"sem fim,3\nTacacá,,2',
        "Carta;Qtd;;Carta;Qtd\nBoitatá;3;;Tacacá;2",
        "Torneio\nFeito em 25/12/2026\n\nCarta;Qtd\nVisagens;\nBoitatá;3\nQtd;Carta\n2;Tacacá",
        "Qtd,Carta\n3E+00,Boitatá\n2,\x1b[32mTacacá\x1b[0m",
        '```json\n// mine\n{"boitata": 3, "tacaca": 2}\n```',
        "Carta;Qtd;Visto\nBoitatá;3;ok\n;;ok\nTacacá;2;ok",
        "1;Boitatá;3\n2;Tacacá;2",
        '{"Boitatá": 2, "tacaca": "2", "Boitatá": 1}',
        '[{"name": "Boitatá", "count": 3}, {"slug": "tacaca", "qty": 2.0}]',
        deck_code.encode(PAIR).lower(),
        f" http://192.168.0.4:8000/decks/code/{deck_code.encode(PAIR)}/\n",
    ],
)
def test_whole_lists(text):
    reading = read(text)
    assert (reading.cards, reading.unread) == (PAIR, [])
    assert "total_mismatch" not in notices(reading)


def test_a_name_with_and_in_it_survives_a_crowded_line():
    assert cards("2 Enterros e Botijas e 1 Purrinha") == {"enterros-e-botijas": 2, "purrinha": 1}


@pytest.mark.parametrize(
    ("line", "copies"), [("Ana: 3 Boitatá", 3), ("Boitatta;2;obs", 2), ("1 Boitatta 2 Saci", None)]
)
def test_a_suggestion_never_comes_with_a_wrong_count(line, copies):
    assert [unread.copies for unread in read(line).unread] == [copies]


def test_the_bad_part_of_a_crowded_line_is_named():
    reading = read("3 Boitatá, 2 Curupira")
    assert (reading.cards, reading.unread[0].text) == ({"boitata": 3}, "2 Curupira")


@pytest.mark.parametrize(
    ("text", "copies", "noticed"),
    [
        ("1. Boitatá\n2. Tacacá\n3. Caipora", [1, 1, 1], ["numbering_ignored"]),
        ("1) Boitatá\n2) Tacacá\nGente\n1) Caipora", [1, 1, 1], ["numbering_ignored"]),
        ("1. Boitatá x3\n2. Tacacá\n3. 2 Caipora", [3, 1, 2], ["numbering_ignored"]),
        ("1 - Boitatá\n2 - Tacacá\n3 - Caipora\n4 - Feijoada", [1] * 4, ["numbering_ignored"]),
        ("3. Boitatá\n1. Tacacá\n2. Caipora", [3, 1, 2], ["numbers_read_as_counts"]),
        ("1 - Boitatá\n2 - Tacacá", [1, 2], ["numbers_read_as_counts"]),
        ("1 Boitatá\n2 Tacacá\n3 Caipora", [1, 2, 3], []),
    ],
)
def test_numbering_is_told_from_counts(text, copies, noticed):
    reading = read(text)
    assert (list(reading.cards.values()), notices(reading)) == (copies, noticed)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("3 Boitatá\n# 2 Tacacá", "crossed_out"),
        ("3 Boitatá\n~2 Tacacá~", "crossed_out"),
        ("3 Boitatá\n0 Tacacá", "zero_copies"),
        ("3 Boitatá (trocar?)", "note_ignored"),
        ("3 Boitatá\nTotal: 40 cartas", "total_mismatch"),
        ("Visagens (4)\n3 Boitatá", "total_mismatch"),
        ("Carta;Qtd\nBoitatá;3\nTotal;3\nFeito no Excel;", "text_around_table"),
    ],
)
def test_what_is_left_out_gets_a_notice(text, code):
    reading = read(text)
    assert (reading.cards, reading.unread, notices(reading)) == ({"boitata": 3}, [], [code])


@pytest.mark.parametrize("title", ["Deck de fogo", "Deck do Boitatá", "Torneio 2026", "Brasa"])
def test_a_first_line_that_is_no_card_is_the_name(title):
    assert read(f"{title}\n3 Boitatá").name == title


@pytest.mark.parametrize("first", ["Boitatta", "Saci", "2 Curupira", "Curupira x2", "2x Curupira"])
def test_a_first_line_that_may_be_a_card_is_not_the_name(first):
    reading = read(f"{first}\n3 Boitatá")
    assert (reading.name, [unread.line for unread in reading.unread]) == ("", [1])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Carta;Qtd\nBoitatá;", "count is empty"),
        ("Carta;Qtd\nBoitatá;muitas", "“muitas” is not a number"),
        ("Carta;Força\nBoitatá;5", "which column"),
        ("Carta;Qtd tenho;Qtd quero\nBoitatá;1;3", "which column"),
    ],
)
def test_a_row_without_a_clear_count_is_unread(text, cause):
    (unread,) = read(text).unread
    assert (unread.line, unread.suggestions) == (2, ("boitata",))
    assert cause in str(unread.message)


def test_a_count_that_lost_its_card_is_unread():
    reading = read("Qtd;Carta;Tipo\n3;;Visagem\n2;;\n1;Tacacá;Saberes")
    assert [(unread.line, unread.text) for unread in reading.unread] == [(2, "3;Visagem"), (3, "2")]


def test_the_limits_on_both_sides():
    assert cards("Boitatá\n" * MAX_LINES) == {"boitata": MAX_LINES}
    assert cards("Boitata".ljust(MAX_BYTES)) == {"boitata": 1}
    with pytest.raises(RefusalError, match="2,000 lines"):
        read("Boitatá\r" * (MAX_LINES + 1))
    with pytest.raises(RefusalError, match="256 KB"):
        read("Boitatá".ljust(MAX_BYTES))
    with pytest.raises(RefusalError, match="256 KB"):
        read_file(b" " * (MAX_BYTES + 1), BOX)


@pytest.mark.parametrize("text", ['{"cards": {"boitata": 3', "[" * 50_000, '{"cards": 3}'], ids=len)
def test_broken_json_is_refused(text):
    with pytest.raises(RefusalError):
        read(text)


FRAGMENTS = [*'0123x-.,;:|\t\n "()[]{}#/~\x00\ud800²٣', "Boitatá", "Carta", "Qtd", "Total", "Name:"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=25).map("".join))
def test_any_text_gives_a_reading_or_a_refusal(text):
    try:
        verdict = judge_reading(read(text), BOX).to_json()
    except RefusalError:
        return
    assert set(verdict["cards"]) <= {"boitata"}
    assert "\\ud800" not in repr(verdict)


@pytest.mark.parametrize(
    "aside",
    [
        "Sideboard\n3 Curupira",
        "MAYBEBOARD (3):\n3 Curupira",
        "// Side board\n3 Curupira",
        "Cartas de reserva\n3 Curupirra",
        "\nSB: 3 Curupira",
        "Reserva\nTotal: 3\nVisagens\n3 Curupira",
    ],
)
def test_a_sideboard_is_reported_and_not_counted(aside):
    text = f"3 Boitatá\n2 Tacacá\n{aside}"
    reading = read(text)
    assert (reading.cards, reading.unread) == (PAIR, [])
    (notice,) = reading.notices
    assert notice.code == "sideboard_ignored"
    assert f"(line {len(text.splitlines())})" in str(notice.message)


@pytest.mark.parametrize("heading", ["Deck principal", "Mainboard", "Desafios"])
def test_the_deck_may_go_on_after_a_sideboard(heading):
    reading = read(f"3 Boitatá\nReserva\n2 Tacacá\n{heading}\n1 Purrinha")
    assert reading.cards == {"boitata": 3, "purrinha": 1}


def test_a_table_may_have_a_sideboard():
    assert read("Carta;Qtd\nBoitatá;3\nTacacá;2\nReserva;\nCurupira;1").cards == PAIR


@pytest.mark.parametrize(
    ("header", "miss"), [("", "2 Boitatta\n"), ("Carta;Qtd\n", "Boitatta;2\n")]
)
def test_a_long_run_of_misses_is_named_line_by_line_but_helped_only_so_far(header, miss):
    reading = read(header + miss * 300 + "2 Tacacá")
    assert reading.cards == {"tacaca": 2}
    assert [bool(unread.suggestions) for unread in reading.unread] == [True] * 60 + [False] * 240
    assert "Too many lines" not in str(reading.unread[199].message)
    assert "Too many lines" in str(reading.unread[200].message)


@pytest.mark.parametrize("spell", [str, str.lower, str.upper, fold])
def test_every_card_is_read_after_its_count_however_it_is_spelt(spell):
    text = "\n".join(f"2 {spell(card.name)}" for card in BOX.values())
    assert cards(text) == dict.fromkeys(BOX, 2)


@pytest.mark.parametrize(
    "name",
    [
        "X Tudo",
        "O Velho",
        "Cartas na Mesa",
        "7 Além",
        "Cuca // Cuco",
        "Cuca #b",
        "=Cuca <b>",
        "Obs: Fim",
    ],
)
def test_a_name_that_looks_like_notation_is_still_its_card(name):
    box = Catalogue(
        [*BOX.values(), replace(BOX["tacaca"], slug="odd", name=name, official_path="")]
    )
    for written in (name, name.lower()):
        assert read_list(f"3 Boitatá\n2 {written}", box).cards == {"boitata": 3, "odd": 2}
