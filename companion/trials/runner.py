"""Plays the waiting trials outside any request, a slice of each in turn.

It has a thread and a lane of the pool to itself, so a live game never queues behind a trial. All
that it knows is in the database: any server carries on from any other.
"""

import logging
from dataclasses import fields
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from cards.web.background_loop import BackgroundLoop, seconds_until
from cards.web.process_pool import BACKGROUND, Job, JobError
from companion.trials import results
from companion.trials.coach import studies
from companion.trials.coach.studies import Study
from companion.trials.models import Trial
from companion.trials.results import Results

logger = logging.getLogger(__name__)

# How long a server that dies in mid-slice holds a trial up.
LEASE = timedelta(seconds=10)
MAX_FAILED_TRIES = 5
SLICE = Job(results.play_slice, BACKGROUND, seconds=30)
STUDY_SLICE = Job(studies.study_slice, BACKGROUND, seconds=30)
_ENDED: dict[str, object] = {"due_at": None, "decks": [], "own_values": {}}


def claim(fingerprint: str) -> Trial | None:
    """The trial, if it is due and no other server has just taken it."""
    now, trial = timezone.now(), Trial.objects.filter(pk=fingerprint)
    due = trial.filter(due_at__lte=now)
    if due.filter(fruitless_tries__lt=MAX_FAILED_TRIES).update(
        due_at=now + LEASE, fruitless_tries=F("fruitless_tries") + 1
    ):
        return trial.filter(due_at__isnull=False).first()
    due.filter(fruitless_tries__gte=MAX_FAILED_TRIES).update(**_ENDED)
    return None


def record(trial: Trial, more: Results) -> None:
    total = trial.results + more
    _store(trial, **{field.name: getattr(total, field.name) for field in fields(total)})


def record_study(trial: Trial, study: Study, cpu_seconds: float) -> None:
    spent = trial.cpu_seconds + cpu_seconds
    _store(trial, study=studies.to_record(study), played=study.played, cpu_seconds=spent)


def _store(trial: Trial, **progress: object) -> None:
    """If two servers played the same games, only the first to get here counts them."""
    after = _ENDED if Trial(**progress).is_final else {"due_at": timezone.now()}
    unchanged = Trial.objects.filter(pk=trial.pk, played=trial.played, due_at__isnull=False)
    unchanged.update(fruitless_tries=0, **progress, **after)


def _play_slice(trial: Trial) -> None:
    if study := trial.study_so_far:
        record_study(trial, *STUDY_SLICE.run(study, trial.decks, trial.catalogue))
    else:
        record(trial, SLICE.run(trial.decks, range(trial.played, results.GAMES), trial.catalogue))


def play_next_slice() -> float | None:
    """Returns the seconds until the next call, or None if no trial waits."""
    waiting = Trial.objects.filter(due_at__isnull=False).order_by("due_at")
    first = waiting.values_list("pk", "due_at").first()
    if first is None:
        return None
    fingerprint, due_at = first
    if due_at and due_at > timezone.now():
        return seconds_until(due_at, waiting, LEASE)
    if trial := claim(fingerprint):
        try:
            _play_slice(trial)
        except JobError:
            logger.warning("The process of a deck trial died; its games will be played again.")
    return 0


wake = BackgroundLoop("trials", play_next_slice).wake
