"""A small pool of low-priority processes, so that a search never holds the server's interpreter."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, LifoQueue
from typing import Any

import companion
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from companion.games import Game, Hint
from companion.play import thinking

SEARCHES_AT_ONCE = min(4, max(1, (os.cpu_count() or 1) - 1))
HINT_PATIENCE_SECONDS = 2


class ThinkerError(Exception):
    """The process died before it answered; the next question starts another."""


class Thinker:
    """Starts its process at the first question."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._catalogue: Catalogue | None = None

    def ask(self, function: Callable[..., Any], arguments: Any, catalogue: Catalogue) -> Any:
        try:
            if self.process is None or self.process.poll() is not None:
                self.stop()
                self.process = _start_process()
            questions, answers = self.process.stdin, self.process.stdout
            assert questions is not None
            assert answers is not None
            news = None if catalogue is self._catalogue else catalogue
            pickle.dump((function, arguments, news), questions)
            questions.flush()
            self._catalogue = catalogue
            return pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.stop()
            raise ThinkerError from error

    def stop(self) -> None:
        process, self.process, self._catalogue = self.process, None, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()


def _start_process() -> subprocess.Popen[bytes]:
    paths = [str(Path(companion.__file__).parent.parent), os.environ.get("PYTHONPATH", "")]
    return subprocess.Popen(
        [sys.executable, "-P", "-m", thinking.__name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths))},
    )


# Last in, first out, so that a quiet site runs a single process. The spare one is for hints.
_idle: LifoQueue[Thinker] = LifoQueue()
for _ in range(SEARCHES_AT_ONCE + 1):
    _idle.put(Thinker())


def _ask(
    function: Callable[..., Any], arguments: Any, catalogue: Catalogue, patience: int | None = None
) -> Any:
    thinker = _idle.get(timeout=patience)
    try:
        return thinker.ask(function, arguments, catalogue)
    finally:
        _idle.put(thinker)


def choose(game: Game, level: str, catalogue: Catalogue) -> str:
    question = (game.name, level, game.view(game.to_act), game.legal_actions())
    return str(_ask(thinking.choose, question, catalogue))


def hint(game: Game, catalogue: Catalogue) -> Hint | None:
    try:
        answer: Hint | None = _ask(
            thinking.advise, (game.to_json(),), catalogue, HINT_PATIENCE_SECONDS
        )
    except (Empty, ThinkerError) as error:
        reason = Phrase("The computer is too busy for a hint. Try again in a moment.")
        raise RefusalError("too_busy", reason, status=429, retry_after=1) from error
    return answer
