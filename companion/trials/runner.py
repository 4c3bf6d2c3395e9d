"""Plays the waiting trials outside any request, a slice of each in turn.

It has a thread and a lane of the pool to itself, so a live game never queues behind a trial. All
that it knows is in the database: any server carries on from any other.
"""

import logging
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from cards.catalogue import catalogue_at
from cards.web.background_loop import POLL_SECONDS, BackgroundLoop
from cards.web.process_pool import BACKGROUND, Job, JobError
from companion.trials import results
from companion.trials.models import Trial
from companion.trials.results import Results

logger = logging.getLogger(__name__)

# How long a server that dies in mid-slice holds a trial up.
LEASE = timedelta(seconds=10)
MAX_FAILED_TRIES = 5
SLICE = Job(results.play_slice, BACKGROUND, seconds=30)


def claim(fingerprint: str) -> Trial | None:
    """The trial, if it is due and no other server has just taken it."""
    now, trial = timezone.now(), Trial.objects.filter(pk=fingerprint)
    due = trial.filter(due_at__lte=now)
    if due.filter(fruitless_tries__lt=MAX_FAILED_TRIES).update(
        due_at=now + LEASE, fruitless_tries=F("fruitless_tries") + 1
    ):
        return trial.filter(due_at__isnull=False).first()
    due.filter(fruitless_tries__gte=MAX_FAILED_TRIES).update(due_at=None, decks=[])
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


def play_next_slice() -> float | None:
    """Returns the seconds until the next call, or None if no trial waits."""
    waiting = Trial.objects.filter(due_at__isnull=False).order_by("due_at")
    first = waiting.values_list("pk", "due_at").first()
    if first is None:
        return None
    fingerprint, due_at = first
    if due_at and due_at > timezone.now():
        return POLL_SECONDS
    if trial := claim(fingerprint):
        numbers = range(trial.played, results.GAMES)
        try:
            record(trial, SLICE.run(trial.decks, numbers, catalogue_at(trial.revision)))
        except JobError:
            logger.warning("The process of a deck trial died; its games will be played again.")
    return 0


wake = BackgroundLoop("trials", play_next_slice).wake
