"""For each game: what must always hold, and a twin that differs in what one seat cannot see."""

import random
from collections.abc import Callable
from itertools import chain
from typing import Any

from companion.games import Game, load_game
from companion.games.pindua.rules import PATTERNS
from companion.games.poranduba.consistency import check_state
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.modes import HAND_LIMIT
from companion.games.protocol import Event, Record
from companion.games.saved import require


def check_limits(game: Game, events: list[Event]) -> None:
    """No card appears or vanishes, and every limit holds."""
    require((game.to_act is None) == (game.result is not None), "to_act")
    if isinstance(game, PorandubaGame):
        check_state(game)
        require(len(game.faces) == 54 * len(game.decks), "cards")
        if events and events[0].type == "turn_began" and game.players > 1:
            _check_hand_limit(game, events)
        return
    record = game.state_record()
    if game.name == "pindua":
        held = [card for card in record["hands"] if card]
        cards = chain(held, record["shared"], record["pile"], *record["completed"])
        require(sorted(cards) == sorted(PATTERNS), "each pattern once")
    else:
        require(len(record["road"]) == 12 and 1 <= record["fire"] <= 7, "road and fire")


def _check_hand_limit(game: PorandubaGame, events: list[Event]) -> None:
    """When nothing but the next draw has happened since a turn ended."""
    if all(event.type in ("drew", "cards_drawn", "revealed") for event in events[1:]):
        require(len(game.hands[(game.active - 1) % game.players]) <= HAND_LIMIT, "hand limit")


def disguised(game: Game, seat: int | None, chooser: random.Random, *, same_future: bool) -> Game:
    """With `same_future`, what the seat is about to draw, reveal or flip is left as it was."""
    record = game.to_record()
    if not same_future:
        record["chance"] = {"seed": str(chooser.getrandbits(64)), "counter": 0}
    if disguise := _DISGUISES.get(game.name):
        disguise(record, seat, chooser, same_future)
    return load_game(record)


def _shuffle_places(places: list[tuple[list[Any], int]], chooser: random.Random) -> None:
    values = [holder[at] for holder, at in places]
    chooser.shuffle(values)
    for (holder, at), value in zip(places, values, strict=True):
        holder[at] = value


def _disguise_pindua(
    record: Record, seat: int | None, chooser: random.Random, same_future: bool
) -> None:
    hands, pile = record["hands"], record["pile"]
    places = [(hands, other) for other, card in enumerate(hands) if card and other != seat]
    _shuffle_places(places + [(pile, at) for at in range(len(pile) - same_future)], chooser)


def _disguise_poranduba(
    record: Record, seat: int | None, chooser: random.Random, same_future: bool
) -> None:
    seats = range(len(record["hands"]))
    strangers = [other for other in seats if seat is None or other % 2 != seat % 2]
    own_boxes = {record["box_of"][other] for other in seats if other not in strangers}
    shown = {frame[2] for frame in record["stack"]}
    searching = record["stack"][-1][:2] == ["search", seat]
    hidden = [card for other in strangers for card in record["hands"][other]]
    for box, deck in enumerate(record["decks"]):
        if box in own_boxes and same_future:
            continue
        chooser.shuffle(deck)
        if box not in own_boxes or not searching:
            hidden += deck
    _shuffle_places([(record["faces"], card) for card in hidden if card not in shown], chooser)
    if same_future:
        return
    for deck in record["challenge_decks"]:
        chooser.shuffle(deck)
        _shuffle_places([(record["faces"], card) for card in deck if card not in shown], chooser)
    for offset in range(len(record["sticks"])):
        if (record["active"] + offset) % max(len(seats), 2) != seat:
            record["sticks"][offset] = chooser.randint(0, 3)


_DISGUISES: dict[str, Callable[[Record, int | None, random.Random, bool], None]] = {
    "pindua": _disguise_pindua,
    "poranduba": _disguise_poranduba,
}
