"""These run with no database fixture, so a query would fail them."""

import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command


def simulate(capsys, arguments):
    call_command("simulate", "--workers", "1", *arguments.split())
    return capsys.readouterr()


@pytest.mark.parametrize(
    "game", ["poranduba", "poranduba --mode teams", "poranduba --mode solo", "pindua --players 3"]
)
def test_every_game_is_counted_once(capsys, game):
    report = json.loads(simulate(capsys, f"{game} --bots random,random --games 6 --json").out)
    assert sum(report["wins"]) + report["draws"] + report["losses"] == report["games"] == 6


def test_the_report_gives_intervals_and_the_bar_stays_on_stderr(capsys):
    printed = simulate(capsys, "pindua --games 10 --seed 1")
    assert "steady  won 10 of 10  100.0% (95% interval 72.2% to 100.0%)" in printed.out
    assert "0/10" in printed.err


def test_many_processes_give_the_same_result_as_one(capsys):
    arguments = "pinpon --games 40 --seed 3 --json"
    command = [sys.executable, "manage.py", "simulate", "--workers", "2", *arguments.split()]
    printed = subprocess.run(command, capture_output=True, text=True, check=True)
    assert printed.stdout == simulate(capsys, arguments).out


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("pindua --bots steady,genius", "random, steady, strong"),
        ("pindua --games 0", "games"),
        ("pindua --players 9", "players"),
        ("poranduba --mode duel", "solo"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, named):
    with pytest.raises(CommandError, match=named):
        simulate(capsys, arguments)
