import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from companion.games import new_game
from companion.games.poranduba.flow import RULES

ROOT = Path(__file__).parents[4]
ENGINE = (ROOT / "docs/engine.md").read_text(encoding="utf-8")
TABLE = (ROOT / "docs/rules-tests.md").read_text(encoding="utf-8")
*EXAMPLES, NEW_EFFECT_EXAMPLE = re.findall(r"```python\n(.*?)```", ENGINE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(example):
    exec(example, {})


def test_the_steps_for_adding_an_effect_work(tmp_path):
    for package in ("cards", "decks", "companion/games", "tests/companion"):
        shutil.copytree(ROOT / package, tmp_path / package)
    patch = re.search(r"```diff\n(.*?)```", ENGINE, re.DOTALL)[1]
    for hunk in patch.split("--- ")[1:]:
        name, *lines = hunk.splitlines(keepends=True)
        before = "".join(line[1:] for line in lines if line[0] != "+")
        after = "".join(line[1:] for line in lines if line[0] != "-")
        source = (tmp_path / name.strip()).read_text(encoding="utf-8")
        assert source.count(before) == 1
        (tmp_path / name.strip()).write_text(source.replace(before, after), encoding="utf-8")
    for package in ("companion", "tests"):
        (tmp_path / package / "__init__.py").touch()
    environment = {**os.environ, "PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-c", NEW_EFFECT_EXAMPLE]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True)


def test_every_decision_and_every_key_of_a_view_is_documented():
    view = new_game("poranduba", seed=1).view(0)
    decisions = [kind for kind, rule in RULES.items() if rule.options]
    names = {*decisions, *view, *view["seats"][0]} - {"game"}
    assert [name for name in names if f"`{name}`" not in ENGINE] == []


def test_every_test_in_the_table_exists_and_every_ruling_has_one():
    sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = set(re.findall(r"`(test_\w+)`", TABLE))
    assert named - set(re.findall(r"def (test_\w+)\(", sources)) == set()
    rulings = re.findall(r"^\| (\d+) \|.*`test_", TABLE, re.MULTILINE)
    assert rulings == [str(number) for number in range(1, 21)]
