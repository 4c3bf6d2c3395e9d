"""A program written against a release keeps working: nothing that one offered goes missing."""

import hashlib
import json
from itertools import takewhile

import pytest

from poranduba_site.environment import release
from tests.releases.interface import HERE, LISTS, public_names, python_names

RECORDS = sorted((HERE / "interfaces").glob("*.json"))
every_release = pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)

FIXTURE_DIGESTS = {
    "0.1.0/backup.jsonl.gz": "f70beedde9f5805c",
    "0.1.0/calls.json": "8873f3cb972ff0dd",
}


def still_takes(released, current):
    """Whether every call that fitted the `released` parameters fits the `current` ones."""

    def positional(parameters):
        leading = takewhile(lambda each: not each.startswith("*"), parameters)
        return [each.rstrip("=") for each in leading if each != "/"]

    needed = [each for each in current if each.isidentifier()]
    names = [each.rstrip("=") for each in current]
    return (
        positional(current)[: len(positional(released))] == positional(released)
        and all(each.rstrip("=") in names for each in released if each not in "*/")
        and all(each in released for each in needed)
    )


@pytest.mark.parametrize(
    ("current", "fits"),
    [
        ("deck turn= * seed=", True),
        ("deck= turn= more= * seed= other=", True),
        ("deck turn= seed=", True),
        ("cards turn= * seed=", False),
        ("deck turn * seed=", False),
        ("deck * turn= seed=", False),
        ("deck more= turn= * seed=", False),
        ("deck turn= * seed= needed", False),
        ("deck turn=", False),
    ],
)
def test_which_changes_of_parameters_break_a_caller(current, fits):
    assert still_takes(["deck", "turn=", "*", "seed="], current.split()) is fits


def test_this_release_has_its_record():
    assert release() in [record.stem for record in RECORDS]


@every_release
def test_python_names_keep_their_place_and_arguments(record):
    current = python_names()
    broken = {
        name: (taken, current.get(name))
        for name, taken in json.loads(record.read_text())["python"].items()
        if name not in current or not still_takes(taken.split(), current[name])
    }
    assert broken == {}


@every_release
@pytest.mark.parametrize("part", LISTS)
def test_routes_flags_and_api_fields_remain(db, record, part):
    assert set(json.loads(record.read_text())[part]) - set(LISTS[part]()) == set()


def test_the_manual_names_each_public_module():
    manual = (HERE.parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
    modules = {name.partition(":")[0] for name in public_names()}
    assert {module for module in modules if f"`{module}`" not in manual} == set()


@pytest.mark.parametrize("name", FIXTURE_DIGESTS)
def test_a_released_fixture_is_never_remade(name):
    assert hashlib.sha256((HERE / name).read_bytes()).hexdigest().startswith(FIXTURE_DIGESTS[name])
