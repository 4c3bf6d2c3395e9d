"""Dealing the game of a new table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.language import say
from companion.games import Event, Game
from companion.games.chance import secret_seed
from companion.games.options import bad_option, whole_number
from companion.play import daily, decks
from companion.play.moves import Setup
from companion.play.screen import GuidedGame, screen_of
from companion.play.stored import opening_state, when_a_bot_is_due
from companion.tables.models import Seat, Table
from decks.verdict import judge

MAX_BOT_PAUSE = 10


def deal(table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
    """`daily`, `guided`, `wait_for_all` and `bot_pause` are the table's; the rest the game's."""
    given = {name: value for name, value in options.items() if value is not None}
    is_daily, is_guided = _take_flag(given, "daily"), _take_flag(given, "guided")
    waits = _take_flag(given, "wait_for_all")
    pause = whole_number("bot_pause", given.pop("bot_pause", 0), 0, MAX_BOT_PAUSE)
    _refuse_reserved(given, seats)
    setup = Setup(table.game, given, secret_seed(), tuple(seat.bot for seat in seats))
    day = daily.today().isoformat() if is_daily else None
    if day:
        setup = daily.setup_of_the_day(setup, day)
        table.own_values = {}

    catalogue, guide = table.catalogue, screen_of(table.game).guided
    # Its seeds are public, so the fixed deal is only for one person against the computer.
    if is_guided and guide and not day and sum(not seat.bot for seat in seats) == 1:
        setup = _guided_setup(setup, guide, catalogue)
    game, events = deal_or_refuse(setup, catalogue)

    # A rematch starts from these, so it is neither a lesson nor the daily deal again.
    table.options = {**setup.options, "bot_pause": pause}
    if table.spec.seats_by_mode:
        table.options["mode"] = game.view(None)["mode"]
    state = opening_state(setup, game, events)
    state["daily"], state["guided"], state["bot_pause"] = day, is_guided, pause
    state["awaited"] = [seat.index for seat in seats if waits and seat.invited and not game.result]
    state["doubtful"] = decks.doubtful_seats(setup.options, len(seats), catalogue)
    table.state, table.due_at = state, when_a_bot_is_due(state, game)
    if game.result:  # With no choice to make, a game plays itself out as it is dealt.
        table.finished_at, table.winners = table.created_at, list(game.result.winners)


def _guided_setup(setup: Setup, guide: GuidedGame, catalogue: Catalogue) -> Setup:
    for seed in guide.seeds:
        game, _ = deal_or_refuse(replace(setup, seed=seed), catalogue)
        if guide.suits(game.view(0), catalogue):
            return replace(setup, seed=seed)
    return replace(setup, seed=guide.seeds[0])


def _take_flag(options: dict[str, Any], name: str) -> bool:
    flag = options.pop(name, False)
    if not isinstance(flag, bool):
        raise bad_option(name, Phrase("“%(field)s” must be true or false.", field=name))
    return flag


def _refuse_reserved(options: dict[str, Any], seats: Sequence[Seat]) -> None:
    for name in ("seed", "catalogue"):
        if name in options:
            reason = Phrase("The site chooses a table's seed and cards, so that nobody can cheat.")
            raise bad_option(name, reason)
    if options.pop("players", len(seats)) != len(seats):
        raise bad_option("players", Phrase("The list of players says how many there are."))


def deal_or_refuse(setup: Setup, catalogue: Catalogue) -> tuple[Game, list[Event]]:
    try:
        return setup.deal(catalogue)
    except RefusalError as refusal:
        if refusal.code == "illegal_deck":  # The engine words its verdict in English.
            deck = setup.options["decks"][refusal.details["deck"]]
            refusal.details["verdict"] = judge(deck, catalogue).to_json(say)
        raise
