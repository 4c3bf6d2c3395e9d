"""Runs the tools for scripts and styles: `python -m tests.support.browser_code JOB [PATH...]`.

| JOB     | Does |
| install | Installs the locked tools and libraries, after taking all addresses out of the lock |
| lint    | Biome and `tsc --checkJs`, on all but the files of `poranduba_site/unchecked.txt` |
|         | Then looks in every file for features that our oldest browsers lack |
| format  | Biome's own fixes |
| test    | `node --test`, on each `tests/**/*.test.mjs` |
"""

import json
import re
import sys
from pathlib import Path

from poranduba_site import browser_libraries, generated_files
from tests.support import compatibility
from tests.support.node import CHECKOUT, HOOKS, PACKAGE, STATIC, node

LOCK = PACKAGE / "package-lock.json"
MODULES = PACKAGE / "node_modules"


def unchecked() -> set[Path]:
    lines = (PACKAGE / "unchecked.txt").read_text().splitlines()
    return {STATIC / line for line in lines if line and not line.startswith("#")}


def _within(files: list[Path], paths: list[str]) -> list[str]:
    folders = [Path(path).resolve() for path in paths] or [CHECKOUT]
    return [str(file) for file in sorted(files) if any(map(file.is_relative_to, folders))]


def _checked(paths: list[str]) -> list[str]:
    files = {*STATIC.rglob("*.js"), *STATIC.rglob("*.css"), *(CHECKOUT / "tests").rglob("*.mjs")}
    return _within(list(files - unchecked()), paths)


def _biome(paths: list[str], *flags: str) -> int:
    program = str(MODULES / "@biomejs/biome/bin/biome")
    files = _checked(paths)
    return node(program, "check", "--error-on-warnings", *flags, *files).returncode if files else 0


def _tsc() -> int:
    program = str(MODULES / "typescript/bin/tsc")
    done = node(program, "--project", str(PACKAGE), "--pretty", "false", capture_output=True)
    # tsc cannot leave out a file that a checked one imports, so its faults are dropped here.
    faults = [fault for fault in re.split(r"\n(?=\S)", done.stdout.strip()) if fault]
    skipped = unchecked()
    ours = [fault for fault in faults if CHECKOUT / fault.partition("(")[0] not in skipped]
    print(*ours, done.stderr, sep="\n", end="")
    return int(bool(ours or (done.returncode and not faults)))


def install(paths: list[str]) -> int | str | None:
    lock = json.loads(LOCK.read_text())
    for package in lock["packages"].values():
        package.pop("funding", None)
        package.pop("resolved", None)
    if (tidied := json.dumps(lock, indent=2) + "\n") != LOCK.read_text():
        LOCK.write_text(tidied)
    browser_libraries.npm_ci(PACKAGE)
    return browser_libraries.copy_libraries()


def lint(paths: list[str]) -> int:
    too_new = compatibility.faults()
    print(*too_new, sep="\n", end="\n" if too_new else "")
    return _biome(paths) | _tsc() | bool(too_new)


def fix(paths: list[str]) -> int:
    return _biome(paths, "--write")


def run_tests(paths: list[str]) -> int:
    generated_files.refresh()
    files = _within(list((CHECKOUT / "tests").rglob("*.test.mjs")), paths)
    return node(*HOOKS, "--test", "--test-reporter=dot", *files).returncode if files else 1


if __name__ == "__main__":
    jobs = {"install": install, "lint": lint, "format": fix, "test": run_tests}
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    sys.exit(jobs[sys.argv[1]](sys.argv[2:]))
