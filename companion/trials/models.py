from collections import Counter
from enum import StrEnum

from django.db import models
from django.utils import timezone

from companion.trials.results import Results


class Status(StrEnum):
    NOT_STARTED = "not_started"
    RUNNING = "running"
    FINISHED = "finished"
    FAILED = "failed"


class Trial(models.Model):
    """Both the job and its cached result. It names no deck, and holds cards only while it runs."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    decks = models.JSONField(default=list)
    revision = models.PositiveIntegerField()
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
    def status(self) -> Status:
        if self._state.adding:
            return Status.NOT_STARTED
        if self.due_at:
            return Status.RUNNING
        return Status.FINISHED if self.results.is_final else Status.FAILED
