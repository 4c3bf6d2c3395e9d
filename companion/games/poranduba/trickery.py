"""Trickery on a screen. A frame's `card` is the Challenge; the challenger is the active seat."""

from cards.definitions import Task
from companion.games.poranduba import outcomes
from companion.games.poranduba.actions import ACCEPT, Numbers
from companion.games.poranduba.state import Frame, Rule, State

MOST_STICKS = 3
PURRINHA_ROUNDS = 3
BAFO_STICKERS, BAFO_TO_TURN = 3, 2
PROMPTS = 1000  # a screen shows prompt number `prompt % (how many it has)`


def begin(state: State, seat: int, card: int) -> None:
    task = state.terms(card).task
    if task is Task.PURRINHA:
        state.stack.append(Frame("sticks", seat, card, 1))
    elif task is Task.BAFO:
        flips = [state.chance.coin() for _ in range(BAFO_STICKERS)]
        won = sum(flips) >= BAFO_TO_TURN
        state.tell("bafo", {"seat": seat, "flips": flips, "needed": BAFO_TO_TURN, "won": won})
        _settle(state, card, won=won)
    elif task is Task.COIN or seat in state.bots:
        _settle(state, card, won=flip_coin(state, seat))
    else:
        state.stack.append(Frame("task", seat, card, state.chance.below(PROMPTS)))


def flip_coin(state: State, seat: int) -> bool:
    won = state.chance.coin()
    state.tell("coin", {"seat": seat, "won": won})
    return won


def _settle(state: State, card: int, *, won: bool) -> None:
    state.step = "result"
    if won:
        outcomes.win(state, state.active, card, "trickery")
    else:
        outcomes.lose(state, state.active, card)


def _task_options(_state: State, _frame: Frame) -> list[str]:
    return ["perform", "flip"]


def _task(state: State, frame: Frame, verb: str, _numbers: Numbers) -> None:
    """A rhyme or the like, with prompt `number`: perform it, aloud or typed, or take the coin."""
    if verb == "flip":
        _settle(state, frame.card, won=flip_coin(state, frame.seat))
        return
    people = [seat for seat in state.mode.opponents[frame.seat] if seat not in state.bots]
    judge = people[0] if people else frame.seat
    state.tell("performed", {"seat": frame.seat, "judge": judge, "prompt": frame.number})
    state.stack.append(frame._replace(kind="judge", seat=judge))


def _judge_options(_state: State, _frame: Frame) -> list[str]:
    return [ACCEPT, "reject"]


def _judge(state: State, frame: Frame, verb: str, _numbers: Numbers) -> None:
    state.tell("judged", {"seat": state.active, "judge": frame.seat, "won": verb == ACCEPT})
    _settle(state, frame.card, won=verb == ACCEPT)


def _sticks_options(_state: State, _frame: Frame) -> list[str]:
    return [f"hide:{sticks}" for sticks in range(MOST_STICKS + 1)]


def _hide(state: State, frame: Frame, _verb: str, sticks: Numbers) -> None:
    """Round `number` of Purrinha, against the next seat or, in Solo, against chance."""
    state.sticks += sticks
    state.tell("sticks_hidden", {"seat": frame.seat, "round": frame.number})
    if state.players == 1:
        state.sticks += (state.chance.below(MOST_STICKS + 1),)
    if len(state.sticks) == 1:
        state.stack.append(frame._replace(seat=state.mode.next_seat(frame.seat)))
    else:
        state.stack.append(frame._replace(kind="guess", seat=state.active))


def _guess_options(_state: State, frame: Frame) -> list[str]:
    """`cards` holds the total already called, which nobody may repeat."""
    return [f"guess:{total}" for total in range(2 * MOST_STICKS + 1) if total not in frame.cards]


def _guess(state: State, frame: Frame, _verb: str, guess: Numbers) -> None:
    state.tell("guessed", {"seat": frame.seat, "total": guess[0]})
    guesses = frame.cards + guess
    if state.players == 1:
        possible = [state.sticks[1] + sticks for sticks in range(MOST_STICKS + 1)]
        guesses += (state.chance.choice([total for total in possible if total not in guess]),)
    if len(guesses) == 1:
        state.stack.append(frame._replace(seat=state.mode.next_seat(frame.seat), cards=guesses))
        return
    sticks, state.sticks = state.sticks, ()
    opened = {"sticks": list(sticks), "guesses": list(guesses), "round": frame.number}
    state.tell("hands_opened", {"seat": state.active, **opened})
    if sum(sticks) in guesses or frame.number >= PURRINHA_ROUNDS:
        _settle(state, frame.card, won=sum(sticks) == guesses[0])
    else:
        state.stack.append(Frame("sticks", state.active, frame.card, frame.number + 1))


RULES = {
    "task": Rule(_task, _task_options),
    "judge": Rule(_judge, _judge_options),
    "sticks": Rule(_hide, _sticks_options),
    "guess": Rule(_guess, _guess_options),
}
