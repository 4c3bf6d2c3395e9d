"""What holds at every decision of any game. A loaded save must pass it, and so must the engine."""

from itertools import chain

from companion.games.poranduba import effects, playing, trickery, turns
from companion.games.poranduba.challenges import COMBAT, TRICKERY
from companion.games.poranduba.fields import FIELD_LIMIT, FIELD_TOLL, HAND_TOLL, has_room
from companion.games.poranduba.modes import HAND_LIMIT
from companion.games.poranduba.state import NO_CARD, Frame, State
from companion.games.saved import require

# These never have another frame above them while a seat is deciding.
_ONLY_ON_TOP = ("draw", "hand_limit", "weakest", "fated_burden", FIELD_TOLL, *trickery.RULES)


def check_state(state: State) -> None:
    """Raise `ValueError` naming the first part that no game could have reached."""
    _check_cards(state)
    if state.result:
        require(not state.stack and len(state.result.scores) == state.players, "result")
        return
    require(all(len(won) < state.mode.challenges_needed for won in state.won), "won")
    require(state.stack and state.stack[0].seat == state.active, "stack")
    for depth, frame in enumerate(state.stack):
        require((frame.kind in turns.RULES) == (depth == 0), "stack")
        require(frame.kind not in _ONLY_ON_TOP or depth == len(state.stack) - 1, "stack")
        require(_frame_fits(state, frame, state.stack[depth + 1 :]), "stack")
    top = state.stack[-1]
    hidden = {"sticks": int(top.seat != state.active), "guess": 2}.get(top.kind, 0)
    require(len(state.sticks) == hidden, "sticks")


def _check_cards(state: State) -> None:
    active = [card for card in state.challenges if card != NO_CARD]
    challenges = [*active, *chain(*state.challenge_decks, *state.won)]
    on_fields = [*chain(*state.fields)]
    others = [*on_fields, *chain(*state.decks, *state.hands, *state.beleleus)]
    require(sorted(challenges + others) == list(range(len(state.faces))), "each card once")
    require(all(card.challenge for card in state.cards(challenges)), "challenges")
    require(not any(card.challenge for card in state.cards(others)), "decks")
    require(all(card.stays_on_field for card in state.cards(on_fields)), "fields")
    require(all(len(field) <= FIELD_LIMIT for field in state.fields), "fields")
    require(state.spent <= set(on_fields), "spent")


def _frame_fits(state: State, frame: Frame, above: list[Frame]) -> bool:
    if frame.kind in turns.RULES:
        excess = len(state.hands[frame.seat]) - HAND_LIMIT
        return frame.kind != "hand_limit" or frame.number == excess > 0
    if frame.card == NO_CARD:
        return False
    face = state.faces[frame.card]
    if frame.kind in effects.RULES:
        effect = frame.kind.removesuffix(effects.OWN_SHARE)
        return effect in face.entry_effects and frame.number > 0
    if frame.kind in ("attempt", "weakest", *trickery.RULES):
        return face.card.challenge is not None and _attempt_fits(state, frame)
    if frame.kind == "enter":
        return _entry_fits(state, frame, [cost.kind for cost in above])
    if frame.kind == "summon":
        return face.card.stays_on_field
    if frame.kind in ("fated_burden", HAND_TOLL):
        return Frame("enter", frame.seat, frame.card) in [f._replace(number=0) for f in state.stack]
    return True


def _attempt_fits(state: State, frame: Frame) -> bool:
    kind = state.terms(frame.card).kind
    if frame.kind == "attempt":
        distinct = len(set(frame.cards)) == len(frame.cards)
        if frame.number:
            return distinct and kind is COMBAT
        return distinct and bool(frame.cards) != (kind is TRICKERY)
    if frame.kind == "weakest":
        return set(frame.cards) <= set(state.fields[frame.seat])
    return frame.card in state.challenges


def _entry_fits(state: State, frame: Frame, costs: list[str]) -> bool:
    face, hand = state.faces[frame.card], state.hands[frame.seat]
    toll_due = [face.toll] if playing.toll_for(state, frame.seat, frame.card) else []
    burden = face.burden if "fated_burden" in costs else 0
    return (
        frame.card in hand
        and costs in (toll_due, [*toll_due, "fated_burden"])
        and (HAND_TOLL not in costs or len(hand) > 1)
        and (face.is_lore or has_room(len(state.fields[frame.seat]), burden))
    )
