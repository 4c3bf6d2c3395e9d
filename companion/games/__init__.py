"""The games as pure Python: start one, load one, or get a computer player or a hint."""

import json
from typing import TYPE_CHECKING, Any

from cards.phrases import Phrase, RefusalError
from companion.games import pindua, pinpon, poranduba
from companion.games.options import given_options, one_of
from companion.games.protocol import (
    BOT_LEVELS,
    Bot,
    Event,
    Game,
    Hint,
    IllegalAction,
    Record,
    Result,
    events_for,
)
from companion.games.spec import GameSpec, seeded_chance

if TYPE_CHECKING:
    from cards.definitions import Catalogue

__all__ = [
    "BOT_LEVELS",
    "GAMES",
    "SPECS",
    "Bot",
    "Event",
    "Game",
    "GameSpec",
    "Hint",
    "IllegalAction",
    "Result",
    "events_for",
    "hint",
    "load_game",
    "new_bot",
    "new_game",
    "register",
    "spec_of",
]

SPECS = {spec.name: spec for spec in (poranduba.SPEC, pindua.SPEC, pinpon.SPEC)}
"""Every game that this process knows, by name."""
GAMES = tuple(SPECS)
"""The games that a program gets by importing this package. A site may `register` more."""


def register(spec: GameSpec) -> None:
    SPECS[spec.name] = spec


def spec_of(game: object) -> GameSpec:
    return SPECS[one_of("game", game, SPECS)]


def new_game(
    game: str, /, *, seed: int | None = None, catalogue: "Catalogue | None" = None, **options: Any
) -> Game:
    """Start a game. Without a seed it gets a secret one; an option set to `None` is left out."""
    spec = spec_of(game)
    given = given_options(options, spec.options)
    return spec.start(seeded_chance(seed), catalogue, **given)


def load_game(saved: str | bytes | Record, *, catalogue: "Catalogue | None" = None) -> Game:
    """Resume from what `to_json` or `to_record` gave."""
    try:
        record = json.loads(saved) if isinstance(saved, str | bytes) else saved
        if not isinstance(record, dict) or record.get("game") not in tuple(SPECS):
            raise ValueError("game")
        spec = SPECS[record["game"]]
        if record["rules_version"] != spec.rules_version:
            raise RefusalError(
                "other_rules_version",
                Phrase("This game was saved under another version of the rules."),
            )
        return spec.load(record, catalogue)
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
    return spec_of(game).new_bot(level, seed=seed, catalogue=catalogue)


def hint(game: Game, *, catalogue: "Catalogue | None" = None) -> Hint | None:
    """A good action for the seat to act and why, from that seat's view alone."""
    if game.to_act is None:
        return None
    return SPECS[game.name].hint(game.view(game.to_act), game.legal_actions(), catalogue)
