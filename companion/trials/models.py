from collections import Counter
from enum import StrEnum

from django.db import models
from django.utils import timezone

from cards.catalogue import catalogue_at
from cards.definitions import Catalogue
from companion.trials.coach import studies
from companion.trials.coach.studies import Study
from companion.trials.results import Results


class Status(StrEnum):
    NOT_STARTED = "not_started"
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"


class Trial(models.Model):
    """Both the job and its cached result. It names no deck, and holds lists only while it runs."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    decks = models.JSONField(default=list)
    revision = models.PositiveIntegerField()
    own_values = models.JSONField(default=dict)
    # The coach's work so far; null for a plain run of games.
    study = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    # When a server may next take it up; null once it is over.
    due_at = models.DateTimeField(null=True, db_index=True)
    fruitless_tries = models.PositiveSmallIntegerField(default=0)

    played = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    winning_turns = models.JSONField(default=dict)
    cpu_seconds = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.fingerprint

    @property
    def results(self) -> Results:
        turns = Counter({int(turn): wins for turn, wins in self.winning_turns.items()})
        return Results(self.played, self.wins, self.draws, turns, self.cpu_seconds)

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_at(self.revision, self.own_values)

    @property
    def study_so_far(self) -> Study | None:
        return studies.from_record(self.study) if self.study else None

    @property
    def is_final(self) -> bool:
        if study := self.study_so_far:
            return study.progress >= 1 or self.cpu_seconds >= studies.MAX_CPU_SECONDS
        return self.results.is_final

    @property
    def status(self) -> Status:
        if self._state.adding:
            return Status.NOT_STARTED
        if self.due_at:
            return Status.RUNNING
        return Status.FINISHED if self.is_final else Status.FAILED
