"""A small seeded sample of `benchmarks.soak_parsers`."""

import sys

import pytest

from tests.support.parser_fuzzing import MEMORY_BYTES, fuzz
from tests.support.parser_targets import targets

# Far above the soak run's cap, so that only a parser that hangs fails on a busy machine.
SECONDS = 30


def test_each_parser_reads_or_refuses_spoilt_input(db):
    for name, target in targets().items():
        outcome = fuzz(target.read, target.samples, range(20), SECONDS)
        assert outcome.faults == {}, name


def test_a_search_is_measured_as_it_unfolds(client):
    assert client.get("/api/v1/cards/", {"q": "\ufdfa" * 100}).json()["code"] == "query_too_long"


def spin(data):
    while data != b"good":
        pass


FAULTY = {"KeyError": {b"good": 1}.__getitem__, "OutOfTime": spin}
if sys.platform == "linux":
    FAULTY["MemoryError"] = lambda data: data == b"good" or bytes(2 * MEMORY_BYTES)


@pytest.mark.parametrize("fault", FAULTY)
def test_the_fuzzer_notices_a_crash_a_hang_and_greed(fault):
    seconds = 0.01 if fault == "OutOfTime" else SECONDS
    outcome = fuzz(FAULTY[fault], [b"good"], range(5), seconds)
    assert {place.split()[0] for place in outcome.faults} == {fault}
