"""What shared code needs to know of a game, so that it never asks which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cards.phrases import Phrase
from companion.games.chance import Chance, secret_seed
from companion.games.options import bad_option, one_of
from companion.games.protocol import BOT_LEVELS, Bot, Game, Hint, RandomBot, Record, View

if TYPE_CHECKING:
    from cards.definitions import Catalogue

MAX_SEED_BITS = 256


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """Give it module-level functions: it is pickled for the processes in which bots search."""

    name: str
    """In addresses and stored tables: at most 16 lower-case letters."""
    title: str
    icon: str
    """A Lucide icon, for the game's emblem."""
    tint: str = "night"
    """The emblem's colour: `night`, `yellow` or `red`."""

    seat_counts: Sequence[int]
    seats_by_mode: Mapping[str, int] = field(default_factory=dict)
    """Empty unless the `mode` option fixes the number of seats."""
    cooperative: bool = False
    rivals_may_tie: bool = False
    """Whether several winners are rivals who tied. Otherwise they are partners."""
    side_of: Callable[[int], int] = int
    """The side of a seat. By default each seat is a side of its own."""
    uses_cards: bool = False
    """Whether it is played with decks from the catalogue."""
    has_responses: bool = False
    """Whether a seat may act out of turn, and so may ask to be waited for every time."""

    options: Sequence[str]
    rules_version: int
    start: Callable[..., Game]
    """Takes a `Chance`, a catalogue or None, and the `options` by name."""
    load: Callable[[Record, "Catalogue | None"], Game]
    bot: Callable[[str, Chance, "Catalogue | None"], Bot]
    """The `steady` or the `strong` one."""
    hint: Callable[[View, Sequence[str], "Catalogue | None"], Hint]

    def new_bot(
        self, level: str, *, seed: int | None = None, catalogue: "Catalogue | None" = None
    ) -> Bot:
        # Forked, so that a bot given the game's own seed still knows nothing of the game's draws.
        chance = Chance(~seeded_chance(seed).seed).fork()
        if one_of("bot", level, BOT_LEVELS) == "random":
            return RandomBot(chance)
        return self.bot(level, chance, catalogue)


def seeded_chance(seed: object) -> Chance:
    if seed is None:
        return Chance(secret_seed())
    if type(seed) is not int or seed.bit_length() > MAX_SEED_BITS:
        raise bad_option(
            "seed",
            Phrase("The seed must be a whole number of at most %(bits)s bits.", bits=MAX_SEED_BITS),
        )
    return Chance(seed)
