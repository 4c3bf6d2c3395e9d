import pytest

from companion.trials import results, runner
from companion.trials.coach import review, search
from companion.trials.coach.studies import study_slice
from companion.trials.models import Trial


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    monkeypatch.setattr(results, "GAMES", 6)
    monkeypatch.setattr(review, "GAMES_A_RIVAL", 2)
    monkeypatch.setattr(search, "SURVEY_GAMES", 4)
    monkeypatch.setattr(search, "ROUND_ENDS", (1, 2))
    monkeypatch.setattr(search, "CONFIRMING_DEALS", 2)


def play_some(trial, games):
    numbers = range(trial.played, min(trial.played + games, results.GAMES))
    return results.play_slice(trial.decks, numbers, trial.catalogue)


def finish_trials():
    """What the runner does, in this process."""
    while waiting := Trial.objects.filter(due_at__isnull=False).first():
        trial = runner.claim(waiting.pk)
        if study := trial.study_so_far:
            runner.record_study(trial, *study_slice(study, trial.decks, trial.catalogue))
        else:
            runner.record(trial, play_some(trial, results.GAMES))
