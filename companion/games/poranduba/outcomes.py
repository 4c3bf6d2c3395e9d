"""Revealing, winning and losing a Challenge, and the added effect that each may fire."""

from cards.definitions import Trigger
from companion.games.poranduba import endings
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.state import NO_CARD, State, new_frame


def queue_effects(state: State, seat: int, card: int) -> None:
    for kind, ability in reversed(state.faces[card].entry_effects.items()):
        state.stack.append(new_frame((kind, seat, card, ability.amount, ())))


def _fires_on(state: State, card: int, trigger: Trigger) -> bool:
    return bool(state.faces[card].entry_effects) and state.terms(card).trigger is trigger


def reveal(state: State, seat: int) -> None:
    box = state.box_of[seat]
    if not state.challenge_decks[box]:
        return
    card = state.challenges[box] = state.challenge_decks[box].pop()
    state.tell("revealed", {"seat": seat, "card": state.show(card)})
    # Once a turn, or a deck of Challenges that Swap on reveal would turn over for ever.
    if _fires_on(state, card, Trigger.REVEAL) and card not in state.used:
        state.used += (card,)
        queue_effects(state, seat, card)


def win(state: State, seat: int, card: int, how: str) -> None:
    side = side_of(seat)
    state.challenges[state.challenges.index(card)] = NO_CARD
    state.won[side] += (card,)
    won = len(state.won[side])
    state.tell("challenge_won", {"seat": seat, "card": state.show(card), "how": how, "won": won})
    if _fires_on(state, card, Trigger.WIN):
        queue_effects(state, seat, card)
    endings.check_challenges(state, side)


def lose(state: State, seat: int, card: int) -> None:
    state.tell("challenge_lost", {"seat": seat, "card": state.show(card)})
    if _fires_on(state, card, Trigger.LOSS):
        queue_effects(state, seat, card)
