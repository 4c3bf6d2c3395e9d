import io
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from django.core.management import call_command

from cards.card_files.writing import as_json
from cards.catalogue import current_catalogue, publish
from cards.corrections import with_values
from cards.definitions import Catalogue
from tests.decks.formats.test_lists import SAMPLES, SHORT

pytestmark = pytest.mark.django_db


def check(*arguments):
    output = io.StringIO()
    try:
        call_command("check_deck", *map(str, arguments), stdout=output, stderr=io.StringIO())
    except SystemExit as ended:
        return ended.code, output.getvalue()
    return 0, output.getvalue()


@pytest.mark.parametrize(
    ("file", "status", "said"),
    [
        ("starter.txt", 0, "legal as far as we know (39 cards to check). Poranduba cards: 40."),
        ("short.txt", 1, "Poranduba cards: 12. Challenges: 2."),
        ("short-from-a-spreadsheet.csv", 1, "Add 3 more Toil."),
        ("mistakes.txt", 2, "Line 2, “2 Boitatta”"),
    ],
)
def test_the_status_tells_legal_from_not_legal_from_unread(file, status, said):
    code, output = check(SAMPLES / file)
    assert code == status
    assert said in output


def test_a_missing_file_still_gives_a_verdict(tmp_path):
    code, output = check(tmp_path / "none.txt", "--json")
    assert (code, json.loads(output)["legal"]) == (2, False)
    assert "No such file" in json.loads(output)["unread"][0]["message"]


def test_a_card_that_the_owner_added_is_known(tmp_path):
    cards = current_catalogue()
    added = replace(cards["capoeirista"], slug="alexina", name="Alexina")
    publish([*cards.values(), added], "", cards.revision)
    (tmp_path / "deck.txt").write_text("2 Alexina")
    assert json.loads(check(tmp_path / "deck.txt", "--json")[1])["cards"] == {"alexina": 2}


def test_a_card_file_settles_the_verdict_either_way(tmp_path):
    def check_with(icons_of):
        cards = [with_values(c, c.slug, {"icons": icons_of(c)}) for c in poranduba_cards]
        (tmp_path / "mine.json").write_text(as_json(Catalogue(cards)).decode())
        return check(SAMPLES / "starter.txt", "--cards", tmp_path / "mine.json")

    poranduba_cards = [card for card in current_catalogue().values() if not card.challenge]
    status, said = check_with(lambda card: list(card.icons))
    assert (status, said.count("This deck is legal. "), "to check" in said) == (0, 1, False)
    status, said = check_with(lambda card: ["swap"])
    assert (status, said.count("This deck is not legal. ")) == (1, 1)


def test_a_card_file_that_cannot_be_used_is_named_and_nothing_is_judged(tmp_path):
    (tmp_path / "mine.csv").write_text("slug,strength\nboitata,many\n")
    status, output = check(SAMPLES / "starter.txt", "--json", "--cards", tmp_path / "mine.csv")
    assert (status, json.loads(output)["code"]) == (2, "bad_card_file")
    assert "many" in json.loads(output)["message"]


def test_standard_input_is_judged_with_no_set_up(tmp_path):
    environment = {"PATH": os.environ["PATH"], "PORANDUBA_DATA_DIR": str(tmp_path / "data")}
    program = "from poranduba_site.command import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "check-deck", "-", "--json"],
        input=(SAMPLES / "short-from-a-spreadsheet.csv").read_bytes(),
        capture_output=True,
        cwd=SAMPLES.parents[3],
        env=environment,
        check=False,
    )
    assert (done.returncode, json.loads(done.stdout)["cards"]) == (1, SHORT)
    assert not (tmp_path / "data").exists()
