"""The exact chance of winning Pin Pon! with best play, and the best car to turn.

There are only 4,096 roads and six sizes of fire, so every position is worked out: nothing is
sampled. Cars behind the engine count too, since a colour with no car left is rolled again.
"""

from collections import Counter
from functools import lru_cache

from companion.games.pinpon import rules

# A road's chances, one for each size of fire from the first to the last that is not yet a loss.
Chances = tuple[float, ...]

_FIRES = rules.LOSING_FIRE - rules.FIRST_FIRE
_CERTAIN: Chances = (1.0,) * _FIRES


class Solver:
    def __init__(self, die: rules.Die, cars: rules.Cars) -> None:
        self._cars = cars
        self._flames = die.count(rules.FLAME)
        self._faces = [
            (sides, rules.cars_to_turn(face, cars, 0))
            for face, sides in Counter(die).items()
            if face != rules.FLAME
        ]
        self._solved: dict[int, Chances] = {}

    def chance(self, cleared: int, fire: int) -> float:
        """The chance of winning just before a roll."""
        if fire >= rules.LOSING_FIRE:
            return 0.0
        return self._chances(cleared)[fire - rules.FIRST_FIRE]

    def chance_by_car(self, face: str, cleared: int, fire: int) -> dict[int, float]:
        """The chance of winning after turning each car that a face allows."""
        return {
            place: self.chance(rules.opened(cleared, place), fire)
            for place in rules.cars_to_turn(face, self._cars, cleared)
        }

    def best_car(self, face: str, cleared: int, fire: int) -> int | None:
        """Among equally good cars, the one that takes the engine farthest."""
        chances = self.chance_by_car(face, cleared, fire)

        def merit(place: int) -> tuple[float, int]:
            return round(chances[place], 12), rules.engine_place(rules.opened(cleared, place))

        return max(chances, key=merit, default=None)

    def _chances(self, cleared: int) -> Chances:
        if cleared not in self._solved:
            won = rules.reaches_house(cleared)
            self._solved[cleared] = _CERTAIN if won else self._solve(cleared)
        return self._solved[cleared]

    def _solve(self, cleared: int) -> Chances:
        after = {
            place: self._chances(rules.opened(cleared, place))
            for place in range(rules.ROAD_LENGTH)
            if not rules.is_open(cleared, place)
        }
        sides_that_count = self._flames
        by_turning = [0.0] * _FIRES
        for sides, places in self._faces:
            if choices := [after[place] for place in places if place in after]:
                sides_that_count += sides
                for index, chances in enumerate(zip(*choices, strict=True)):
                    by_turning[index] += sides * max(chances)
        # A flame leads to the same road with a bigger fire, so work back from the biggest.
        backwards = [0.0]
        for turning in reversed(by_turning):
            backwards.append((turning + self._flames * backwards[-1]) / sides_that_count)
        return tuple(backwards[:0:-1])


@lru_cache(maxsize=8)
def solver_for(die: rules.Die, cars: rules.Cars) -> Solver:
    """A game keeps its die and road, so its later positions are already worked out."""
    return Solver(die, cars)
