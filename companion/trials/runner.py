"""Plays the waiting trials outside any request, a slice of each in turn.

It is the bots' driver with a thread and a process of its own, so a live game never queues behind
a trial. All that it knows is in the database: any server carries on from any other.
"""

import logging
import os
from contextlib import suppress
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from cards.catalogue import catalogue_at
from companion.play.bot_driver import LOOK_EVERY_SECONDS, Driver
from companion.play.thinkers import Thinker, ThinkerError
from companion.trials import results
from companion.trials.models import Trial
from companion.trials.results import Results

logger = logging.getLogger(__name__)

# How long a server that dies in mid-slice holds a trial up.
LEASE = timedelta(seconds=10)
MOST_FRUITLESS_TRIES = 5
NICENESS = 19  # Below the searches of live games, too.


def claim(fingerprint: str) -> Trial | None:
    """The trial, if it is due and no other server has just taken it."""
    now, trial = timezone.now(), Trial.objects.filter(pk=fingerprint)
    due = trial.filter(due_at__lte=now)
    if due.filter(fruitless_tries__lt=MOST_FRUITLESS_TRIES).update(
        due_at=now + LEASE, fruitless_tries=F("fruitless_tries") + 1
    ):
        return trial.filter(due_at__isnull=False).first()
    due.filter(fruitless_tries__gte=MOST_FRUITLESS_TRIES).update(due_at=None, decks=[])
    return None


def record(trial: Trial, more: Results) -> None:
    """If two servers played the same games, only the first to get here counts them."""
    total = trial.results + more
    Trial.objects.filter(pk=trial.pk, played=trial.played, due_at__isnull=False).update(
        played=total.played,
        wins=total.wins,
        draws=total.draws,
        winning_turns=total.winning_turns,
        cpu_seconds=total.cpu_seconds,
        fruitless_tries=0,
        due_at=None if total.is_final else timezone.now(),
        decks=[] if total.is_final else trial.decks,
    )


class Runner(Driver):
    def __init__(self) -> None:
        super().__init__()
        self.thinker = Thinker()

    def make_a_round(self) -> float | None:
        waiting = Trial.objects.filter(due_at__isnull=False).order_by("due_at")
        first = waiting.values_list("pk", "due_at").first()
        if first is None:
            self.thinker.stop()
            return None
        fingerprint, due_at = first
        if due_at and due_at > timezone.now():
            return LOOK_EVERY_SECONDS
        if trial := claim(fingerprint):
            self._play_a_slice(trial)
        return 0

    def _play_a_slice(self, trial: Trial) -> None:
        question = (trial.decks, range(trial.played, results.GAMES))
        try:
            more = self.thinker.ask(results.play_slice, question, catalogue_at(trial.revision))
        except ThinkerError:
            logger.warning("The process of a deck trial died; its games will be played again.")
            return
        record(trial, more)
        if self.thinker.process and hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.thinker.process.pid, NICENESS)


wake = Runner().wake
