import doctest
import re
from pathlib import Path

HERE = Path(__file__).parent
MANUAL = HERE.parents[2] / "docs" / "small-games.md"


def test_the_examples_run():
    outcome = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert outcome.attempted > outcome.failed == 0


def test_every_test_that_it_cites_exists():
    source = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("pin*/test_*.py"))
    cited = set(re.findall(r"`(test_\w+)`", MANUAL.read_text(encoding="utf-8")))
    assert cited
    assert cited <= set(re.findall(r"def (test_\w+)", source))
