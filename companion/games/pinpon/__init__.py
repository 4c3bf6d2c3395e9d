"""Pin Pon!: clear the road for the fire engine together, before the fire spreads."""

from collections.abc import Sequence

from companion.games.chance import Chance
from companion.games.options import one_of, whole_number
from companion.games.pinpon import rules
from companion.games.pinpon.bots import SteadyBot, StrongBot, advise
from companion.games.pinpon.box import DEFAULT_CARS, DEFAULT_DIE, checked_box
from companion.games.pinpon.game import PinPon
from companion.games.protocol import Bot, Hint, Record, View
from companion.games.spec import GameSpec

OPTIONS = ("players", "first_seat", "die", "cars", "mode")


def start(
    chance: Chance,
    catalogue: object,
    players: object = 2,
    first_seat: object = 0,
    die: object = DEFAULT_DIE,
    cars: object = DEFAULT_CARS,
    mode: object = "standard",
) -> PinPon:
    one_of("mode", mode, ("standard",))
    seats = whole_number("players", players, rules.MIN_PLAYERS, rules.MAX_PLAYERS)
    first = whole_number("first_seat", first_seat, 0, seats - 1)
    faces, boxed_cars = checked_box(die, cars)
    road = list(boxed_cars)
    chance.shuffle(road)
    return PinPon(players=seats, chance=chance, to_act=first, faces=faces, cars=tuple(road))


def load(record: Record, catalogue: object) -> PinPon:
    return PinPon.from_record(record)


def bot(level: str, chance: Chance, catalogue: object) -> Bot:
    return StrongBot() if level == "strong" else SteadyBot()


def hint(view: View, actions: Sequence[str], catalogue: object) -> Hint:
    return advise(view)


SPEC = GameSpec(
    name="pinpon",
    title="Pin Pon!",
    icon="siren",
    tint="red",
    seat_counts=range(rules.MIN_PLAYERS, rules.MAX_PLAYERS + 1),
    cooperative=True,
    options=OPTIONS,
    rules_version=PinPon.rules_version,
    start=start,
    load=load,
    bot=bot,
    hint=hint,
)
