"""The loop that works the stack down to the next real decision."""

from companion.games.poranduba import attempts, effects, playing, protection, trickery, turns
from companion.games.poranduba.actions import parse
from companion.games.poranduba.state import Frame, Rule, State

RULES: dict[str, Rule] = {
    **turns.RULES,
    **playing.RULES,
    **effects.RULES,
    **attempts.RULES,
    **protection.RULES,
    **trickery.RULES,
}


def decide(state: State, action: str) -> None:
    """Answer the pending decision with an action known to be legal."""
    frame = state.stack.pop()
    verb, numbers = parse(action)
    RULES[frame.kind].resolve(state, frame, verb, numbers)
    advance(state)


def advance(state: State) -> None:
    stack = state.stack
    while state.result is None:
        frame = stack[-1]
        rule = RULES[frame.kind]
        if rule.options is None:
            rule.resolve(state, stack.pop(), "", ())
            continue
        options = rule.options(state, frame)
        if len(options) > 1 or (state.always_ask and rule.secret and _must_ask(state, frame)):
            state.options, state.to_act = options, frame.seat
            return
        verb, numbers = parse(options[0])
        rule.resolve(state, stack.pop(), verb, numbers)


def _must_ask(state: State, frame: Frame) -> bool:
    """With "always ask me", a seat is waited on wherever hidden cards could give it a choice."""
    has_secrets = frame.kind == "search" or bool(state.hands[frame.seat])
    return has_secrets and frame.seat in state.always_ask
