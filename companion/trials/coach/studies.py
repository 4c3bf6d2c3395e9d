"""A review or a search for a swap, carried on a slice at a time from its stored record."""

import time
from collections.abc import Sequence
from dataclasses import asdict

from cards.definitions import Catalogue
from companion.games.protocol import Record
from companion.trials import results
from companion.trials.coach.games import Rivals
from companion.trials.coach.review import Review
from companion.trials.coach.search import SwapSearch
from decks.rules import Counts

Study = Review | SwapSearch
MAX_CPU_SECONDS = 400


def to_record(study: Study) -> Record:
    return {"kind": "review" if isinstance(study, Review) else "swap", **asdict(study)}


def from_record(record: Record) -> Study:
    return (Review if record["kind"] == "review" else SwapSearch).from_record(record)


def rivals_of(decks: Sequence[Counts], catalogue: Catalogue) -> Rivals:
    """The first deck is the coached one. The seed comes from the cards, as a trial's does."""
    return Rivals(decks[1:], catalogue, int(results.digest(decks)[:32], 16))


def study_slice(study: Study, decks: Sequence[Counts], catalogue: Catalogue) -> tuple[Study, float]:
    """The study after as many steps as fit in a slice of time, and the CPU seconds they took."""
    rivals, cpu_before = rivals_of(decks, catalogue), time.process_time()
    deadline = time.monotonic() + results.SLICE_SECONDS
    while study.progress < 1:
        study.step(decks[0], rivals)
        if time.monotonic() >= deadline:
            break
    return study, time.process_time() - cpu_before
