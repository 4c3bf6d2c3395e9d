"""Pin Pon!'s computer players and hints. Nothing is hidden, so `strong` plays perfectly."""

from collections.abc import Sequence

from cards.phrases import Phrase
from companion.games.pinpon import rules
from companion.games.pinpon.game import CLEAR, ROLL
from companion.games.pinpon.solver import solver_for
from companion.games.protocol import Hint, View


def _cars_in_the_way(cleared: int) -> int:
    """The fewest cars that still have to be turned."""
    fewest = {rules.STATION: 0}
    for place in range(rules.ROAD_LENGTH + 1):
        before = min(fewest[place - step] for step in rules.STEPS if place - step in fewest)
        blocked = place < rules.ROAD_LENGTH and not rules.is_open(cleared, place)
        fewest[place] = before + blocked
    return fewest[rules.ROAD_LENGTH]


class SteadyBot:
    """Shortens the way ahead, and saves two-tone cars, which are easier to roll, for later."""

    def choose(self, view: View, actions: Sequence[str]) -> str:
        if ROLL in actions:
            return ROLL
        cars, cleared = rules.road_from(view["road"])

        def cost(action: str) -> tuple[int, bool, int]:
            place = CLEAR.index(action)
            behind = place < view["engine"]
            return _cars_in_the_way(rules.opened(cleared, place)), behind, len(cars[place])

        return min(actions, key=cost)


class StrongBot:
    def choose(self, view: View, actions: Sequence[str]) -> str:
        return advise(view).action


def advise(view: View) -> Hint:
    cars, cleared = rules.road_from(view["road"])
    solver = solver_for(tuple(view["faces"]), cars)
    place = solver.best_car(view["die"], cleared, view["fire"]) if view["choosing"] else None
    if place is None:
        return Hint(ROLL, Phrase("Roll the die."))
    after = rules.opened(cleared, place)
    if rules.reaches_house(after):
        return Hint(CLEAR[place], Phrase("It opens the road all the way to the house."))
    percent = whole_percent(solver.chance(after, view["fire"]))
    return Hint(
        CLEAR[place],
        Phrase("It gives the best chance of winning: %(percent)s in 100.", percent=percent),
    )


def whole_percent(chance: float) -> int:
    """Rounded, but never to 0 or 100 while either ending can still happen."""
    return min(max(round(100 * chance), 1), 99) if 0 < chance < 1 else round(100 * chance)
