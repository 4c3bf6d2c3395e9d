"""Pindua: turn and swap five suns until they match a card."""

from collections.abc import Sequence

from companion.games.chance import Chance
from companion.games.options import one_of, whole_number
from companion.games.pindua import rules
from companion.games.pindua.bots import SteadyBot, StrongBot, advise
from companion.games.pindua.game import Pindua
from companion.games.pindua.loading import read_game
from companion.games.protocol import Bot, Hint, Record, View
from companion.games.spec import GameSpec

OPTIONS = ("players", "first_seat", "match_to", "mode")


def start(
    chance: Chance,
    catalogue: object,
    players: object = rules.MIN_PLAYERS,
    first_seat: object = 0,
    match_to: object = None,
    mode: object = "standard",
) -> Pindua:
    one_of("mode", mode, ("standard",))
    seats = whole_number("players", players, rules.MIN_PLAYERS, rules.MAX_PLAYERS)
    game = Pindua(
        players=seats,
        chance=chance,
        to_act=whole_number("first_seat", first_seat, 0, seats - 1),
        scores=[0] * seats,
        match_to=checked_match_to(match_to),
    )
    game.deal()
    return game


def checked_match_to(value: object) -> int | None:
    return None if value is None else whole_number("match_to", value, 1, rules.LONGEST_MATCH)


def load(record: Record, catalogue: object) -> Pindua:
    return read_game(record)


def bot(level: str, chance: Chance, catalogue: object) -> Bot:
    return StrongBot(chance) if level == "strong" else SteadyBot(chance)


def hint(view: View, actions: Sequence[str], catalogue: object) -> Hint:
    return advise(view, actions)


SPEC = GameSpec(
    name="pindua",
    title="Pindua",
    icon="sun",
    tint="yellow",
    seat_counts=range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1),
    rivals_may_tie=True,
    options=OPTIONS,
    rules_version=Pindua.rules_version,
    start=start,
    load=load,
    bot=bot,
    hint=hint,
)
