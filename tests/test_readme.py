"""The README's examples run, and the manual's links lead somewhere."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def local_links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text()) if "://" not in link]


def test_the_python_example_plays_a_game_without_django():
    (example,) = blocks("python")
    check = "import sys; assert 'django' not in sys.modules"
    printed = subprocess.check_output([sys.executable, "-c", example + check], cwd=ROOT, text=True)
    assert re.fullmatch(r"[(\[]([01],?)?[)\]]\n", printed)


def test_the_commands_print_what_the_readme_shows(tmp_path):
    (session,) = blocks("console")
    define = f'poranduba() {{ "{sys.executable}" manage.py "$@"; }}; '
    environment = {**os.environ, "LANGUAGE": "en", "PORANDUBA_DATA_DIR": str(tmp_path / "data")}
    environment.pop("DATABASE_URL", None)
    for example in session.split("$ ")[1:]:
        command, *shown = example.splitlines()
        done = subprocess.run(
            ["bash", "-c", define + command], cwd=ROOT, env=environment, capture_output=True
        )
        shown = [line for line in shown if line.strip() != "…"]
        assert shown
        assert set(shown) <= set(done.stdout.decode().splitlines()), done.stderr
    assert not (tmp_path / "data").exists()


def test_the_make_targets_exist():
    for target in re.findall(r"^make (\w+)", blocks("sh")[0], re.MULTILINE):
        subprocess.run(["make", "--dry-run", target], cwd=ROOT, check=True, capture_output=True)


def test_the_readme_lists_every_page_of_the_manual():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(local_links(PAGES[0]))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for link in local_links(page):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
