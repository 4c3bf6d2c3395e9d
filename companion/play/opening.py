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
from companion.play import daily
from companion.play.moves import Setup
from companion.play.screen import screen_of
from companion.play.stored import opening_state, when_a_bot_is_due
from companion.tables.models import Seat, Table
from decks.verdict import judge

MAX_BOT_PAUSE = 10
MAX_DEALS_FOR_A_LESSON = 200


def deal(table: Table, seats: Sequence[Seat], options: Mapping[str, Any]) -> None:
    """`daily`, `guided` and `bot_pause` are the table's options; the rest are the game's."""
    given = {name: value for name, value in options.items() if value is not None}
    is_daily, is_guided = _take_flag(given, "daily"), _take_flag(given, "guided")
    pause = whole_number("bot_pause", given.pop("bot_pause", 0), 0, MAX_BOT_PAUSE)
    _refuse_reserved(given, seats)
    setup = Setup(table.game, given, secret_seed(), tuple(seat.bot for seat in seats))
    day = daily.today().isoformat() if is_daily else None
    if day:
        setup = daily.setup_of_the_day(setup, day)
        table.own_values = {}

    catalogue = table.catalogue
    game, events = _deal_or_refuse(setup, catalogue)
    for _ in range(MAX_DEALS_FOR_A_LESSON if is_guided and not day else 0):
        if screen_of(table.game).suits_a_lesson(game.view(0)):
            break
        setup = replace(setup, seed=secret_seed())
        game, events = setup.deal(catalogue)

    # A rematch starts from these, so it is neither a lesson nor the daily deal again.
    table.options = {**setup.options, "bot_pause": pause}
    if table.spec.seats_by_mode:
        table.options["mode"] = game.view(None)["mode"]
    table.state = opening_state(setup, game, events)
    table.state |= {"daily": day, "guided": is_guided, "bot_pause": pause}
    table.due_at = when_a_bot_is_due(table.state, game)
    if game.result:  # With no choice to make, a game plays itself out as it is dealt.
        table.finished_at, table.winners = table.created_at, list(game.result.winners)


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


def _deal_or_refuse(setup: Setup, catalogue: Catalogue) -> tuple[Game, list[Event]]:
    try:
        return setup.deal(catalogue)
    except RefusalError as refusal:
        if refusal.code == "illegal_deck":  # The engine words its verdict in English.
            deck = setup.options["decks"][refusal.details["deck"]]
            refusal.details["verdict"] = judge(deck, catalogue).to_json(say)
        raise
