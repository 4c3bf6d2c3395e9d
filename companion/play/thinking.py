"""The process in which a bot searches. It loads no Django and lives no longer than its server.

Questions come pickled on standard input, from the server alone, and answers leave likewise.
"""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any

from cards.definitions import Catalogue
from companion.games import Hint, hint, load_game, new_bot

NICENESS = 10


def choose(game: str, level: str, view: Any, actions: list[str], catalogue: Catalogue) -> str:
    return new_bot(game, level, catalogue=catalogue).choose(view, actions)


def advise(saved: str, catalogue: Catalogue) -> Hint | None:
    return hint(load_game(saved, catalogue=catalogue), catalogue=catalogue)


def _listen(questions: SimpleQueue[Any]) -> None:
    """The pipe closes however the server ends, and that ends us even in mid-thought."""
    try:
        while True:
            questions.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is meant for the server.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    questions: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=[questions], daemon=True).start()
    known: Catalogue | None = None
    while True:
        function, arguments, catalogue = questions.get()
        known = catalogue or known
        pickle.dump(function(*arguments, known), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
