"""A cache for answers that the engine looks up at nearly every action."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


class Memo(dict[Key, Answer]):
    """Index it to get `work(key)`. It starts again when full.

    That is cheaper than `lru_cache`, which reorders its entries at every hit.
    """

    __slots__ = ("_most", "_work")

    def __init__(self, work: Callable[[Key], Answer], most: int) -> None:
        self._work, self._most = work, most

    def __missing__(self, key: Key) -> Answer:
        if len(self) >= self._most:
            self.clear()
        answer = self[key] = self._work(key)
        return answer
