"""The computer players and the hint, each working from a view alone."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from cards.definitions import Catalogue
from companion.games.chance import Chance
from companion.games.poranduba import hints, steady, strong
from companion.games.poranduba.outlook import outlook_for
from companion.games.poranduba.sampling import guess_hidden, visible_state
from companion.games.poranduba.view_types import PorandubaView
from companion.games.protocol import Hint, View


class SteadyBot:
    def __init__(self, chance: Chance, catalogue: Catalogue) -> None:
        self.chance = chance
        self.catalogue = catalogue

    def choose(self, view: View, actions: Sequence[str]) -> str:
        return steady.choose(visible_state(cast(PorandubaView, view), self.catalogue, self.chance))


class StrongBot(SteadyBot):
    def choose(self, view: View, actions: Sequence[str]) -> str:
        seen = cast(PorandubaView, view)
        known = visible_state(seen, self.catalogue, self.chance)
        guess = partial(guess_hidden, known, seen, self.catalogue, self.chance)
        return strong.choose(known, guess, outlook_for(self.catalogue))


def advise(view: View, actions: Sequence[str], catalogue: Catalogue) -> Hint:
    action = StrongBot(Chance(0), catalogue).choose(view, actions)
    known = visible_state(cast(PorandubaView, view), catalogue, Chance(0))
    return Hint(action, hints.reason(known, action))
