"""A bounded queue that serves its clients round-robin. The caller does the locking."""

from collections import deque
from typing import Generic, TypeVar

Item = TypeVar("Item")


class QueueFullError(Exception):
    """`limit` is the one that was reached: the client's, or the whole queue's."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.limit = limit


class FairQueue(Generic[Item]):
    """If A adds 40 items and then B adds one, they leave in the order A, B, A, A…"""

    def __init__(self, max_length: int, max_for_a_client: int) -> None:
        self._max_length = max_length
        self._max_for_a_client = max_for_a_client
        self._lines: dict[str, deque[Item]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def add(self, client: str, item: Item) -> None:
        if len(self._lines.get(client, ())) >= self._max_for_a_client:
            raise QueueFullError(self._max_for_a_client)
        if len(self) >= self._max_length:
            raise QueueFullError(self._max_length)
        self._lines.setdefault(client, deque()).append(item)

    def pop(self) -> Item:
        client = next(iter(self._lines))
        line = self._lines.pop(client)
        if len(line) > 1:
            self._lines[client] = line  # Behind every other client.
        return line.popleft()

    def discard(self, item: Item) -> None:
        for client, line in self._lines.items():
            if item in line:
                line.remove(item)
                if not line:
                    del self._lines[client]
                return

    def ahead_of(self, item: Item) -> int | None:
        """How many items leave before this one, if no other client arrives."""
        lines = list(self._lines.values())
        for place, line in enumerate(lines):
            if item in line:
                rounds = line.index(item)
                return sum(min(len(other), rounds + (at < place)) for at, other in enumerate(lines))
        return None
