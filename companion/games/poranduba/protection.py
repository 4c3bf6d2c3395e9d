"""What stands between a field card and the Beleléu: Persistence, then Protection."""

from companion.games.poranduba import playing
from companion.games.poranduba.actions import DECLINE, Numbers
from companion.games.poranduba.challenges import persists
from companion.games.poranduba.fields import FIELD_TOLL, may_protect
from companion.games.poranduba.state import NO_PLAY, Frame, Rule, State


def threaten(state: State, seat: int, cards: Numbers, source: int) -> None:
    """A Challenge or an effect, `source`, is about to discard these cards from a seat's field."""
    if state.faces[source].card.challenge:
        for card in cards:
            if persists(state.faces[card].card, spent=card in state.spent):
                state.spent |= {card}
                state.tell("persisted", {"seat": seat, "card": state.show(card)})
                cards = tuple(other for other in cards if other != card)
    if cards:
        state.stack.append(Frame("protect", seat, source, 0, cards))


def _threatened(state: State, frame: Frame) -> Numbers:
    return tuple([card for card in frame.cards if card in state.fields[frame.seat]])


def _protectors_in_hand(state: State, seat: int) -> list[int]:
    faces = state.faces
    lore = [card for card in state.hands[seat] if faces[card].protection and faces[card].is_lore]
    if not lore or state.is_paused(seat, NO_PLAY):
        return []
    # The toll cannot be paid with the very card that is being saved.
    if FIELD_TOLL in playing.tolls_on(state, seat) and len(state.fields[seat]) < 2:
        return []
    return [card for card in lore if card not in state.used]


def _options(state: State, frame: Frame) -> list[str]:
    faces, field = state.faces, state.fields[frame.seat]
    options, may_decline = [], True
    for protector in field + _protectors_in_hand(state, frame.seat):
        if ability := faces[protector].protection:
            for card in _threatened(state, frame):
                if card != protector and may_protect(faces[protector].card, faces[card].card):
                    options.append(f"protect:{protector},{card}")
                    may_decline &= ability.optional or protector not in field
    return [*options, DECLINE] if may_decline else options


def _resolve(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    seat = frame.seat
    if verb == DECLINE:
        if lost := _threatened(state, frame):
            by_challenge = state.faces[frame.card].card.challenge
            state.discard(seat, lost, "challenge" if by_challenge else "evil_eye")
        return
    protector, saved = cards
    state.tell("protected", {"seat": seat, "card": state.show(saved), "by": state.show(protector)})
    if rest := tuple(card for card in frame.cards if card not in cards):
        state.stack.append(frame._replace(cards=rest))
    if state.faces[protector].is_lore:
        playing.mark_played(state, seat, protector)
        if FIELD_TOLL in playing.tolls_on(state, seat):
            state.stack.append(Frame(FIELD_TOLL, seat, protector, 0, (saved,)))
    state.discard(seat, (protector,), "protection")


RULES = {"protect": Rule(_resolve, _options, secret=True)}
