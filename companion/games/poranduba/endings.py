"""The ways that a game ends."""

from companion.games.poranduba.modes import SOLO, leading_side, side_of, solo_score
from companion.games.poranduba.state import State
from companion.games.protocol import Result


def finish(state: State, side: int | None, reason: str) -> None:
    """Scores are the Challenges won by each seat's side, or the Solo score."""
    winners = () if side is None else state.mode.seats_of(side)
    scores = tuple(len(state.won[side_of(seat)]) for seat in range(state.players))
    if state.mode is SOLO:
        scores = (solo_score(state.turn) if winners else 0,)
    state.result = Result(winners, reason, scores)
    state.stack, state.options, state.sticks, state.to_act = [], [], (), None
    state.tell("game_ended", state.result.to_record())


def check_challenges(state: State, side: int) -> None:
    if len(state.won[side]) >= state.mode.challenges_needed:
        finish(state, side, "challenges")


def check_end_of_turn(state: State) -> None:
    if state.turn == state.mode.last_turn:
        finish(state, None, "out_of_time")
    elif not any(state.decks):
        finish(state, leading_side([len(won) for won in state.won]), "decks_empty")


def concede(state: State, seat: int) -> None:
    state.tell("conceded", {"seat": seat})
    finish(state, None if state.mode is SOLO else 1 - side_of(seat), "conceded")
