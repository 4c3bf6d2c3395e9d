"""Poranduba: Solo, Standard and Teams. `docs/engine.md` describes actions, views and events."""

from collections.abc import Sequence
from typing import Any

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from companion.games.chance import Chance
from companion.games.poranduba import bots, dealing, saving
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.modes import MODES, side_of
from companion.games.protocol import Bot, Hint, Record, View
from companion.games.spec import GameSpec

OPTIONS = ("mode", "players", "decks", "deck_of_seat", "first_seat")
RULES_VERSION = PorandubaGame.rules_version


def start(chance: Chance, catalogue: Catalogue | None, **options: Any) -> PorandubaGame:
    return dealing.set_up(chance, _or_bundled(catalogue), **options)


def load(record: Record, catalogue: Catalogue | None) -> PorandubaGame:
    return saving.from_record(record, PorandubaGame)


def bot(level: str, chance: Chance, catalogue: Catalogue | None) -> Bot:
    player = bots.StrongBot if level == "strong" else bots.SteadyBot
    return player(chance, _or_bundled(catalogue))


def hint(view: View, actions: Sequence[str], catalogue: Catalogue | None) -> Hint:
    return bots.advise(view, actions, _or_bundled(catalogue))


def _or_bundled(catalogue: Catalogue | None) -> Catalogue:
    return bundled_catalogue() if catalogue is None else catalogue


SPEC = GameSpec(
    name="poranduba",
    title="Poranduba",
    icon="swords",
    seat_counts=tuple(mode.players for mode in MODES.values()),
    seats_by_mode={name: mode.players for name, mode in MODES.items()},
    side_of=side_of,
    uses_cards=True,
    has_responses=True,
    options=OPTIONS,
    rules_version=RULES_VERSION,
    start=start,
    load=load,
    bot=bot,
    hint=hint,
)
