"""The three games as pure Python: start one, load one, or get a computer player or a hint."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from cards.phrases import Phrase, RefusalError
from companion.games.chance import Chance, secret_seed
from companion.games.options import bad_option, given_options, one_of
from companion.games.protocol import (
    BOT_LEVELS,
    Bot,
    Event,
    Game,
    Hint,
    IllegalAction,
    RandomBot,
    Record,
    Result,
    View,
    events_for,
)

if TYPE_CHECKING:
    from cards.definitions import Catalogue

__all__ = [
    "BOT_LEVELS",
    "GAMES",
    "Bot",
    "Event",
    "Game",
    "Hint",
    "IllegalAction",
    "Result",
    "events_for",
    "hint",
    "load_game",
    "new_bot",
    "new_game",
]

GAMES = ("poranduba", "pindua", "pinpon")
MAX_SEED_BITS = 256


class GamePackage(Protocol):
    """What the package of each game, `companion.games.<name>`, exports."""

    OPTIONS: Sequence[str]
    RULES_VERSION: int

    def start(self, chance: Chance, catalogue: "Catalogue | None", **options: Any) -> Game: ...

    def load(self, record: Record, catalogue: "Catalogue | None") -> Game: ...

    def bot(self, level: str, chance: Chance, catalogue: "Catalogue | None") -> Bot: ...

    def hint(self, view: View, actions: Sequence[str], catalogue: "Catalogue | None") -> Hint: ...


def new_game(
    game: str, /, *, seed: int | None = None, catalogue: "Catalogue | None" = None, **options: Any
) -> Game:
    """Start a game. Without a seed it gets a secret one; an option set to `None` is left out."""
    package = _package(one_of("game", game, GAMES))
    given = given_options(options, package.OPTIONS)
    return package.start(_chance(seed), catalogue, **given)


def load_game(saved: str | bytes | Record, *, catalogue: "Catalogue | None" = None) -> Game:
    """Resume from what `to_json` or `to_record` gave."""
    try:
        record = json.loads(saved) if isinstance(saved, str | bytes) else saved
        if not isinstance(record, dict) or record.get("game") not in GAMES:
            raise ValueError("game")
        package = _package(record["game"])
        if record["rules_version"] != package.RULES_VERSION:
            raise RefusalError(
                "other_rules_version",
                Phrase("This game was saved under another version of the rules."),
            )
        return package.load(record, catalogue)
    except RefusalError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as fault:
        raise RefusalError(
            "damaged_save",
            Phrase("This is not a whole saved game (%(part)s).", part=ascii(str(fault))[1:-1][:80]),
        ) from fault


def new_bot(
    game: str, level: str, *, seed: int | None = None, catalogue: "Catalogue | None" = None
) -> Bot:
    """A computer player. The same seed and views give the same choices."""
    package = _package(one_of("game", game, GAMES))
    # Forked, so that a bot given the game's own seed still knows nothing of the game's draws.
    chance = Chance(~_chance(seed).seed).fork()
    if one_of("bot", level, BOT_LEVELS) == "random":
        return RandomBot(chance)
    return package.bot(level, chance, catalogue)


def hint(game: Game, *, catalogue: "Catalogue | None" = None) -> Hint | None:
    """A good action for the seat to act and why, from that seat's view alone."""
    if game.to_act is None:
        return None
    return _package(game.name).hint(game.view(game.to_act), game.legal_actions(), catalogue)


@cache
def _package(name: str) -> GamePackage:
    return cast(GamePackage, import_module(f"{__name__}.{name}"))


def _chance(seed: object) -> Chance:
    if seed is None:
        return Chance(secret_seed())
    if type(seed) is not int or seed.bit_length() > MAX_SEED_BITS:
        raise bad_option(
            "seed",
            Phrase("The seed must be a whole number of at most %(bits)s bits.", bits=MAX_SEED_BITS),
        )
    return Chance(seed)
