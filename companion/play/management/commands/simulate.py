"""`poranduba simulate`: play computer players against each other."""

import json
import os
import secrets
import sys
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from cards.phrases import RefusalError
from companion.games import BOT_LEVELS, SPECS
from companion.games.options import whole_number
from companion.games.protocol import Record
from companion.games.simulation import Match, Tally

MAX_GAMES = 10_000_000
MAX_WORKERS = 256


class Command(BaseCommand):
    help = "Play computer players against each other, with seats rotating."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", choices=tuple(SPECS))
        modes = dict.fromkeys(mode for spec in SPECS.values() for mode in spec.seats_by_mode)
        parser.add_argument("--mode", help=f"where a game has modes: {', '.join(modes)}")
        parser.add_argument("--players", type=int, help="seats at the table")
        parser.add_argument("--bots", help=f"comma-separated, each one of: {', '.join(BOT_LEVELS)}")
        parser.add_argument("--games", type=int, default=100, help="how many (default: 100)")
        parser.add_argument("--seed", type=int, help="repeats a match exactly")
        parser.add_argument("--workers", type=int, help="processes (default: one for each core)")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            match = _match(options)
            match.check()
            asked = _cores() if options["workers"] is None else options["workers"]
            workers = whole_number("workers", asked, 1, MAX_WORKERS)
        except RefusalError as refusal:
            raise CommandError(str(refusal), returncode=2) from refusal
        outcomes = tqdm(
            match.outcomes(workers),
            total=match.games,
            unit="game",
            file=sys.stderr,
            leave=False,
            mininterval=0.2 if sys.stderr.isatty() else 10,
            disable=options["verbosity"] == 0,
        )
        try:
            report = Tally(match).count(outcomes).to_record()
        except KeyboardInterrupt:
            raise CommandError("Stopped before the last game.", returncode=130) from None
        self.stdout.write(json.dumps(report) if options["json"] else "\n".join(_lines(report)))


def _cores() -> int:
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(len(allowed) if allowed else os.cpu_count() or 1, MAX_WORKERS)


def _match(options: dict[str, Any]) -> Match:
    game, players = options["game"], options["players"]
    spec = SPECS[game]
    if options["bots"] is not None:
        bots = tuple(level.strip() for level in options["bots"].split(","))
    elif spec.cooperative or spec.seats_by_mode.get(options["mode"]) == 1:
        bots = ("steady",)
    else:
        bots = ("steady", "random")
    if players is None and not spec.seats_by_mode:
        players = max(2, len(bots))
    return Match(
        game=game,
        bots=bots,
        games=whole_number("games", options["games"], 1, MAX_GAMES),
        seed=secrets.randbits(32) if options["seed"] is None else options["seed"],
        mode=options["mode"],
        players=players,
    )


def _lines(report: Record) -> Iterator[str]:
    games = report["games"]
    yield (
        f"{report['game']}: {games} games, seed {report['seed']}, "
        f"{report['actions'] / games:.0f} actions a game"
    )
    for bot, wins, played, (low, high) in zip(
        report["bots"], report["wins"], report["played"], report["intervals"], strict=True
    ):
        rate = f"{wins / played:6.1%} (95% interval {low:.1%} to {high:.1%})" if played else ""
        yield f"  {bot:<7} won {wins:>{len(str(games))}} of {played}  {rate}"
    yield f"Draws: {report['draws']}. Lost by everyone: {report['losses']}."
    yield f"Won by the first seat: {report['first_seat_wins']}."
    yield "Endings: " + ", ".join(f"{name} {count}" for name, count in report["endings"].items())
