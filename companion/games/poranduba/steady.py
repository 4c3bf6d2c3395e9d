"""Rules of thumb. They read only what the deciding seat can see, so they also give hints."""

from collections.abc import Callable

from cards.definitions import Ability, Target
from companion.games.chance import Chance
from companion.games.poranduba import attempts, challenges, effects
from companion.games.poranduba.actions import ACCEPT, DECLINE, Numbers, parse
from companion.games.poranduba.challenges import TRICKERY
from companion.games.poranduba.fields import FIELD_LIMIT, is_fifth_master, times_counted
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.playing import TO_ATTEMPT
from companion.games.poranduba.state import NO_CARD, Frame, State
from companion.games.poranduba.trickery import MOST_STICKS

LORE_WORTH = 3
HELPS_CHALLENGE = 3
BURDEN_PRICE = 6
KEPT_FREE = 2
FEW_TO_LOSE = 2  # cards on the field that make All-or-Nothing a fair risk
_SPOILS_AN_ATTEMPT = frozenset({"pause", "evil_eye", "return", "enchantment", "swap"})


def choose(state: State) -> str:
    frame = state.stack[-1]
    if frame.kind == "turn":
        return _take_turn(state, frame.seat)
    if frame.kind in ("sticks", "guess"):
        return _purrinha(state, frame)
    score = _SCORES.get(frame.kind, _ACCEPTING)
    return max(state.options, key=lambda action: score(state, frame, *parse(action)))


def ranked(state: State) -> list[str]:
    """Every option, the more promising first."""
    frame = state.stack[-1]
    score = _SCORES.get(frame.kind, _ACCEPTING)
    return sorted(state.options, key=lambda action: -score(state, frame, *parse(action)))


def worth(state: State, seat: int, card: int) -> int:
    """What a card is good for in this seat's hands."""
    face = state.faces[card]
    if face.is_lore:
        return LORE_WORTH
    value = ((face.card.strength or 0) + (face.card.health or 0)) * times_counted(face.card)
    return value + HELPS_CHALLENGE * helps(state, seat, card)


def helps(state: State, seat: int, card: int) -> bool:
    if state.challenge_of(seat) == NO_CARD:
        return False
    terms, member = state.terms(state.challenge_of(seat)), state.faces[card].card
    if terms.kind is TRICKERY:
        return bool(terms.condition and terms.condition.filter.matches(member))
    return challenges.may_take_part(terms, member) and challenges.contribution(terms, member) > 0


def _is_stuck(state: State, seat: int) -> bool:
    """Whether field and hand together could not meet the active Challenge."""
    if state.challenge_of(seat) == NO_CARD:
        return False
    terms = state.terms(state.challenge_of(seat))
    cards = state.cards(state.fields[seat] + state.hands[seat])
    allowed = [card for card in cards if challenges.may_take_part(terms, card)]
    return challenges.reached(terms, allowed) < challenges.needed(terms)


def _take_turn(state: State, seat: int) -> str:
    best, best_score, tries = "end", 0, []
    for action in state.options[:-1]:
        verb, cards = parse(action)
        if verb != "play":
            tries.append(action)
        elif (score := _play_score(state, seat, cards[0])) > best_score:
            best, best_score = action, score
    return _attempt(state, seat, tries) if best == "end" and tries else best


def _attempt(state: State, seat: int, tries: list[str]) -> str:
    def cost(action: str) -> tuple[bool, int]:
        verb, cards = parse(action)
        by_luck = state.terms(attempts.challenge_named(state, seat, verb)).kind in (
            TRICKERY,
            challenges.COMBAT,
        )
        values = [worth(state, seat, card) for card in cards]
        return by_luck, min(values, default=0) if by_luck else sum(values)

    full = [action for action in tries if not action.endswith(attempts.ALL_OR_NOTHING)]
    if full:
        return min(full, key=cost)
    last_chance = state.turn == state.mode.last_turn
    cannot_grow = len(state.fields[seat]) == FIELD_LIMIT
    worth_it = last_chance or cannot_grow or len(state.fields[seat]) <= FEW_TO_LOSE
    return tries[0] if worth_it else "end"


def _play_score(state: State, seat: int, card: int) -> int:
    face = state.faces[card]
    score = sum(
        [_effect_score(state, seat, kind, ability) for kind, ability in face.entry_effects.items()]
    )
    if face.is_lore:
        keeps_for_a_response = face.is_quick and state.players > 1
        return 0 if keeps_for_a_response else score
    if is_fifth_master(face.card, state.cards(state.fields[seat]) if face.card.master else ()):
        return 100
    if not face.burden and not helps(state, seat, card) and _needs_the_room(state, seat):
        return 0
    return score + worth(state, seat, card) - BURDEN_PRICE * face.burden


def _needs_the_room(state: State, seat: int) -> bool:
    """Whether the field's last places should wait for cards that the Challenge asks for."""
    field = state.fields[seat]
    if len(field) < FIELD_LIMIT - KEPT_FREE or state.challenge_of(seat) == NO_CARD:
        return False
    progress = state.prospect(seat, state.challenge_of(seat)).progress
    if progress.have >= progress.need and progress.condition_met:
        return False
    return FIELD_LIMIT - len(field) <= (len(progress.missing_elements) or KEPT_FREE)


def _effect_score(state: State, seat: int, kind: str, ability: Ability) -> int:
    def any_match(cards: list[int]) -> bool:
        return any(map(ability.filter.matches, state.cards(cards)))

    opponents = state.mode.opponents[seat]
    aims_outward = kind == "enchantment" or ability.target in (Target.OPPONENT, Target.ANY)
    if kind == "rescue":
        return 3 * any(map(any_match, effects.beleleus_in_reach(state, seat, ability)))
    if kind == "double_play":
        return 3 * (sum(not state.faces[card].is_lore for card in state.hands[seat]) > 1)
    if kind == "swap":
        return 3 if _is_stuck(state, seat) else 0
    if kind == "pause":
        return 3 * bool(aims_outward and opponents)
    if kind == "discard_cards":
        if aims_outward and opponents:
            return 2
        return -2 * (not ability.optional and ability.target is Target.OWN)
    if kind not in ("evil_eye", "return", "enchantment"):
        return 3
    hits_them = any(any_match(state.fields[other]) for other in opponents)
    if aims_outward and hits_them:
        return 4
    spares_us = ability.optional or kind == "enchantment" or ability.target is Target.OPPONENT
    hits_us = not spares_us and any_match(state.fields[seat])
    return -4 if hits_us else 3 * (hits_them and ability.target is Target.EVERYONE)


def _give_up(state: State, frame: Frame, _verb: str, cards: Numbers) -> int:
    return -sum([worth(state, frame.seat, card) for card in cards])


def _take(state: State, frame: Frame, _verb: str, cards: Numbers) -> int:
    return sum([1 + worth(state, frame.seat, card) for card in cards])


def _remove(state: State, frame: Frame, verb: str, cards: Numbers) -> int:
    if verb == ACCEPT:
        return _effect_score(state, frame.seat, frame.kind, effects.ability_of(state, frame))
    score = 0
    for card in cards:
        holder = state.holder_of(card)
        value = 1 + worth(state, holder, card)
        score += -value if side_of(holder) == side_of(frame.seat) else value
    return score


def _pause(state: State, frame: Frame, verb: str, seats: Numbers) -> int:
    if verb == DECLINE:
        return 0
    if verb == ACCEPT:
        return 1 if effects.ability_of(state, frame).target is Target.OPPONENT else -1
    if side_of(seats[0]) == side_of(frame.seat):
        return -1
    return 10 if seats[0] == state.active else 1 + len(state.fields[seats[0]])


def _hand_effect(state: State, frame: Frame, verb: str, seats: Numbers) -> int:
    """Draws go to our side, and discards to theirs."""
    if verb == DECLINE:
        return 0
    ours = verb == ACCEPT or side_of(seats[0]) == side_of(frame.seat)
    return 1 if ours == (frame.kind == "draw_cards") else -1


def _swap(state: State, frame: Frame, verb: str, seats: Numbers) -> int:
    if verb == DECLINE:
        return 0
    target = seats[0] if seats else frame.seat
    if frame.seat != state.active:
        return 1 if state.box_of[target] == state.box_of[state.active] else -1
    if side_of(target) == side_of(frame.seat):
        return 2 if _is_stuck(state, target) else -2
    return 1 if len(state.fields[target]) >= FEW_TO_LOSE else -1


def _respond(state: State, frame: Frame, verb: str, cards: Numbers) -> int:
    if verb == DECLINE:
        return 0
    spoils = not _SPOILS_AN_ATTEMPT.isdisjoint(state.faces[cards[0]].entry_effects)
    already_answered = state.paused[state.active] or frame.card not in state.challenges
    return 1 if frame.number == TO_ATTEMPT and spoils and not already_answered else -1


def _protect(state: State, frame: Frame, verb: str, cards: Numbers) -> int:
    if verb == DECLINE:
        return 0
    protector, saved = cards
    price = 0 if protector in frame.cards else worth(state, frame.seat, protector)
    return worth(state, frame.seat, saved) - price


def _purrinha(state: State, frame: Frame) -> str:
    """By lot, so that neither the fist nor the opening call can be read."""
    # Mixed with the position, so that a bot made anew from one seed does not repeat itself.
    position = (state.turn, frame.number, *state.hands[frame.seat])
    dice = Chance(state.chance.fork().seed + int("".join(map(str, position))))
    if frame.kind == "sticks":
        return dice.choice(state.options)
    mine = state.sticks[frame.seat != state.active]
    totals = [t for t in range(mine, mine + MOST_STICKS + 1) if t not in frame.cards]
    if frame.cards:
        # The opening call was within reach of the other fist.
        totals = [t for t in totals if 0 <= frame.cards[0] - (t - mine) <= MOST_STICKS] or totals
    else:
        # Any fist can call the middle total, so that and its neighbours tell the least.
        totals = [t for t in totals if abs(t - MOST_STICKS) <= 1] + [MOST_STICKS]
    return f"guess:{dice.choice(totals)}"


def _turn(state: State, frame: Frame, verb: str, cards: Numbers) -> int:
    """Only an order for a search to look in: `_take_turn` makes the real choice."""
    if verb == "play":
        return _play_score(state, frame.seat, cards[0])
    return 1000 + _give_up(state, frame, verb, cards)


def _prefer(wanted: str) -> Callable[[State, Frame, str, Numbers], int]:
    return lambda _state, _frame, verb, _numbers: int(verb == wanted)


_ACCEPTING = _prefer(ACCEPT)  # any decision that is not listed below
_SCORES: dict[str, Callable[[State, Frame, str, Numbers], int]] = {
    **dict.fromkeys(("fated_burden", "hand_toll", "field_toll", "hand_limit"), _give_up),
    **dict.fromkeys(("weakest", "evil_eye_own", "return_own", "discard_cards_own"), _give_up),
    **dict.fromkeys(("draw_cards", "discard_cards"), _hand_effect),
    **dict.fromkeys(("search", "rescue", "enchantment"), _take),
    **dict.fromkeys(("evil_eye", "return"), _remove),
    "turn": _turn,
    "pause": _pause,
    "swap": _swap,
    "respond": _respond,
    "protect": _protect,
    "draw": _prefer("draw"),
    "task": _prefer("flip"),
}
