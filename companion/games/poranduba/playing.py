"""Playing and summoning a card: what forbids it, what it costs, and who may respond.

An obstacle is a code that `refusals.explain` words for a player.
"""

from collections.abc import Collection

from companion.games.poranduba import outcomes
from companion.games.poranduba.actions import DECLINE, PLAY, Numbers, picks
from companion.games.poranduba.faces import Face
from companion.games.poranduba.fields import (
    FIELD_LIMIT,
    FIELD_TOLL,
    HAND_TOLL,
    is_fifth_master,
    summoning_obstacle,
)
from companion.games.poranduba.state import NO_CARD, NO_PLAY, Frame, Rule, State, new_frame

BY_EFFECT, FROM_HAND = 0, 1  # how a card enters play
TO_CARD, TO_ATTEMPT = 0, 1  # what a response answers
_OBSTACLE_BY_SIZE = [summoning_obstacle(size) for size in range(FIELD_LIMIT + 1)]


def tolls_on(state: State, seat: int) -> list[str]:
    tolls = []
    for opponent in state.mode.opponents[seat]:
        if len(state.fields[opponent]) == FIELD_LIMIT and (toll := state.lineup(opponent).toll):
            tolls.append(toll)
    return tolls


def toll_for(state: State, seat: int, card: int) -> str | None:
    toll = state.faces[card].toll
    return toll if toll and toll in tolls_on(state, seat) else None


def plays_left(state: State) -> tuple[int, int]:
    """For a Folk or Wonder, and for Lore: index it with `face.is_lore`."""
    return state.summon_plays + state.extra_plays, state.lore_plays + state.extra_plays


def _spend_play(state: State, face: Face) -> None:
    if face.is_lore and state.lore_plays:
        state.lore_plays -= 1
    elif not face.is_lore and state.summon_plays:
        state.summon_plays -= 1
    else:
        state.extra_plays -= 1


def _burden_payers(state: State, seat: int) -> list[int]:
    return [card for card in state.fields[seat] if state.faces[card].pays_a_burden]


def entry_obstacle(state: State, seat: int, card: int, tolls: Collection[str]) -> str | None:
    """What keeps a card in hand out of play, however it would enter."""
    face = state.faces[card]
    if card in state.used:
        return "already_played"
    if face.is_lore:
        return FIELD_TOLL if face.toll in tolls and not state.fields[seat] else None
    if face.burden:
        payers = len(_burden_payers(state, seat))
        obstacle = summoning_obstacle(len(state.fields[seat]), payers, face.burden)
    else:
        obstacle = _OBSTACLE_BY_SIZE[len(state.fields[seat])]
    if obstacle:
        return obstacle
    return HAND_TOLL if face.toll in tolls and len(state.hands[seat]) < 2 else None


def turn_obstacle(state: State) -> str | None:
    """What keeps the active seat from playing any card as one of its own plays."""
    if state.paused[state.active] & NO_PLAY:
        return "paused_play"
    if state.played_in_action and state.step == "wrap_up":
        return "played_in_action"
    return None


def own_plays(state: State, seat: int) -> list[str]:
    if turn_obstacle(state):
        return []
    faces, left, tolls = state.faces, plays_left(state), tolls_on(state, seat)
    plays = []
    for card in state.hands[seat]:
        face = faces[card]
        if (left[face.is_lore] or face.is_quick) and not entry_obstacle(state, seat, card, tolls):
            plays.append(PLAY[card])
    return plays


def mark_played(state: State, seat: int, card: int) -> None:
    state.used += (card,)
    if seat == state.active and state.step == "action":
        state.played_in_action = True


def play(state: State, seat: int, card: int) -> None:
    face = state.faces[card]
    if not face.is_quick:
        _spend_play(state, face)
    mark_played(state, seat, card)
    state.tell("played", {"seat": seat, "card": state.show(card), "quick": face.is_quick})
    _charge_and_enter(state, seat, card, FROM_HAND)


def _summon(state: State, frame: Frame, _verb: str, _numbers: Numbers) -> None:
    """Bring in a card that Search or Rescue put in the hand. `number` is 1 if it uses a play."""
    seat, card, face = frame.seat, frame.card, state.faces[frame.card]
    if card not in state.hands[seat]:
        return  # it paid the toll for another card of the same Search
    obstacle = entry_obstacle(state, seat, card, tolls_on(state, seat))
    if frame.number and not (seat == state.active and plays_left(state)[face.is_lore]):
        obstacle = obstacle or "no_summon_left"
    if obstacle:
        state.tell("kept_in_hand", {"seat": seat, "card": state.show(card), "why": obstacle})
        return
    if frame.number:
        _spend_play(state, face)
    state.used += (card,)
    _charge_and_enter(state, seat, card, BY_EFFECT)


def _charge_and_enter(state: State, seat: int, card: int, how: int) -> None:
    face = state.faces[card]
    toll = face.toll and toll_for(state, seat, card)
    if not toll and not face.burden:
        _enter(state, seat, card, how)
        return
    state.stack.append(Frame("enter", seat, card, how))
    if toll:
        state.stack.append(Frame(toll, seat, card))
    if face.burden:
        state.stack.append(Frame("fated_burden", seat, card))


def _burden_options(state: State, frame: Frame) -> list[str]:
    return picks(_burden_payers(state, frame.seat), state.faces[frame.card].burden)


def _hand_toll_options(state: State, frame: Frame) -> list[str]:
    return picks([card for card in state.hands[frame.seat] if card != frame.card], 1)


def _field_toll_options(state: State, frame: Frame) -> list[str]:
    """`cards` holds the card that this Lore is protecting, if any."""
    return picks([card for card in state.fields[frame.seat] if card not in frame.cards], 1)


def _pay(state: State, frame: Frame, _verb: str, cards: Numbers) -> None:
    state.discard(frame.seat, cards, frame.kind)


def _enter_once_paid(state: State, frame: Frame, _verb: str, _numbers: Numbers) -> None:
    _enter(state, frame.seat, frame.card, frame.number)


def _enter(state: State, seat: int, card: int, how: int) -> None:
    face = state.faces[card]
    state.hands[seat].remove(card)
    if face.entry_effects:
        outcomes.queue_effects(state, seat, card)
    if how == FROM_HAND:
        open_responses(state, seat, card, TO_CARD)
    if face.is_lore:
        # It waits on the Beleléu while it resolves, out of the reach of Rescue.
        state.beleleu_of(state.owners[card]).append(card)
        return
    field = state.fields[seat]
    wins = face.card.master and is_fifth_master(face.card, state.cards(field))
    field.append(card)
    state.tell("summoned", {"seat": seat, "card": state.show(card)})
    if wins and state.challenge_of(seat) != NO_CARD:
        outcomes.win(state, seat, state.challenge_of(seat), "fifth_master")


def open_responses(state: State, seat: int, card: int, answering: int) -> None:
    for opponent in state.mode.opponents[seat][::-1]:
        state.stack.append(new_frame(("respond", opponent, card, answering, ())))


def _response_options(state: State, frame: Frame) -> list[str]:
    seat, faces = frame.seat, state.faces
    quick = []
    for card in state.hands[seat]:
        if faces[card].is_quick:
            quick.append(card)
    if not quick or state.is_paused(seat, NO_PLAY):
        return [DECLINE]
    tolls = tolls_on(state, seat)
    playable = [PLAY[card] for card in quick if not entry_obstacle(state, seat, card, tolls)]
    return [*playable, DECLINE]


def _respond(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    if verb == "play":
        state.stack.append(frame)
        play(state, frame.seat, cards[0])


RULES = {
    "summon": Rule(_summon),
    "fated_burden": Rule(_pay, _burden_options),
    HAND_TOLL: Rule(_pay, _hand_toll_options),
    FIELD_TOLL: Rule(_pay, _field_toll_options),
    "enter": Rule(_enter_once_paid),
    "respond": Rule(_respond, _response_options, secret=True),
}
