import re
import shutil
from pathlib import Path

from tests.support.recipes import copy_with_recipe, run_in_copy
from tests.support.server import CHECKOUT

RULES_TABLE = "tests/companion/games/poranduba/table.py"


def test_the_recipe_adds_an_effect_that_the_whole_site_knows(tmp_path):
    copy = tmp_path / "copy"
    copy_with_recipe("new-effect.md", copy)
    assert run_in_copy(copy, Path(__file__).with_name("new_effect_journey.py")) == "done\n"

    (copy / RULES_TABLE).parent.mkdir(parents=True)
    shutil.copy(CHECKOUT / RULES_TABLE, copy / RULES_TABLE)
    page = (CHECKOUT / "docs/new-effect.md").read_text(encoding="utf-8")
    example = tmp_path / "example.py"
    example.write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    run_in_copy(copy, example)
