import re
from pathlib import Path

import pytest

from companion.games import new_game
from companion.games.poranduba.flow import RULES

ROOT = Path(__file__).parents[4]
ENGINE = (ROOT / "docs/engine.md").read_text(encoding="utf-8")
TABLE = (ROOT / "docs/rules-tests.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", ENGINE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(example):
    exec(example, {})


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
