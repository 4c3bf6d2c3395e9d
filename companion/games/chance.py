"""Randomness that is plain data: a seed and a count of the draws made so far."""

import secrets
from collections.abc import Sequence
from hashlib import shake_128
from itertools import count
from operator import mod
from struct import unpack
from typing import Any, TypeVar

T = TypeVar("T")

SEED_BITS = 128


def secret_seed() -> int:
    return secrets.randbits(SEED_BITS)


class Chance:
    """Draw number `counter` is SHAKE-128 of the seed and that number.

    The hash is a fixed standard, so a seed replays alike on every Python, and what a player has
    seen tells nothing of the next draw unless the seed itself can be guessed.
    """

    __slots__ = ("counter", "seed")

    def __init__(self, seed: int, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter

    def _draw(self, size: int) -> bytes:
        self.counter += 1
        return shake_128(b"%x:%x" % (self.seed, self.counter)).digest(size)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1; 128 bits make the remainder's bias negligible."""
        return int.from_bytes(self._draw(16), "big") % limit

    def coin(self) -> bool:
        return self._draw(1)[0] >= 128

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        """Fisher-Yates in place, as a single draw."""
        size = len(items)
        numbers = unpack(f">{size}Q", self._draw(8 * size))
        for last, other in enumerate(map(mod, numbers, count(1))):
            items[last], items[other] = items[other], items[last]

    def fork(self) -> "Chance":
        """An independent generator, from which this one cannot be worked out."""
        return Chance(int.from_bytes(self._draw(SEED_BITS // 8), "big"))

    def copy(self) -> "Chance":
        return Chance(self.seed, self.counter)

    def to_record(self) -> dict[str, Any]:
        # As text, because most JSON readers round a number of this size.
        return {"seed": str(self.seed), "counter": self.counter}

    @classmethod
    def from_record(cls, record: Any) -> "Chance":
        seed, counter = record["seed"], record["counter"]
        if type(seed) is not str or type(counter) is not int or counter < 0:
            raise ValueError("chance")
        return cls(int(seed), counter)
