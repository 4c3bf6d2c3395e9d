"""The side of the pool that runs in a child. It imports Django only for a job that translates."""

import multiprocessing
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from threading import Thread
from typing import Any

from cards.definitions import Catalogue
from cards.phrases import RefusalError

MEGABYTE = 1024 * 1024
_WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000
_is_a_child = False


def start(niceness: int) -> None:
    global _is_a_child
    _is_a_child = True
    # pebble's handler is Python code, which would wait for a decoder that never returns.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # NumPy would reserve memory for a thread on each core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    _lower_priority(niceness)
    Thread(target=_end_with_the_server, daemon=True).start()


def call(job: Callable[[], Any], seconds: float, megabytes: int) -> tuple[Any, int | None]:
    """The job's result or refusal, and the most megabytes that this child has held, if known."""
    with _processor_time_cap(seconds), _memory_cap(megabytes):
        try:
            result = job()
        except RefusalError as refusal:
            result = refusal
    return result, _status_megabytes("VmHWM")


def apply(function: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
    return function(*map(_reused, arguments), **{name: _reused(named[name]) for name in named})


def in_language(
    language: str,
    locale_paths: list[Path],
    function: Callable[..., Any],
    *arguments: Any,
    **named: Any,
) -> Any:
    """Sets up Django's translations alone: no apps, so no models."""
    import django
    from django.conf import settings
    from django.utils import translation

    if not settings.configured:
        settings.configure(LOCALE_PATHS=locale_paths)
        django.setup()
    with translation.override(language):
        return function(*arguments, **named)


@contextmanager
def step_limit(seconds: float) -> Iterator[None]:
    """Ends the child if this step takes longer. For a library's code, which we cannot interrupt."""
    if sys.platform != "win32" and _is_a_child:
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        if sys.platform != "win32" and _is_a_child:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def _reused(argument: Any) -> Any:
    """Each job brings a copy of its catalogue; the engine's caches are quickest with the first."""
    return _first_equal(argument) if isinstance(argument, Catalogue) else argument


@lru_cache(maxsize=8)
def _first_equal(catalogue: Catalogue) -> Catalogue:
    return catalogue


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(niceness)


def _end_with_the_server() -> None:
    """However the server ends, even by SIGKILL, and even in the middle of a job."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


@contextmanager
def _processor_time_cap(seconds: float) -> Iterator[None]:
    """Nobody handles SIGPROF, so it ends the child. A busy host does not use this time up."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def _memory_cap(megabytes: int) -> Iterator[None]:
    """On top of what the child holds already. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        cap = ((_status_megabytes("VmData") or 0) + megabytes) * MEGABYTE
        if soft == resource.RLIM_INFINITY or cap < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))
    try:
        yield
    finally:
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, before)


def _status_megabytes(name: str) -> int | None:
    try:
        found = re.search(rf"{name}:\s*(\d+) kB", Path("/proc/self/status").read_text())
    except OSError:
        return None
    return int(found[1]) // 1024 if found else None
