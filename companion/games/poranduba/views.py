"""What one seat may know, built from an allow-list. `docs/engine.md` describes each key.

A view is the caller's to keep, so it shares no list or dict with the game or another view.
"""

from companion.games.poranduba import playing, refusals
from companion.games.poranduba.decisions import describe_decision
from companion.games.poranduba.modes import SOLO, TEAMS, side_of, solo_score
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, State
from companion.games.poranduba.view_types import (
    FrameView,
    Loan,
    PorandubaView,
    SeatView,
    ShownCard,
)


def view(state: State, seat: int | None) -> PorandubaView:
    mode, result = state.mode, state.result
    own_side = None if seat is None else side_of(seat)
    seats = []
    for other in range(state.players):
        seats.append(_seat(state, other, own_side))
    tolls = () if seat is None else seats[seat]["tolls"]
    # Frames hold only what everyone has seen.
    stack: list[FrameView] = []
    for kind, holder, card, number, cards in state.stack:
        shown = None if card == NO_CARD else state.show(card)
        stack.append(
            {"kind": kind, "seat": holder, "card": shown, "number": number, "cards": [*cards]}
        )
    return {
        "game": "poranduba",
        "mode": mode.name,
        "revision": state.revision,
        "seat": seat,
        "turn": state.turn,
        "last_turn": mode.last_turn,
        "solo_score": _solo_score(state) if mode is SOLO else None,
        "challenges_needed": mode.challenges_needed,
        "active_seat": state.active,
        "to_act": state.to_act,
        "step": state.step,
        "plays": {
            "summon": state.summon_plays,
            "lore": state.lore_plays,
            "extra": state.extra_plays,
            "played_in_action": state.played_in_action,
        },
        "used": [*state.used],
        "seats": seats,
        "stack": stack,
        "decision": describe_decision(state, seat, tolls),
        "unplayable": [] if seat is None or result else refusals.unplayable(state, seat, tolls),
        "always_ask": seat in state.always_ask,
        "sticks": _own_sticks(state, seat) if state.sticks else None,
        "finished": result is not None,
        "result": result.to_record() if result else None,
    }


def _solo_score(state: State) -> int:
    """The final score, or until then what finishing on this turn is worth."""
    return state.result.scores[0] if state.result else solo_score(state.turn)


def _seat(state: State, seat: int, viewers_side: int | None) -> SeatView:
    side, box, faces = side_of(seat), state.box_of[seat], state.faces
    field, hand, beleleu = state.fields[seat], state.hands[seat], state.beleleus[side]
    challenge, won, paused = state.challenges[box], state.won[side], state.paused[seat]
    partners = state.partners_challenge(seat) if state.mode is TEAMS else NO_CARD
    lineup, tolls = state.lineup(seat), playing.tolls_on(state, seat)
    borrowed: list[Loan] = []
    shown_field = _show(field, state, seat, borrowed) if field else []
    shown_beleleu = _show(beleleu, state, seat, borrowed) if beleleu else []
    return {
        "side": side,
        "box": box,
        "bot": seat in state.bots,
        "field": shown_field,
        "beleleu": shown_beleleu,
        "hand": _show(hand, state, seat, borrowed) if side == viewers_side else None,
        "hand_count": len(hand),
        "deck_count": len(state.decks[box]),
        "won": len(won),
        "won_cards": state.show_all(won) if won else [],
        "challenge": None
        if challenge == NO_CARD
        else {"id": challenge, "slug": faces[challenge].slug},
        "challenge_deck_count": len(state.challenge_decks[box]),
        "progress": None if challenge == NO_CARD else lineup[faces[challenge]].view(),
        "partner_progress": None if partners == NO_CARD else lineup[faces[partners]].view(),
        "totals": lineup.totals_view(),
        "paused": {"challenge": paused & NO_ATTEMPT != 0, "play": paused & NO_PLAY != 0},
        "tolls": sorted(set(tolls)) if tolls else tolls,
        "spent": [card for card in field if card in state.spent] if state.spent else [],
        "borrowed": borrowed,
    }


def _show(cards: list[int], state: State, seat: int, borrowed: list[Loan]) -> list[ShownCard]:
    """Also adds those of another owner to `borrowed`."""
    faces, owners = state.faces, state.owners
    shown: list[ShownCard] = []
    for card in cards:
        shown.append({"id": card, "slug": faces[card].slug})
        if owners[card] != seat:
            borrowed.append({"card": card, "owner": owners[card]})
    return shown


def _own_sticks(state: State, seat: int | None) -> int | None:
    hiders = (state.active, state.mode.next_seat(state.active))
    for hider, sticks in zip(hiders, state.sticks, strict=False):
        if hider == seat:
            return sticks
    return None
