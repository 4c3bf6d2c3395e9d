"""How a game is set up and what each line of its log does to it: live, in a replay or in a file."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Required, TypedDict

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from companion.games import Event, Game, IllegalAction, new_game
from companion.trackers.player_names import read_name

MAX_TYPED_LENGTH = 300

ACTION = "action"
CONCEDE = "concede"
ALWAYS_ASK = "always_ask"
HAND_TO_BOT = "hand_to_bot"
TAKE_BACK = "take_back"
JOIN = "join"
LEAVE = "leave"
MOVE_TYPES = (ACTION, CONCEDE, ALWAYS_ASK, HAND_TO_BOT, TAKE_BACK, JOIN, LEAVE)
# Not a move: it strikes the moves after the version `to` out of the game.
UNDO_PLAY = "undo_play"


class MoveData(TypedDict, total=False):
    seat: Required[int]
    action: str
    text: str  # typed for a spoken task
    on: bool  # `always_ask`
    bot: str  # `hand_to_bot`
    asked_by: int | None  # the other seat that called a bot in; None for a host with no seat


class Move(NamedTuple):
    type: str
    data: MoveData


@dataclass(frozen=True)
class Setup:
    game: str
    options: Mapping[str, Any]
    seed: int
    bots: tuple[str, ...]
    """By seat: a level, or nothing for a person."""

    def deal(self, catalogue: Catalogue) -> tuple[Game, list[Event]]:
        options = {**self.options, "players": len(self.bots)}
        game = new_game(self.game, seed=self.seed, catalogue=catalogue, **options)
        for seat, level in enumerate(self.bots):
            if level:
                _seat_a_bot(game, seat)
        return game, list(getattr(game, "events", ()))


def apply_move(game: Game, move: Move) -> list[Event]:
    seat = move.data["seat"]
    game.check_seat(seat)
    if move.type == ACTION:
        return _act(game, seat, move.data["action"], move.data.get("text", ""))
    if move.type == CONCEDE:
        return game.concede(seat)
    if move.type == ALWAYS_ASK:
        game.set_always_ask(seat, move.data["on"])
        return []
    if move.type == HAND_TO_BOT:
        _seat_a_bot(game, seat)
        if "asked_by" in move.data:
            return [Event(move.type, {"seat": seat, "asked_by": move.data["asked_by"]})]
    elif move.type == TAKE_BACK:
        game.take_from_bot(seat)
        game.set_always_ask(seat, False)
    return [Event(move.type, {"seat": seat})]


def play_through(
    setup: Setup, moves: Iterable[Move], catalogue: Catalogue
) -> Iterator[tuple[Game, list[Event]]]:
    """The deal, then each move. It is one game all along, so copy it to keep a position."""
    game, events = setup.deal(catalogue)
    yield game, events
    for move in moves:
        yield game, apply_move(game, move)


def read_typed(value: object) -> str:
    """What a player typed instead of saying it, line by line."""
    if isinstance(value, str) and len(value.replace("\r\n", "\n")) <= MAX_TYPED_LENGTH:
        lines = [line for line in value.splitlines() if line.strip()]
        try:
            return "\n".join(read_name(line, MAX_TYPED_LENGTH) for line in lines)
        except RefusalError:
            pass
    reason = Phrase("Type plain text of at most %(limit)s characters.", limit=MAX_TYPED_LENGTH)
    raise RefusalError("invalid_field", reason, field="text")


def not_your_turn() -> IllegalAction:
    return IllegalAction("not_your_turn", Phrase("It is not your turn."), status=403)


def _act(game: Game, seat: int, action: str, text: str) -> list[Event]:
    if game.to_act not in (seat, None):
        raise not_your_turn()
    return [
        event._replace(data={**event.data, "text": text}) if event.type == "performed" else event
        for event in game.apply(action)
    ]


def _seat_a_bot(game: Game, seat: int) -> None:
    game.hand_to_bot(seat)
    # Otherwise the table's version would rise only when the bot held a card to respond with.
    game.set_always_ask(seat, True)
