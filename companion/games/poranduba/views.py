"""What one seat may know, built from an allow-list. `docs/engine.md` describes each key.

A view is the caller's to keep, so it shares no list or dict with the game or another view.
"""

from typing import cast

from companion.games.poranduba import playing, refusals
from companion.games.poranduba.decisions import describe_decision
from companion.games.poranduba.modes import MODES, SOLO, TEAMS, Mode, side_of, solo_score
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, State
from companion.games.poranduba.view_types import (
    FrameView,
    Loan,
    PausedView,
    PorandubaView,
    SeatView,
    ShownCard,
)


def _blank_view(mode: Mode) -> PorandubaView:
    known = {
        "game": "poranduba",
        "mode": mode.name,
        "last_turn": mode.last_turn,
        "challenges_needed": mode.challenges_needed,
        "always_ask": False,
        "finished": False,
    }
    return cast(PorandubaView, dict.fromkeys(PorandubaView.__annotations__) | known)


def _blank_seat(seat: int) -> SeatView:
    known = {"side": side_of(seat), "bot": False}
    return cast(SeatView, dict.fromkeys(SeatView.__annotations__) | known)


# Filling in a copy takes half as long as writing out a dict this large. Other keys start as None.
_BLANK_VIEWS = {name: _blank_view(mode) for name, mode in MODES.items()}
_BLANK_SEATS = [_blank_seat(seat) for seat in range(TEAMS.players)]
_SEATS = [tuple(range(players)) for players in range(TEAMS.players + 1)]
_PAUSES = [
    PausedView(challenge=bool(bits & NO_ATTEMPT), play=bool(bits & NO_PLAY))
    for bits in range((NO_ATTEMPT | NO_PLAY) + 1)
]


def view(state: State, seat: int | None) -> PorandubaView:
    mode, result = state.mode, state.result
    allies = () if seat is None else mode.team_of[seat]
    seats = []
    for other in _SEATS[state.players]:
        seats.append(_seat(state, other, other in allies))
    tolls = () if seat is None else seats[seat]["tolls"]
    # Frames hold only what everyone has seen.
    stack: list[FrameView] = []
    for kind, holder, card, number, cards in state.stack:
        shown: ShownCard | None
        shown = None if card == NO_CARD else {"id": card, "slug": state.faces[card].slug}
        stack.append(
            {"kind": kind, "seat": holder, "card": shown, "number": number, "cards": [*cards]}
        )
    view = _BLANK_VIEWS[mode.name].copy()
    view["revision"] = state.revision
    view["seat"] = seat
    view["turn"] = state.turn
    view["active_seat"] = state.active
    view["to_act"] = state.to_act
    view["step"] = state.step
    view["plays"] = {
        "summon": state.summon_plays,
        "lore": state.lore_plays,
        "extra": state.extra_plays,
        "played_in_action": state.played_in_action,
    }
    view["used"] = [*state.used]
    view["seats"] = seats
    view["stack"] = stack
    view["decision"] = describe_decision(state, seat, tolls)
    view["unplayable"] = [] if seat is None or result else refusals.unplayable(state, seat, tolls)
    if mode is SOLO:
        view["solo_score"] = _solo_score(state)
    if seat in state.always_ask:
        view["always_ask"] = True
    if state.sticks:
        view["sticks"] = _own_sticks(state, seat)
    if result:
        view["finished"], view["result"] = True, result.to_record()
    return view


def _solo_score(state: State) -> int:
    """The final score, or until then what finishing on this turn is worth."""
    return state.result.scores[0] if state.result else solo_score(state.turn)


def _seat(state: State, seat: int, shows_hand: bool) -> SeatView:
    view, faces, owners = _BLANK_SEATS[seat].copy(), state.faces, state.owners
    side, field, hand = view["side"], state.fields[seat], state.hands[seat]
    view["box"] = box = state.box_of[seat]
    borrowed: list[Loan]
    view["borrowed"] = borrowed = []
    view["field"] = on_field = []
    view["spent"] = spent = []
    for card in field:
        on_field.append({"id": card, "slug": faces[card].slug})
        if card in state.spent:
            spent.append(card)
        if owners[card] != seat:
            borrowed.append({"card": card, "owner": owners[card]})
    view["beleleu"] = lost = []
    for card in state.beleleus[side]:
        lost.append({"id": card, "slug": faces[card].slug})
    if state.mode is TEAMS:  # Elsewhere a Beleléu has one owner.
        borrowed += _loans(state, seat, state.beleleus[side])
    if shows_hand:
        view["hand"] = held = []
        for card in hand:
            held.append({"id": card, "slug": faces[card].slug})
            if owners[card] != seat:
                borrowed.append({"card": card, "owner": owners[card]})
    view["hand_count"] = len(hand)
    view["deck_count"] = len(state.decks[box])
    view["challenge_deck_count"] = len(state.challenge_decks[box])
    view["won_cards"] = won = []
    for card in state.won[side]:
        won.append({"id": card, "slug": faces[card].slug})
    view["won"] = len(won)
    lineup, challenge = state.lineup(seat), state.challenges[box]
    if challenge != NO_CARD:
        view["challenge"] = {"id": challenge, "slug": faces[challenge].slug}
        view["progress"] = lineup[faces[challenge]].view()
    if state.mode is TEAMS and (partners := state.partners_challenge(seat)) != NO_CARD:
        view["partner_progress"] = lineup[faces[partners]].view()
    strength, health, elements = lineup.totals or lineup.add_up()
    view["totals"] = {"strength": strength, "health": health, "elements": elements.copy()}
    view["paused"] = _PAUSES[state.paused[seat]].copy()
    tolls = playing.tolls_on(state, seat)
    view["tolls"] = sorted(set(tolls)) if tolls else tolls
    if seat in state.bots:
        view["bot"] = True
    return view


def _loans(state: State, seat: int, cards: list[int]) -> list[Loan]:
    owners = state.owners
    return [{"card": card, "owner": owners[card]} for card in cards if owners[card] != seat]


def _own_sticks(state: State, seat: int | None) -> int | None:
    hiders = (state.active, state.mode.next_seat(state.active))
    for hider, sticks in zip(hiders, state.sticks, strict=False):
        if hider == seat:
            return sticks
    return None
