"""A finished game as a file that plays again exactly: its setup, its cards and its moves."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from cards.bundled import bundled_catalogue
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.records import catalogue_from_record, catalogue_to_record
from cards.text_files import decode_text
from companion.games import BOT_LEVELS, SPECS, Game
from companion.games.saved import SAVED, require
from companion.play import moves
from companion.play.moves import Move, MoveData, Setup
from companion.trackers.player_names import read_name

FORMAT = "poranduba-replay"
MAX_TEXT_LENGTH = 250  # of a seed or an action
MAX_FILE_BYTES = 2 * 1024 * 1024
MAX_MOVES = 10_000


@dataclass(frozen=True)
class Replay:
    setup: Setup
    names: Sequence[str]
    catalogue: Catalogue
    moves: Sequence[Move]
    ending: Game
    daily: str | None = None
    """The day of a daily deal. Its seed serves other games too, so it never leaves the site."""


def write_replay(replay: Replay) -> str:
    setup, result = replay.setup, replay.ending.result
    record: dict[str, Any] = {
        "format": FORMAT,
        "game": setup.game,
        "rules_version": replay.ending.rules_version,
        "options": setup.options,
        **({"daily": replay.daily} if replay.daily else {"seed": str(setup.seed)}),
        "players": [
            {"name": name, "bot": level or None}
            for name, level in zip(replay.names, setup.bots, strict=True)
        ],
        "moves": [{"type": move.type, **move.data} for move in replay.moves],
        "result": result and result.to_record(),
    }
    if SPECS[setup.game].uses_cards:
        record["catalogue"] = catalogue_to_record(replay.catalogue)
    return json.dumps(record, ensure_ascii=False) + "\n"


def read_replay(data: bytes, seed_of_day: Callable[[str], int] | None = None) -> Replay:
    """Plays the file through, and refuses it unless it ends as it says."""
    if len(data) > MAX_FILE_BYTES:
        raise RefusalError("too_large", Phrase("A replay file has at most 2 MB."), status=413)
    try:
        record = json.loads(decode_text(data))
        require(record["format"] == FORMAT, "format")
    except (ValueError, LookupError, TypeError, RecursionError) as fault:
        reason = Phrase("This is not a replay file. Download one from the replay of a game.")
        raise RefusalError("not_a_replay", reason) from fault
    try:
        return _play(record, seed_of_day)
    except RefusalError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError) as fault:
        part = ascii(str(fault))[1:-1][:80]
        reason = Phrase("This replay file is damaged (%(part)s).", part=part)
        raise RefusalError("damaged_replay", reason) from fault


def _play(record: dict[str, Any], seed_of_day: Callable[[str], int] | None) -> Replay:
    SAVED.choice("game", record["game"], SPECS)
    SAVED.record("options", record["options"])
    players = SAVED.entries("players", record["players"])
    bots = tuple(SAVED.choice("players", each["bot"] or "", ("", *BOT_LEVELS)) for each in players)
    day = None
    if "daily" in record and seed_of_day:
        day = date.fromisoformat(record["daily"]).isoformat()
        seed = seed_of_day(day)
    else:
        seed = int(SAVED.text("seed", record["seed"], MAX_TEXT_LENGTH))
    options = {name: value for name, value in record["options"].items() if value is not None}
    require("players" not in options, "options")
    setup = Setup(record["game"], options, seed, bots)
    has_cards = SPECS[setup.game].uses_cards
    catalogue = catalogue_from_record(record["catalogue"]) if has_cards else bundled_catalogue()

    game, _ = setup.deal(catalogue)
    if record["rules_version"] != game.rules_version:
        reason = Phrase("This game was saved under another version of the rules.")
        raise RefusalError("other_rules_version", reason)
    listed = SAVED.entries("moves", record["moves"])
    if len(listed) > MAX_MOVES:
        reason = Phrase("A replay holds at most %(limit)s moves.", limit=MAX_MOVES)
        raise RefusalError("damaged_replay", reason)
    played = []
    for number, line in enumerate(listed, 1):
        try:
            played.append(_read_move(line, len(bots)))
            moves.apply_move(game, played[-1])
        except (ValueError, LookupError, TypeError) as fault:
            reason = Phrase("Move %(number)s of this replay cannot be played.", number=number)
            raise RefusalError("damaged_replay", reason) from fault
    require(game.result and game.result.to_record() == record["result"], "result")
    names = ["" if player["name"] == "" else read_name(player["name"]) for player in players]
    return Replay(setup, names, catalogue, played, game, day)


def _read_move(line: dict[str, Any], seats: int) -> Move:
    SAVED.choice("type", line["type"], moves.MOVE_TYPES)
    data = MoveData(seat=line["seat"])
    if line["type"] == moves.ACTION:
        data["action"] = SAVED.text("action", line["action"], MAX_TEXT_LENGTH)
        if "text" in line:
            data["text"] = moves.read_typed(line["text"])
    elif line["type"] == moves.ALWAYS_ASK:
        data["on"] = SAVED.flag("on", line["on"])
    elif line["type"] == moves.HAND_TO_BOT:
        data["bot"] = SAVED.choice("bot", line["bot"], BOT_LEVELS)
        if "asked_by" in line:
            asker = line["asked_by"]
            data["asked_by"] = None if asker is None else SAVED.number("by", asker, 0, seats - 1)
    return Move(line["type"], data)
