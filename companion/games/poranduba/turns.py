"""A turn from its draw to its Wrap-up."""

from companion.games.poranduba import attempts, endings, outcomes, playing
from companion.games.poranduba.actions import Numbers, picks
from companion.games.poranduba.fields import has_room
from companion.games.poranduba.modes import HAND_LIMIT, TEAMS
from companion.games.poranduba.state import NO_CARD, Frame, Rule, State, new_frame

_TURN = [Frame("turn", seat) for seat in range(TEAMS.players)]


def begin_turn(state: State, seat: int) -> None:
    state.turn += 1
    state.active = seat
    state.step = "draw"
    state.summon_plays = state.lore_plays = 1
    state.extra_plays = 0
    state.played_in_action = False
    state.used = ()
    state.tell("turn_began", {"seat": seat, "turn": state.turn})
    if state.mode is TEAMS:
        state.stack.append(Frame("draw", seat))
    else:
        state.draw(seat, 1)
        _after_draw(state, seat)


def _draw_options(state: State, frame: Frame) -> list[str]:
    seat, partner = frame.seat, state.mode.partner(frame.seat)
    cards = state.hands[seat]
    if partner is not None and has_room(len(state.fields[partner])):
        cards = cards + state.fields[seat]
    return ["draw", *(f"pass:{card}" for card in cards)]


def _draw_or_pass(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    seat, partner = frame.seat, state.mode.partner(frame.seat)
    if verb == "draw" or partner is None:
        state.draw(seat, 1)
    else:
        card = cards[0]
        in_hand = card in state.hands[seat]
        zones = state.hands if in_hand else state.fields
        zones[seat].remove(card)
        zones[partner].append(card)
        shown = None if in_hand else state.show(card)
        state.tell("passed", {"seat": seat, "target": partner, "card": shown})
        if in_hand:
            state.show_own_side(partner, "cards_received", [card])
    _after_draw(state, seat)


def _after_draw(state: State, seat: int) -> None:
    if state.challenges[state.box_of[seat]] == NO_CARD:
        state.stack.append(new_frame(("action", seat, NO_CARD, 0, ())))
        outcomes.reveal(state, seat)
    else:
        state.step = "action"
        state.stack.append(_TURN[seat])


def _open_step(state: State, frame: Frame, _verb: str, _numbers: Numbers) -> None:
    state.step = frame.kind
    state.stack.append(_TURN[frame.seat])


def _turn_options(state: State, frame: Frame) -> list[str]:
    seat = frame.seat
    options = playing.own_plays(state, seat)
    options += attempts.attempt_options(state, seat)
    options.append("end")
    return options


def _take_turn(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    if verb == "play":
        state.stack.append(frame)
        playing.play(state, frame.seat, cards[0])
    elif verb == "end":
        state.step = "wrap_up"
        _end_turn(state, frame.seat)
    else:
        state.stack.append(new_frame(("wrap_up", frame.seat, NO_CARD, 0, ())))
        attempts.declare(state, frame.seat, verb, cards)


def _end_turn(state: State, seat: int) -> None:
    excess = len(state.hands[seat]) - HAND_LIMIT
    if excess > 0:
        state.stack.append(new_frame(("hand_limit", seat, NO_CARD, excess, ())))
        return
    state.paused[seat] = 0
    endings.check_end_of_turn(state)
    if state.result is None:
        begin_turn(state, state.mode.next_seat(seat))


def _hand_limit_options(state: State, frame: Frame) -> list[str]:
    return picks(state.hands[frame.seat], frame.number)


def _discard_down(state: State, frame: Frame, _verb: str, cards: Numbers) -> None:
    state.discard(frame.seat, cards, "hand_limit")
    _end_turn(state, frame.seat)


RULES = {
    "draw": Rule(_draw_or_pass, _draw_options),
    "action": Rule(_open_step),
    "wrap_up": Rule(_open_step),
    "turn": Rule(_take_turn, _turn_options, secret=True),
    "hand_limit": Rule(_discard_down, _hand_limit_options),
}
