"""What one seat may know, built from an allow-list. `docs/engine.md` describes each key."""

from companion.games.poranduba import challenges, fields, playing, refusals
from companion.games.poranduba.decisions import describe_decision
from companion.games.poranduba.modes import SOLO, side_of, solo_score
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, Frame, State
from companion.games.poranduba.view_types import (
    FrameView,
    PorandubaView,
    ProgressView,
    SeatView,
    Unplayable,
)


def view(state: State, seat: int | None) -> PorandubaView:
    return {
        "game": "poranduba",
        "mode": state.mode.name,
        "revision": state.revision,
        "seat": seat,
        "turn": state.turn,
        "last_turn": state.mode.last_turn,
        "solo_score": _solo_score(state),
        "challenges_needed": state.mode.challenges_needed,
        "active_seat": state.active,
        "to_act": state.to_act,
        "step": state.step,
        "plays": {
            "summon": state.summon_plays,
            "lore": state.lore_plays,
            "extra": state.extra_plays,
            "played_in_action": state.played_in_action,
        },
        "used": list(state.used),
        "seats": [_seat(state, other, seat) for other in range(state.players)],
        "stack": [_frame(state, frame) for frame in state.stack],
        "decision": describe_decision(state, seat),
        "unplayable": _unplayable(state, seat),
        "always_ask": seat in state.always_ask,
        "sticks": _own_sticks(state, seat),
        "finished": state.result is not None,
        "result": state.result.to_record() if state.result else None,
    }


def _solo_score(state: State) -> int | None:
    """The final score, or until then what finishing on this turn is worth."""
    if state.mode is not SOLO:
        return None
    return state.result.scores[0] if state.result else solo_score(state.turn)


def _seat(state: State, seat: int, viewer: int | None) -> SeatView:
    side, box, field = side_of(seat), state.box_of[seat], state.fields[seat]
    sees_hand = viewer is not None and side_of(viewer) == side
    challenge = state.challenges[box]
    totals = fields.totals(state.cards(field))
    visible = field + state.beleleus[side] + (state.hands[seat] if sees_hand else [])
    return {
        "side": side,
        "box": box,
        "bot": seat in state.bots,
        "field": state.show_all(field),
        "beleleu": state.show_all(state.beleleus[side]),
        "hand": state.show_all(state.hands[seat]) if sees_hand else None,
        "hand_count": len(state.hands[seat]),
        "deck_count": len(state.decks[box]),
        "won": len(state.won[side]),
        "won_cards": state.show_all(state.won[side]),
        "challenge": None if challenge == NO_CARD else state.show(challenge),
        "challenge_deck_count": len(state.challenge_decks[box]),
        "progress": _progress(state, seat, challenge),
        "partner_progress": _progress(state, seat, state.partners_challenge(seat)),
        "totals": {
            "strength": totals.strength,
            "health": totals.health,
            "elements": {element.value: count for element, count in totals.elements.items()},
        },
        "paused": {
            "challenge": bool(state.paused[seat] & NO_ATTEMPT),
            "play": bool(state.paused[seat] & NO_PLAY),
        },
        "tolls": sorted(set(playing.tolls_on(state, seat))),
        "spent": [card for card in field if card in state.spent],
        "borrowed": [
            {"card": card, "owner": state.owners[card]}
            for card in visible
            if state.owners[card] != seat
        ],
    }


def _progress(state: State, seat: int, card: int) -> ProgressView | None:
    if card == NO_CARD:
        return None
    terms, field = state.terms(card), state.cards(state.fields[seat])
    progress = challenges.progress(terms, field)
    return {
        "kind": terms.kind.value,
        "have": progress.have,
        "need": progress.need,
        "missing_elements": [element.value for element in progress.missing_elements],
        "condition_met": progress.condition_met,
        "ready": challenges.can_beat(terms, field),
        "all_or_nothing": challenges.can_go_all_or_nothing(terms, field),
        "counts": [
            challenges.contribution(terms, member, field) * challenges.may_take_part(terms, member)
            for member in field
        ],
    }


def _frame(state: State, frame: Frame) -> FrameView:
    """Frames hold only what everyone has seen."""
    card = None if frame.card == NO_CARD else state.show(frame.card)
    return {
        "kind": frame.kind,
        "seat": frame.seat,
        "card": card,
        "number": frame.number,
        "cards": list(frame.cards),
    }


def _unplayable(state: State, seat: int | None) -> list[Unplayable]:
    if seat is None or state.result:
        return []
    obstacles = ((card, refusals.play_obstacle(state, seat, card)) for card in state.hands[seat])
    return [{"card": card, "why": why} for card, why in obstacles if why]


def _own_sticks(state: State, seat: int | None) -> int | None:
    hiders = (state.active, state.mode.next_seat(state.active))
    for hider, sticks in zip(hiders, state.sticks, strict=False):
        if hider == seat:
            return sticks
    return None
