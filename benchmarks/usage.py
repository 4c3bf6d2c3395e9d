"""Processor time and memory of a server with all its children, read from Linux's /proc."""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Self

from tests.support.server import Server


def _statistics(group: int) -> Iterator[list[str]]:
    """The fields of /proc/PID/stat from the third on, for each process of the server's group."""
    for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        with suppress(OSError):
            if os.getpgid(int(pid)) == group:
                yield Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def processor_seconds(server: Server) -> float:
    ticks = sum(int(field) for each in _statistics(server.process.pid) for field in each[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(server: Server) -> float:
    """Resident memory. A library that two processes share is counted twice."""
    pages = sum(int(each[21]) for each in _statistics(server.process.pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


class PeakMemory:
    """Looks 20 times a second, and kills the server if it passes `cap`."""

    def __init__(self, server: Server, cap: float = 2000) -> None:
        self.megabytes = 0.0
        self._server, self._cap = server, cap
        self._over = threading.Event()
        self._watcher = threading.Thread(target=self._watch)

    def __enter__(self) -> Self:
        self._watcher.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._over.set()
        self._watcher.join()

    def _watch(self) -> None:
        while True:
            self.megabytes = max(self.megabytes, megabytes(self._server))
            if self.megabytes > self._cap:
                self._server.kill()
            if self._over.wait(0.05):
                return
