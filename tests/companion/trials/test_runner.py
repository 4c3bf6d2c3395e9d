import os
from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from cards.catalogue import current_catalogue
from companion.trials import results, runner
from companion.trials.models import Status, Trial
from decks.starter import starter_deck
from tests.companion.trials.conftest import finish_trials, play_some


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(results, "SLICE_SECONDS", 600)


def queue(name="a"):
    revision = current_catalogue().revision
    return Trial.objects.create(
        pk=name, decks=[starter_deck()], revision=revision, due_at=timezone.now()
    )


def let_the_lease_run_out():
    Trial.objects.filter(due_at__isnull=False).update(due_at=timezone.now())


def figures(name):
    return replace(Trial.objects.get(pk=name).results, cpu_seconds=0)


def test_a_trial_cut_short_by_a_restart_ends_as_one_that_was_not(db):
    queue("whole"), queue("cut")
    trial = runner.claim("cut")
    runner.record(trial, play_some(trial, 2))
    assert runner.claim("cut").played == 2  # and this server dies
    assert runner.claim("cut") is None
    let_the_lease_run_out()
    finish_trials()
    assert figures("cut") == figures("whole")
    assert figures("cut").played == 6


def test_a_trial_goes_on_when_the_clock_goes_back(db, monkeypatch):
    queue()
    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    assert runner.play_next_slice() == 0
    assert runner.claim("a")


def test_games_that_two_servers_played_count_once(db):
    queue()
    slow = runner.claim("a")
    let_the_lease_run_out()
    quick = runner.claim("a")
    runner.record(quick, play_some(quick, 3))
    runner.record(slow, play_some(slow, 2))
    assert figures("a").played == 3


def test_a_trial_that_keeps_failing_is_given_up_and_keeps_no_cards(db):
    queue()
    for _ in range(runner.MAX_FAILED_TRIES):
        assert runner.claim("a")
        let_the_lease_run_out()
    assert runner.claim("a") is None
    trial = Trial.objects.get()
    assert (trial.status, trial.decks) == (Status.FAILED, [])


def test_games_are_played_in_a_process_of_the_lowest_priority_until_the_queue_is_empty(db):
    queue()
    assert runner.play_next_slice() == 0
    assert replace(runner.SLICE, function=os.nice).run(0) == 19
    assert Trial.objects.get().played > 0
    finish_trials()
    assert runner.play_next_slice() is None
