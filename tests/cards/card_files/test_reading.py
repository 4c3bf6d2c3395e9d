import csv
import io
import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.bundled import bundled_catalogue
from cards.card_files import vocabulary
from cards.card_files.cells import WRITTEN_COLUMNS
from cards.card_files.effect_cells import read_effects
from cards.card_files.reading import read_card_file
from cards.card_files.rows import MAX_BYTES
from cards.card_files.writing import as_csv, as_json
from cards.definitions import (
    Ability,
    Card,
    CardFilter,
    Catalogue,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Destination,
    Effect,
    Element,
    HandEffect,
    Paused,
    Target,
    Task,
    Trigger,
)
from cards.phrases import RefusalError
from tests.support.generated_cards import generated_box

SERPENT = Card(
    "boitata",
    "Boitatá",
    Category.WONDER,
    Element.FIRE,
    strength=5,
    health=3,
    abilities=(Ability(Effect.SWAP, optional=True),),
    provisional=("category", "strength", "health", "abilities"),
)
CHARM = Card("figa", "Figa", Category.LORE, provisional=("abilities",))
WELL = Card(
    "poco",
    "Poço",
    Category.CHALLENGE,
    challenge=Challenge(ChallengeKind.TOIL, elements=(Element.WIND, Element.FIRE)),
    provisional=("elements", "condition", "effect"),
)
BOX = Catalogue([SERPENT, CHARM, WELL])
WRITERS = [as_csv, as_json, lambda catalogue: as_csv(catalogue, portuguese=True)]


def read(data, catalogue=BOX):
    return read_card_file(data.encode() if isinstance(data, str) else data, catalogue, BOX)


def changed(data, catalogue=BOX):
    reading = read(data, catalogue)
    assert [str(error.message) for error in reading.errors] == []
    return reading.cards


@pytest.mark.parametrize("write", WRITERS)
def test_export_then_import_changes_and_confirms_nothing(write):
    box = bundled_catalogue()
    assert changed(write(box), box) == {}


@pytest.mark.parametrize("write", WRITERS)
def test_an_export_holds_everything_about_every_card(write):
    box = bundled_catalogue()
    assert changed(write(box), {}) == dict(box)


@pytest.mark.parametrize(
    ("terms", "members"),
    [
        (vocabulary.CATEGORIES, Category),
        (vocabulary.ELEMENTS, Element),
        (vocabulary.KINDS, ChallengeKind),
        (vocabulary.TASKS, Task),
        (vocabulary.EFFECTS, [*Effect, *HandEffect]),
        (vocabulary.CONDITIONS, ConditionKind),
        (vocabulary.DETAILS["trigger"], Trigger),
        (vocabulary.DETAILS["target"], Target),
        (vocabulary.DETAILS["destination"], Destination),
        (vocabulary.DETAILS["pauses"], Paused),
    ],
)
def test_every_term_of_the_game_has_its_words(terms, members):
    assert set(terms.names()) == set(members)


@pytest.mark.parametrize(
    "data",
    [
        b"slug,strength\nboitata,2\n",
        b"slug;strength\nboitata;2,00E+00\n",
        "Nome;FORÇA\r\nBOITATÁ;2,0\r\n".encode("cp1252"),
        "\ufeffMinhas cartas;;\n;;\n;carta;Força (STR)\n\n;boitata;2\n;;\n".encode(),
        "sep=;\nname;str;hp\nBoitatá;2;\n".encode(),
        "name\tstrength\nBoitatá\t2.0\n".encode("utf-16"),
        'name,strength,health\n"Boitatá","2,00",3\nname,strength,health\nFim,,\n'.encode(),
        b'[{"slug": "boitata", "strength": 2.0}]',
        '{"cards": [{"nome": "Boitatá", "força": "2"}]}'.encode(),
    ],
)
def test_however_it_was_saved_only_the_changed_value_is_confirmed(data):
    provisional = ("category", "health", "abilities")
    assert changed(data) == {"boitata": replace(SERPENT, strength=2, provisional=provisional)}


def test_a_changed_value_is_confirmed_though_the_row_still_calls_it_provisional():
    edited = as_csv(BOX).replace(b",5,3,", b",5,9,")
    assert changed(edited)["boitata"].provisional == ("category", "strength", "abilities")


def test_clearing_provisional_confirms_only_what_the_row_states():
    assert changed("nome;força;vida;provisório\nBoitatá;5;;\n")["boitata"] == replace(
        SERPENT, provisional=("category", "health", "abilities")
    )


def test_an_old_export_does_not_undo_what_was_confirmed_since():
    now = Catalogue([replace(SERPENT, strength=1, provisional=()), CHARM, WELL])
    reading = read(as_csv(BOX), now)
    assert reading.cards == {}
    assert [(notice.row, notice.column) for notice in reading.notices] == [(2, "strength")]


@pytest.mark.parametrize(
    ("cell", "abilities"),
    [
        ("", ()),
        ("Normal", ()),
        ("TROCA", (Ability(Effect.SWAP),)),
        ("evil eye", (Ability(Effect.EVIL_EYE, target=Target.OPPONENT),)),
        (
            "Resgate opcional 2 Fogo força<=3 para o campo e Insistência",
            (
                Ability(
                    Effect.RESCUE,
                    optional=True,
                    amount=2,
                    filter=CardFilter(None, Element.FIRE, 3),
                    destination=Destination.FIELD,
                ),
                Ability(Effect.PERSISTENCE),
            ),
        ),
    ],
)
def test_effects_are_read_from_words(cell, abilities):
    assert changed(f"slug;efeitos\nboitata;{cell}\n")["boitata"].abilities == abilities


def test_icons_alone_keep_the_details_of_the_effects_that_stay():
    card = changed("slug,icons\nboitata,swap persistence\n")["boitata"]
    assert card.abilities == (*SERPENT.abilities, Ability(Effect.PERSISTENCE))


def test_a_challenge_takes_elements_a_condition_and_an_effect():
    rows = "nome;elementos;condição;efeito\nPoço;2 água, noite;exceto Gente;Troca ao perder\n"
    assert changed(rows)["poco"].challenge == Challenge(
        ChallengeKind.TOIL,
        elements=(Element.WATER, Element.WATER, Element.NIGHT),
        condition=Condition(ConditionKind.EXCEPT, CardFilter(Category.FOLK)),
        effect=Ability(Effect.SWAP),
        trigger=Trigger.LOSS,
    )
    assert changed("nome;elementos\nPoço;fogo, vento\n") == {}


def test_a_whole_new_row_adds_a_confirmed_card():
    rows = "nome;categoria;elemento;mestre;força;vida\nMestra Alexina;Gente;Vento;SIM;2;4\n"
    assert changed(rows) == {
        "mestra-alexina": Card(
            "mestra-alexina", "Mestra Alexina", Category.FOLK, Element.WIND, True, 2, 4
        )
    }


@pytest.mark.parametrize(
    ("row", "column", "says"),
    [
        ("Boitatá;2,5;;", "Força", "“2,5” is not a whole number"),
        ("Boitatá;2.000;;", "Força", "not a whole number"),
        ("Boitatá;100;;", "Força", "from 0 to 99"),
        ("Boitatá;;Dragão;", "Categoria", "folk/Gente"),
        ("Boitatá;;;Toca", "Efeitos", "“toca” is unknown"),
        ("Boitatá;;;Troca 2", "Efeitos", "“2” does not go with “troca”"),
        ("Boitatá;;;Busca -2", "Efeitos", "unknown"),
        ("Boitatá;;;Busca força > 2", "Efeitos", "unknown"),
        ("Boitatá;;;Busca ao vencer", "Efeitos", "Only a Challenge"),
        ("Figa;3;;", "Força", "no such value"),
        ("Boitatta;3;Visagem;", "Nome", "Is it Boitatá?"),
        ("Cuca;3;;", "Nome", "A new card needs"),
        ("Cuca;3;Visagem;", "element", "is required"),
        ("Boitatá;2;;;0", "", "more cells"),
        ("Poço;;;", "", "Row 3 gives other values"),
    ],
)
def test_one_bad_cell_names_its_row_and_column_and_stops_everything(row, column, says):
    reading = read(f"Título\nNome;Força;Categoria;Efeitos\nPoço;;;Troca\n\n{row}\n")
    [error] = reading.errors
    assert (error.row, error.column, reading.cards) == (5, column, {})
    assert says in str(error.reason)


def test_two_cards_may_not_end_up_with_one_name():
    [error] = read("slug,name\nfiga,Boitata\n").errors
    assert str(error.message) == "Row 2, column “name”: Two cards are called “Boitata”."


def test_an_unknown_column_is_pointed_out():
    [notice] = read("slug,strenght,health\nboitata,1,3\n").notices
    assert "strenght" in str(notice.message)


@pytest.mark.parametrize("wrapping", ["```json\n%s\n```\n", "// mine\n%s", "# mine\n%s\n  // end"])
def test_json_is_read_inside_a_fence_or_among_comments(wrapping):
    plain = '{"cards": [{"slug": "boitata", "strength": 9}]}'
    assert read(wrapping % plain).cards == read(plain).cards != read(plain.replace("9", "8")).cards


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty_file"),
        (b"a,b\n1,2\n", "no_header"),
        (b"PK\x03\x04...", "not_text"),
        (b'{"cards": [', "bad_json"),
        (b'{"cards": 3}', "bad_json"),
        (b'/* mine */ {"cards": []}', "bad_json"),
        (b"[" * 100_000, "bad_json"),
        (b"x" * (MAX_BYTES + 1), "too_large"),
        (b"slug,health\n" + b"figa,\n" * 3000, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_card_file_is_refused(data, code):
    with pytest.raises(RefusalError) as refusal:
        read(data)
    assert refusal.value.code == code


@pytest.mark.parametrize("text", ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=x", 'a;=b,"c"', "um\ndois"])
@pytest.mark.parametrize("portuguese", [False, True])
def test_exported_text_is_never_a_formula_yet_comes_back(text, portuguese):
    card = replace(CHARM, note=text)
    data = as_csv(Catalogue([card]), portuguese=portuguese)
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert changed(data) == {"figa": card}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["effect", "kind", "filter", "x"]), inner, max_size=2)
    ),
    max_leaves=4,
)


@given(
    st.sampled_from(list(BOX)), st.sampled_from([*WRITTEN_COLUMNS, "abilities", "challenge"]), JSON
)
def test_any_json_value_is_read_or_explained(slug, key, value):
    with suppress(RefusalError):
        reading = read(json.dumps([{"slug": slug, key: value}]))
        assert not (reading.cards and reading.errors)
        for error in reading.errors:
            assert str(error.message).encode()


@pytest.mark.parametrize("seed", range(12))
def test_every_detail_of_generated_cards_survives_a_spreadsheet(seed):
    box, _ = generated_box(seed)
    reading = read_card_file(as_csv(box, portuguese=bool(seed % 2)), {}, {})
    assert (reading.errors, reading.cards) == ([], dict(box))


@pytest.mark.parametrize(
    ("cell", "details"),
    [
        ("quebranto da mão, ao acaso", {"zone": "hand", "at_random": True}),
        ("Resgate (oponente, não Mestre)", {"beleleu": "opponent", "filter": {"master": False}}),
        ("parceria peleja ao lado de Gente", {"only_in": "combat", "filter": {"category": "folk"}}),
        ("search STR >= 2, vida ≤ 3", {"filter": {"min_strength": 2, "max_health": 3}}),
        ("descartar 2 ao perder", {"effect": "discard_cards", "amount": 2, "trigger": "loss"}),
    ],
)
def test_wider_details_are_read_as_typed(cell, details):
    [effect] = read_effects(cell)
    assert {name: effect[name] for name in details} == details
