"""Feeds each of our parsers spoilt input under a time and memory cap. It may only refuse."""

import resource
import signal
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from cards.phrases import RefusalError
from tests.support.spoiling import spoil_bytes, spoil_json

CPU_SECONDS = 2.0
MEMORY_BYTES = 256 * 1024 * 1024
_MEMORY_IN_USE = Path("/proc/self/statm")


class OutOfTime(BaseException):
    """Not an `Exception`, so that no parser can catch it."""


@dataclass
class Outcome:
    read: int = 0
    refused: int = 0
    slowest: float = 0.0
    faults: dict[str, str] = field(default_factory=dict)
    """One example for each line of code that failed."""


@contextmanager
def capped(seconds: float) -> Iterator[None]:
    def interrupt(*_: object) -> None:
        raise OutOfTime

    handler = signal.signal(signal.SIGPROF, interrupt)
    memory = resource.getrlimit(resource.RLIMIT_AS)
    if _MEMORY_IN_USE.exists():  # Only Linux enforces this limit.
        in_use = int(_MEMORY_IN_USE.read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MEMORY_BYTES, memory[1]))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        resource.setrlimit(resource.RLIMIT_AS, memory)
        signal.signal(signal.SIGPROF, handler)


def spoilt(samples: Sequence[bytes], seed: int) -> bytes:
    chance = Random(seed)
    sample = chance.choice(samples)
    keeps_json = sample.startswith((b"{", b"[")) and chance.random() < 0.8
    return (spoil_json if keeps_json else spoil_bytes)(sample, chance)


def fuzz(
    read: Callable[[bytes], object],
    samples: Sequence[bytes],
    seeds: range,
    seconds: float = CPU_SECONDS,
) -> Outcome:
    for sample in samples:
        read(sample)
    outcome = Outcome()
    for seed in seeds:
        data, started = spoilt(samples, seed), time.thread_time()
        try:
            with capped(seconds):
                try:
                    read(data)
                    outcome.read += 1
                except RefusalError as refusal:
                    str(refusal).encode()  # Its reason must be fit to send.
                    outcome.refused += 1
        except (Exception, OutOfTime) as fault:
            frame = traceback.extract_tb(fault.__traceback__)[
                -2 if type(fault) is OutOfTime else -1
            ]
            place = f"{type(fault).__name__} at {frame.filename}:{frame.lineno}"
            outcome.faults.setdefault(place, f"seed {seed}: {ascii(str(fault))[:200]}")
        outcome.slowest = max(outcome.slowest, time.thread_time() - started)
    return outcome
