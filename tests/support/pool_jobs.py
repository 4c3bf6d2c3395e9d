"""Functions for tests to run in a child of the process pool, which imports them by name."""

import os
import sys
import time
from pathlib import Path
from typing import IO

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError


def spin() -> None:
    while True:
        pass


def hold(megabytes: int) -> int:
    held = b"x" * (megabytes * 1024 * 1024)
    return os.getpid() if held else 0


def refuse() -> None:
    raise RefusalError("no", Phrase("No %(what)s.", what="thanks"), status=413)


def wait_for(path: Path) -> None:
    path.with_suffix(".started").write_text(str(os.getpid()))
    while not path.exists():
        time.sleep(0.01)


def slugs(catalogue: Catalogue) -> list[str]:
    return list(catalogue)


def has_loaded(package: str) -> bool:
    return package in sys.modules


def read_when_told(file: IO[bytes], signal: Path) -> bytes:
    """Notes each call, so that a test can count them."""
    with signal.with_suffix(".calls").open("a") as calls:
        calls.write(".")
    wait_for(signal)
    return file.read()
