import pytest

from cards.catalogue import catalogue_at
from companion.trials import results, runner
from companion.trials.models import Trial


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    monkeypatch.setattr(results, "GAMES", 6)


def play_some(trial, games):
    numbers = range(trial.played, min(trial.played + games, results.GAMES))
    return results.play_slice(trial.decks, numbers, catalogue_at(trial.revision))


def finish_trials():
    """What the runner does, in this process."""
    while waiting := Trial.objects.filter(due_at__isnull=False).first():
        trial = runner.claim(waiting.pk)
        runner.record(trial, play_some(trial, results.GAMES))
