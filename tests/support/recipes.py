"""Follows a recipe of the manual in a copy of the source, as a newcomer would.

A recipe's steps are its fenced blocks that follow a line ending in a path and a colon, such as
"Create `cards/new.py`:". A `diff` block edits that file, and any other block is the whole file.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.server import CHECKOUT

COPIED = ("cards", "companion", "decks", "poranduba_site", "templates", "tests/support")
LOOSE_FILES = ("manage.py", "pyproject.toml", "tests/__init__.py", "tests/settings.py")
_STEP = re.compile(r"`([\w./-]+)`:\n\n```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def copy_with_recipe(page: str, copy: Path) -> list[str]:
    """Copies the source, applies the steps of `docs/<page>`, and returns the files they touch."""
    for folder in COPIED:
        shutil.copytree(
            CHECKOUT / folder, copy / folder, ignore=shutil.ignore_patterns("node_modules")
        )
    for name in LOOSE_FILES:
        shutil.copy2(CHECKOUT / name, copy / name)
    steps = _STEP.findall((CHECKOUT / "docs" / page).read_text(encoding="utf-8"))
    assert steps, f"{page} has no steps"
    for name, language, text in steps:
        path = copy / name
        if language == "diff":
            text = _patched(path.read_text(encoding="utf-8"), text, name)
        else:
            assert not path.exists(), f"{name} is already there"
            path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return [name for name, _, _ in steps]


def _patched(source: str, diff: str, name: str) -> str:
    """Hunks are parted by `@@` lines, and each must fit in exactly one place."""
    for hunk in filter(None, re.split(r"^@@.*\n", diff, flags=re.MULTILINE)):
        lines = [line if line.strip() else " \n" for line in hunk.splitlines(keepends=True)]
        old = "".join(line[1:] for line in lines if line[0] != "+")
        new = "".join(line[1:] for line in lines if line[0] != "-")
        assert source.count(old) == 1, f"{name} has this {source.count(old)} times:\n{old}"
        source = source.replace(old, new)
    return source


def run_in_copy(copy: Path, script: Path) -> str:
    """Runs a script against the copy's code, and returns what it printed."""
    environment = {**os.environ, "PYTHONPATH": str(copy), "LANGUAGE": "en"}
    command = [sys.executable, str(shutil.copy(script, copy / "journey.py"))]
    done = subprocess.run(
        command, cwd=copy, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
