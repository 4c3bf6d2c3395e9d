"""How a view has a job of the process pool done, without holding a thread while it waits.

    codes = result_of(request, READ_PHOTO, request.FILES["image"])

If the result is not ready, `result_of` raises `Deferred`. The server then waits on its event loop
and runs the whole request again, and this time the call returns. So call it before any write.
Under another server, or the test client, it simply blocks.
"""

import hashlib
import io
import pickle
import tempfile
import threading
from collections import OrderedDict
from concurrent.futures import wait
from dataclasses import dataclass, field, replace
from functools import partial
from time import monotonic
from typing import IO, Any, ParamSpec, TypeVar

from django.conf import settings
from django.core.files import File
from django.utils.translation import get_language

from cards.phrases import Phrase, RefusalError
from cards.web import child_process
from cards.web.fair_queue import QueueFullError
from cards.web.limits import subscriber_at
from cards.web.process_pool import (
    Job,
    JobError,
    OutOfMemoryError,
    OutOfTimeError,
    StuckError,
    Task,
)
from cards.web.waiting import waiting_of

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MAX_KEPT_BYTES = 48 * 1024 * 1024
KEPT_SECONDS = 1800
RETRY_SECONDS = 30
_OVERHEAD_BYTES = 4096
_MAX_ARGUMENT_BYTES = 64 * 1024
# Arguments that differ at each run would otherwise defer a request for ever.
_MAX_RUNS = 20
_LASTING = (type(None), RefusalError, OutOfTimeError, OutOfMemoryError)


class Deferred(BaseException):
    """Not an `Exception`, so that it passes through Django's error handling to the server."""

    def __init__(self, work: "Work") -> None:
        self.work = work


@dataclass(eq=False)
class Work:
    """A task, shared by all the requests that asked for the same thing."""

    task: Task[Any]
    waiters: int = 0
    size: int = 0
    used_at: float = field(default_factory=monotonic)

    def leave(self) -> None:
        """The last waiter to leave takes the task out of the queue."""
        with _lock:
            self.waiters -= 1
            if not self.waiters:
                self.task.cancel()


_lock = threading.RLock()
_works: OrderedDict[bytes, Work] = OrderedDict()


def result_of(
    request: Any,
    job: Job[Arguments, Result],
    /,
    *arguments: Arguments.args,
    **named: Arguments.kwargs,
) -> Result:
    """Equal calls share one result, so do not change it. Raises `RefusalError` past a limit."""
    waiting = waiting_of(request)
    if job.translates:
        in_language = (get_language() or "en", settings.LOCALE_PATHS, job.function)
        job = replace(job, function=partial(child_process.in_language, *in_language))
    key = _digest(job.function, arguments, named)
    work = waiting.works.get(key)
    if work is None:
        client = subscriber_at(request.META.get("REMOTE_ADDR", ""))
        work = waiting.works[key] = _joined(key, client, job, arguments, named)
        if waiting.can_defer and not work.task.done() and len(waiting.works) <= _MAX_RUNS:
            request.close()  # Its uploads are read again on the next run.
            raise Deferred(work)
        wait([work.task])
        work.leave()
    result: Result = _outcome(work.task)
    return result


def forget_results() -> None:
    with _lock:
        _works.clear()


def too_busy(limit: int) -> RefusalError:
    reason = Phrase(
        "The queue is full: %(limit)s requests like this one are waiting. Try again in a minute.",
        limit=limit,
    )
    return RefusalError("queue_full", reason, status=429, retry_after=RETRY_SECONDS)


def _joined(
    key: bytes, client: str, job: Job[..., Any], arguments: tuple[Any, ...], named: dict[str, Any]
) -> Work:
    arguments = tuple(map(_lasting, arguments))
    named = {name: _lasting(value) for name, value in named.items()}
    with _lock:
        _evict()
        if key not in _works:
            try:
                _works[key] = Work(job.submit(client, *arguments, **named))
            except QueueFullError as full:
                raise too_busy(full.limit) from full
        work = _works[key]
        work.waiters += 1
        work.used_at = monotonic()
        _works.move_to_end(key)
        if work.waiters == 1 and not work.size:
            work.task.add_done_callback(partial(_keep_or_drop, key))
        return work


def _keep_or_drop(key: bytes, task: Task[Any]) -> None:
    """A refusal is kept too, so that a costly input sent again costs nothing."""
    with _lock:
        work = _works.get(key)
        if work is None or work.task is not task:
            return
        if task.cancelled() or not isinstance(task.exception(), _LASTING):
            del _works[key]
            return
        result = None if task.exception() else task.result()
        size = len(result if isinstance(result, bytes) else pickle.dumps(result))
        work.size, work.used_at = size + _OVERHEAD_BYTES, monotonic()
        _evict()


def _evict() -> None:
    """Least recently used first. A request that is waiting holds its own reference."""
    size = sum(work.size for work in _works.values())
    for key, work in list(_works.items()):
        if work.size and (size > MAX_KEPT_BYTES or monotonic() - work.used_at > KEPT_SECONDS):
            size -= _works.pop(key).size


def _outcome(task: Task[Any]) -> Any:
    error, job = task.exception(), task.job
    if isinstance(error, RefusalError):  # A copy, or each raise would lengthen the kept traceback.
        raise RefusalError(error.code, error.reason, status=error.status, **error.details)
    if isinstance(error, StuckError) and job.when_stuck:
        raise RefusalError("too_costly", job.when_stuck, status=413)
    if isinstance(error, OutOfTimeError):
        reason = Phrase(
            "That takes over %(limit)s seconds of work, which is our limit. Try a smaller one.",
            limit=job.seconds,
        )
        raise RefusalError("too_costly", reason, status=413)
    if isinstance(error, OutOfMemoryError):
        reason = Phrase(
            "That takes more than %(limit)s MB of memory, which is our limit. Try a smaller one.",
            limit=job.megabytes,
        )
        raise RefusalError("too_costly", reason, status=413)
    if isinstance(error, JobError):
        reason = Phrase("We could not finish that. Try again, or try a smaller one.")
        raise RefusalError("job_failed", reason, status=429, retry_after=RETRY_SECONDS)
    return task.result()


def _is_file(value: object) -> bool:
    return isinstance(value, File | io.IOBase)


def _lasting(value: Any) -> Any:
    if isinstance(value, bytes) and len(value) > _MAX_ARGUMENT_BYTES:
        return _OnDisk(io.BytesIO(value), bytes)
    return _OnDisk(value, io.BytesIO) if _is_file(value) else value


class _OnDisk:
    """A copy that outlives its request and waits on disk. The child receives a `kind`."""

    def __init__(self, file: IO[bytes], kind: type[bytes | io.BytesIO]) -> None:
        self._kind = kind
        self._copy = tempfile.TemporaryFile()  # noqa: SIM115
        self._copy.writelines(File(file).chunks())

    def __reduce__(self) -> tuple[Any, ...]:
        self._copy.seek(0)
        return self._kind, (self._copy.read(),)

    def __del__(self) -> None:
        self._copy.close()


class _DigestPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if not _is_file(value):
            return NotImplemented
        digest = hashlib.sha256()
        for chunk in File(value).chunks():
            digest.update(chunk)
        return bytes, (digest.digest(),)


def _digest(*parts: Any) -> bytes:
    pickler = _DigestPickler(pickled := io.BytesIO())
    pickler.fast = True  # No back references, which would tell equal objects from identical ones.
    pickler.dump(parts)
    return hashlib.sha256(pickled.getbuffer()).digest()
