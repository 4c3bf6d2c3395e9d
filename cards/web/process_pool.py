"""The pool of child processes in which all heavy work runs, so that none of it delays a tap.

    SEARCH = Job(choose, GAMES, seconds=30)
    action = SEARCH.run(view, catalogue)

A child imports only the module of the job's function, which should import no Django. Arguments,
results and exceptions are pickled. Jobs wait in lanes, so that a photo never holds up a bot.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

import pebble

from cards.phrases import Phrase, RefusalError
from cards.web import child_process
from cards.web.fair_queue import FairQueue

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MAX_WAITING = 400
MAX_WAITING_FOR_A_CLIENT = 120
IDLE_SECONDS = 60
# A child that has held this much is replaced, since a process seldom gives memory back.
LARGE_JOB_MEGABYTES = 200
# The clock also limits a job, for one that sleeps. Windows has no other limit.
CLOCK_SECONDS_A_PROCESSOR_SECOND = 3 if sys.platform == "win32" else 30
THE_SITE = "site"


class JobError(Exception):
    """The child ended before it answered. The next job gets a new one."""


class OutOfTimeError(JobError):
    pass


class OutOfMemoryError(JobError):
    pass


class StuckError(OutOfTimeError):
    """One step of the job passed its own `child_process.step_limit`."""


class Task(Future[Result]):
    """One call of a job, and in time its result."""

    def __init__(self, job: "Job[..., Result]", call: Callable[[], Result]) -> None:
        super().__init__()
        self.job = job
        self.call: Callable[[], Result] | None = call


class _Child:
    """One process, started at its first task. A pebble pool of one, so that it can be replaced."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: pebble.ProcessPool | None = None

    def run(self, task: Task[Any]) -> None:
        try:
            try:
                result, peak_megabytes = self._call(task)
            except BrokenProcessPool:  # It died while it was idle.
                self.stop()
                result, peak_megabytes = self._call(task)
        except BaseException as error:
            task.set_exception(_job_error(error))
            return self.stop()
        (task.set_exception if isinstance(result, RefusalError) else task.set_result)(result)
        if (peak_megabytes or task.job.megabytes) > LARGE_JOB_MEGABYTES:
            self.stop()
        return None

    def _call(self, task: Task[Any]) -> Any:
        pool = self._pool = self._pool or pebble.ProcessPool(
            max_workers=1,
            initializer=child_process.start,
            initargs=[self._niceness],
            # A fork would copy the server's memory, sockets and locks; Windows has none.
            context=multiprocessing.get_context("spawn"),
        )
        try:
            future = pool.schedule(
                child_process.call,
                args=[task.call, task.job.seconds, task.job.megabytes],
                timeout=task.job.seconds * CLOCK_SECONDS_A_PROCESSOR_SECOND,
            )
        except RuntimeError as error:
            raise BrokenProcessPool from error
        while not wait([future], timeout=0.2).done:
            if not pool.active and not future.done():  # pebble would never answer.
                raise BrokenProcessPool if self._pool is pool else JobError
        return future.result()

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()
            pool.join()


def _job_error(cause: BaseException) -> BaseException:
    if isinstance(cause, MemoryError):
        return OutOfMemoryError()
    if isinstance(cause, TimeoutError):
        return OutOfTimeError()
    if sys.platform != "win32" and isinstance(cause, pebble.ProcessExpired):
        by_signal = {signal.SIGPROF.value: OutOfTimeError, signal.SIGVTALRM.value: StuckError}
        return by_signal.get(-cause.exitcode, JobError)()
    return JobError() if isinstance(cause, BrokenProcessPool | pebble.ProcessExpired) else cause


class Lane:
    """A queue and up to `children` processes. A thread feeds each, and both end when idle."""

    def __init__(self, name: str, children: int, niceness: int = 10) -> None:
        self.name = name
        self.children = children
        self.niceness = niceness
        self._changed = threading.Condition()
        self._queue: FairQueue[Task[Any]] = FairQueue(MAX_WAITING, MAX_WAITING_FOR_A_CLIENT)
        self._running: list[_Child] = []
        self._idle = 0
        self._is_closed = False

    def add(self, client: str, task: Task[Any]) -> None:
        with self._changed:
            self._queue.add(client, task)
            self._changed.notify()
            if len(self._queue) > self._idle and len(self._running) < self.children:
                self._running.append(child := _Child(self.niceness))
                threading.Thread(
                    target=self._feed, args=[child], name=self.name, daemon=True
                ).start()
        task.add_done_callback(lambda _: self._discard(task))

    def ahead_of(self, task: Task[Any]) -> int:
        """How many tasks must end before this one starts."""
        with self._changed:
            waiting = self._queue.ahead_of(task)
        return 0 if waiting is None else waiting + 1

    def _discard(self, task: Task[Any]) -> None:
        with self._changed:
            self._queue.discard(task)
        task.call = None  # A result may be kept for long, but the photo that it came from is not.

    def _feed(self, child: _Child) -> None:
        while task := self._next_task(child):
            if task.set_running_or_notify_cancel():
                child.run(task)
            del task  # Or its photo and its result would stay in memory while we wait.
        child.stop()

    def _next_task(self, child: _Child) -> Task[Any] | None:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(lambda: len(self._queue), IDLE_SECONDS)
            self._idle -= 1
            if self._queue and not self._is_closed:
                return self._queue.pop()
            self._running.remove(child)
            return None

    def close(self) -> None:
        """Ends the children, and starts no other."""
        with self._changed:
            self._is_closed = True
            children = list(self._running)
        for child in children:
            child.stop()


SEARCHES_AT_ONCE = min(4, max(1, (os.cpu_count() or 1) - 1))
# Bots take at most `SEARCHES_AT_ONCE` children, which leaves one for hints.
GAMES = Lane("games", children=SEARCHES_AT_ONCE + 1)
BACKGROUND = Lane("background", children=1, niceness=19)
# One child each, which bounds the memory: a photo takes up to 450 MB while it is read.
PHOTOS = Lane("photos", children=1)
DRAWINGS = Lane("drawings", children=1)
# For jobs of a few hundredths of a second, such as camera frames and repairs.
QUICK = Lane("quick", children=SEARCHES_AT_ONCE)
PASSWORDS = Lane("passwords", children=SEARCHES_AT_ONCE)
LANES = (GAMES, BACKGROUND, PHOTOS, DRAWINGS, QUICK, PASSWORDS)


def close() -> None:
    for lane in LANES:
        lane.close()


@dataclass(frozen=True)
class Job(Generic[Arguments, Result]):
    """A function, and the processor time and extra memory that one call of it may take."""

    function: Callable[Arguments, Result]
    lane: Lane
    seconds: float
    megabytes: int = LARGE_JOB_MEGABYTES
    translates: bool = False
    """Whether it calls `gettext`. `heavy_work` then runs it in the reader's language."""
    when_stuck: Phrase | None = None
    """What to tell the visitor after a `StuckError`."""

    def run(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        """Blocks. Raises what the function raises, or `JobError`."""
        return self.submit(THE_SITE, *arguments, **named).result()

    def submit(
        self, client: str, /, *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Task[Result]:
        """The lane serves its clients in turn. Raises `QueueFullError`."""
        call = partial(child_process.apply, self.function, *arguments, **named)
        self.lane.add(client, task := Task(self, call))
        return task
