"""The effects that fire as a card enters play, or as a Challenge is revealed, won or lost.

A frame's `kind` is the effect, `card` its source, and `number` how many cards it may still take.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from cards.definitions import Ability, Destination, Paused, Target
from companion.games.poranduba import outcomes
from companion.games.poranduba.actions import ACCEPT, DECLINE, Numbers, one_at_a_time, picks
from companion.games.poranduba.fields import FIELD_LIMIT
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.protection import threaten
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, Frame, Rule, State
from companion.games.protocol import Record

PAUSE_BITS = {Paused.CHALLENGE: NO_ATTEMPT, Paused.PLAY: NO_PLAY, Paused.BOTH: NO_ATTEMPT | NO_PLAY}
# Where each seat picks cards of its own, each gets a frame whose kind has this ending.
OWN_SHARE = "_own"
# Looking a member up on an enum is slow on Python 3.11.
_OWN, _OPPONENT, _EVERYONE = Target.OWN, Target.OPPONENT, Target.EVERYONE


def ability_of(state: State, frame: Frame) -> Ability:
    return state.faces[frame.card].entry_effects[frame.kind.removesuffix(OWN_SHARE)]


def _offer(ability: Ability, options: list[str]) -> list[str]:
    """A mandatory effect must take a legal target; with none, it does nothing."""
    return [*options, DECLINE] if ability.optional or not options else options


def _announce(state: State, frame: Frame, kind: str, data: Record) -> None:
    state.tell(kind, {"seat": frame.seat, "source": state.show(frame.card), **data})


def _pass_up(state: State, frame: Frame) -> None:
    _announce(state, frame, "no_effect", {"effect": str(ability_of(state, frame).effect)})


def _seats_in_reach(state: State, seat: int, target: Target) -> Sequence[int]:
    if target is _OWN:
        return (seat,)
    return state.mode.opponents[seat] if target is _OPPONENT else state.mode.seats_from(seat)


def _seat_options(ability: Ability, seats: Sequence[int]) -> list[str]:
    if seats and ability.target in (_OWN, _EVERYONE):
        return _offer(ability, [ACCEPT])
    return _offer(ability, [f"seat:{seat}" for seat in seats])


def _matching(state: State, frame: Frame, cards: Iterable[int]) -> list[int]:
    faces, source = state.faces, frame.card
    matches, found = ability_of(state, frame).filter.matches, []
    for card in cards:
        if matches(faces[card].card) and card != source:
            found.append(card)
    return found


def _card_options(ability: Ability, groups: Iterable[list[int]], amount: int) -> list[str]:
    """All the cards of one pick come from the same group."""
    options = []
    for group in groups:
        options += picks(group, amount, or_fewer=ability.optional)
    return _offer(ability, options)


def _queue_rest(state: State, frame: Frame, candidates: list[int]) -> None:
    if frame.number > 1 and one_at_a_time(len(candidates), frame.number):
        state.stack.append(frame._replace(number=frame.number - 1))


def _pause_options(state: State, frame: Frame) -> list[str]:
    ability = ability_of(state, frame)
    return _seat_options(ability, _seats_in_reach(state, frame.seat, ability.target))


def _pause(state: State, frame: Frame, verb: str, seats: Numbers) -> None:
    if verb == DECLINE:
        return _pass_up(state, frame)
    ability = ability_of(state, frame)
    targets = list(seats or _seats_in_reach(state, frame.seat, ability.target))
    for seat in targets:
        state.paused[seat] |= PAUSE_BITS[ability.pauses]
    return _announce(state, frame, "paused", {"targets": targets, "pauses": ability.pauses.value})


def _double_play_options(state: State, frame: Frame) -> list[str]:
    return _offer(ability_of(state, frame), [ACCEPT] if frame.seat == state.active else [])


def _double_play(state: State, frame: Frame, verb: str, _numbers: Numbers) -> None:
    if verb == DECLINE:
        return _pass_up(state, frame)
    state.extra_plays += 1
    return _announce(state, frame, "extra_play", {})


def _swappable_seats(state: State, frame: Frame) -> list[int]:
    """One seat for each active Challenge in reach; the controller stands for their own box."""
    seat_of_box: dict[int, int] = {}
    for seat in _seats_in_reach(state, frame.seat, ability_of(state, frame).target):
        if state.challenge_of(seat) != NO_CARD:
            shares_box = state.box_of[seat] == state.box_of[frame.seat]
            seat_of_box.setdefault(state.box_of[seat], frame.seat if shares_box else seat)
    return list(seat_of_box.values())


def _swap_options(state: State, frame: Frame) -> list[str]:
    return _seat_options(ability_of(state, frame), _swappable_seats(state, frame))


def _swap(state: State, frame: Frame, verb: str, seats: Numbers) -> None:
    if verb == DECLINE:
        _pass_up(state, frame)
        return
    for seat in seats or _swappable_seats(state, frame):
        card = state.challenge_of(seat)
        state.challenge_decks[state.box_of[seat]].insert(0, card)
        _announce(state, frame, "swapped", {"target": seat, "card": state.show(card)})
        outcomes.reveal(state, seat)


def beleleus_in_reach(state: State, seat: int, ability: Ability) -> list[list[int]]:
    sides = {side_of(other) for other in _seats_in_reach(state, seat, ability.beleleu)}
    return [state.beleleus[side] for side in sorted(sides)]


def _piles(state: State, frame: Frame) -> list[list[int]]:
    if frame.kind == "search":
        return [state.decks[state.box_of[frame.seat]]]
    return beleleus_in_reach(state, frame.seat, ability_of(state, frame))


def _fetchable(state: State, frame: Frame) -> list[int]:
    cards = _matching(state, frame, chain(*_piles(state, frame)))
    if frame.kind == "search":
        return cards
    in_use = [waiting.card for waiting in state.stack]
    return [card for card in cards if not (card in in_use and state.faces[card].is_lore)]


def _fetch_options(state: State, frame: Frame) -> list[str]:
    return _card_options(ability_of(state, frame), [_fetchable(state, frame)], frame.number)


def _fetch(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    """Search and Rescue: cards go to the hand, and from there those bound for the field enter."""
    seat, ability, piles = frame.seat, ability_of(state, frame), _piles(state, frame)
    if verb == DECLINE:
        _pass_up(state, frame)
    else:
        if frame.number > 1:
            _queue_rest(state, frame, _fetchable(state, frame))
        kind = "searched" if frame.kind == "search" else "rescued"
        data: Record = {"cards": state.show_all(cards)}
        if kind == "rescued" and set(cards).isdisjoint(state.beleleu_of(seat)):
            data["opposing"] = True
        _announce(state, frame, kind, data)
    for card in cards:
        next(pile for pile in piles if card in pile).remove(card)
        state.hands[seat].append(card)
    if frame.kind == "search":
        for card in cards:
            state.owners[card] = seat
        state.chance.shuffle(piles[0])
    if ability.destination is Destination.FIELD:
        for card in reversed(cards):
            if not state.faces[card].is_lore:
                state.stack.append(Frame("summon", seat, card, int(ability.uses_play)))


def _enchantment_options(state: State, frame: Frame) -> list[str]:
    amount = min(frame.number, FIELD_LIMIT - len(state.fields[frame.seat]))
    opponents = state.mode.opponents[frame.seat] if amount else ()
    groups = [_matching(state, frame, state.fields[seat]) for seat in opponents]
    return _card_options(ability_of(state, frame), groups, amount)


def _enchant(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    if verb == DECLINE:
        return _pass_up(state, frame)
    holder = state.holder_of(cards[0])
    for card in cards:
        state.fields[holder].remove(card)
        state.fields[frame.seat].append(card)
    return _announce(state, frame, "enchanted", {"target": holder, "cards": state.show_all(cards)})


def _removable(state: State, frame: Frame) -> list[list[int]]:
    target = ability_of(state, frame).target
    seats = _seats_in_reach(state, frame.seat, target)
    fields = map(state.fields.__getitem__, seats)
    if target is _OPPONENT:
        return [_matching(state, frame, field) for field in fields]
    return [_matching(state, frame, chain(*fields))]


def _removal_options(state: State, frame: Frame) -> list[str]:
    ability, groups = ability_of(state, frame), _removable(state, frame)
    if ability.target is _EVERYONE:
        return _offer(ability, [ACCEPT] if groups[0] else [])
    return _card_options(ability, groups, frame.number)


def _own_share_options(state: State, frame: Frame) -> list[str]:
    return picks(_matching(state, frame, state.fields[frame.seat]), frame.number) or [DECLINE]


def _remove(state: State, frame: Frame, verb: str, cards: Numbers) -> None:
    """Evil Eye and Return."""
    if verb == DECLINE:
        _pass_up(state, frame)
    elif verb == ACCEPT:
        for seat in reversed(state.mode.seats_from(frame.seat)):
            state.stack.append(frame._replace(kind=frame.kind + OWN_SHARE, seat=seat))
    else:
        if frame.number > 1:
            _queue_rest(state, frame, _removable(state, frame)[0])
        _take_off_fields(state, frame, verb, cards)


def _take_off_fields(state: State, frame: Frame, _verb: str, cards: Numbers) -> None:
    for seat in reversed(state.mode.seats_from(frame.seat)):
        taken = tuple([card for card in cards if card in state.fields[seat]])
        if not taken:
            continue
        data = {"target": seat, "cards": state.show_all(taken)}
        if frame.kind.startswith("evil_eye"):
            _announce(state, frame, "evil_eye", data)
            threaten(state, seat, taken, frame.card)
            continue
        for card in taken:
            state.leave_field(seat, card)
            state.hands[state.owners[card]].append(card)
        _announce(state, frame, "returned", {**data, "owners": [state.owners[c] for c in taken]})


def _draw_options(state: State, frame: Frame) -> list[str]:
    ability = ability_of(state, frame)
    return _seat_options(ability, _seats_that_can_draw(state, frame))


def _seats_that_can_draw(state: State, frame: Frame) -> list[int]:
    seats = _seats_in_reach(state, frame.seat, ability_of(state, frame).target)
    return [seat for seat in seats if state.decks[state.box_of[seat]]]


def _draw(state: State, frame: Frame, verb: str, seats: Numbers) -> None:
    if verb == DECLINE:
        _pass_up(state, frame)
        return
    targets = list(seats or _seats_that_can_draw(state, frame))
    _announce(state, frame, "must_draw", {"targets": targets})
    for seat in targets:
        state.draw(seat, frame.number)


def _seats_with_a_hand(state: State, frame: Frame) -> list[int]:
    """Whether a hand holds a card that matches is its holder's secret."""
    seats = _seats_in_reach(state, frame.seat, ability_of(state, frame).target)
    return [seat for seat in seats if state.hands[seat]]


def _discard_options(state: State, frame: Frame) -> list[str]:
    return _seat_options(ability_of(state, frame), _seats_with_a_hand(state, frame))


def _discard(state: State, frame: Frame, verb: str, seats: Numbers) -> None:
    """An Evil Eye on a hand, or a Challenge's discard."""
    if verb == DECLINE:
        _pass_up(state, frame)
        return
    targets = list(seats or _seats_with_a_hand(state, frame))
    at_random = ability_of(state, frame).at_random
    _announce(state, frame, "must_discard", {"targets": targets, "at_random": at_random})
    if not at_random:
        kind = frame.kind + OWN_SHARE
        state.stack += [frame._replace(kind=kind, seat=seat) for seat in reversed(targets)]
        return
    for seat in targets:
        cards = _matching(state, frame, state.hands[seat])
        state.chance.shuffle(cards)
        _give_up(state, frame._replace(seat=seat), tuple(cards[: frame.number]))


def _own_discard_options(state: State, frame: Frame) -> list[str]:
    return picks(_matching(state, frame, state.hands[frame.seat]), frame.number) or [DECLINE]


def _discard_own(state: State, frame: Frame, _verb: str, cards: Numbers) -> None:
    _queue_rest(state, frame, _matching(state, frame, state.hands[frame.seat]))
    _give_up(state, frame, cards)


def _give_up(state: State, frame: Frame, cards: Numbers) -> None:
    if cards:
        state.discard(frame.seat, cards, "from_hand")
    else:
        _announce(state, frame, "nothing_to_discard", {})


RULES = {
    "draw_cards": Rule(_draw, _draw_options),
    "discard_cards": Rule(_discard, _discard_options),
    "discard_cards" + OWN_SHARE: Rule(_discard_own, _own_discard_options, secret=True),
    "pause": Rule(_pause, _pause_options),
    "search": Rule(_fetch, _fetch_options, secret=True),
    "double_play": Rule(_double_play, _double_play_options),
    "enchantment": Rule(_enchant, _enchantment_options),
    "evil_eye": Rule(_remove, _removal_options),
    "evil_eye" + OWN_SHARE: Rule(_take_off_fields, _own_share_options),
    "rescue": Rule(_fetch, _fetch_options),
    "return": Rule(_remove, _removal_options),
    "return" + OWN_SHARE: Rule(_take_off_fields, _own_share_options),
    "swap": Rule(_swap, _swap_options),
}
