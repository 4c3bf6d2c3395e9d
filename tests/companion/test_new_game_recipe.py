import re
from pathlib import Path

from companion.games import SPECS
from tests.support.recipes import copy_with_recipe, run_in_copy
from tests.support.server import CHECKOUT

OWN_FOLDERS = re.compile(r"(companion/(games|trackers|screens)|templates/screens)/palitos/")
SHARED_CODE = ("tables", "tracking", "play", "screens/rules")


def test_the_recipe_adds_a_game_with_its_own_folders_and_one_line(tmp_path):
    touched = copy_with_recipe("new-game.md", tmp_path)
    settings = "poranduba_site/settings.py"
    assert [name for name in touched if not OWN_FOLDERS.match(name)] == [settings]
    before, after = ((top / settings).read_text().count("\n") for top in (CHECKOUT, tmp_path))
    assert after == before + 1
    assert run_in_copy(tmp_path, Path(__file__).with_name("new_game_journey.py")) == "done\n"


def test_shared_code_names_no_game():
    quoted_or_imported = re.compile(rf"""["'./]({"|".join(SPECS)})["'./: ]""")
    sources = [
        path
        for folder in SHARED_CODE
        for top, pattern in (("companion", "*.py"), ("templates", "*.html"))
        for path in (CHECKOUT / top / folder).rglob(pattern)
    ]
    assert len(sources) > 50
    assert [path.name for path in sources if quoted_or_imported.search(path.read_text())] == []
