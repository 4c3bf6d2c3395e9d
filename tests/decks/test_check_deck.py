import io
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from django.core.management import call_command

from cards.catalogue import current_catalogue, publish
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
        ("starter.txt", 0, "This deck is legal. Poranduba cards: 40. Challenges: 14."),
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
