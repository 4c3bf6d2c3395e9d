"""How well a seat stands between turns, for the bot that searches.

The weights are log-odds of winning, rounded from a logistic fit to games between steady bots.
"""

from math import exp

from companion.games.poranduba import challenges
from companion.games.poranduba.challenges import COMBAT, TRICKERY
from companion.games.poranduba.fields import has_room, times_counted
from companion.games.poranduba.modes import side_of
from companion.games.poranduba.state import NO_CARD, NO_PLAY, State

CHALLENGE_WON = 0.9
ONE_FROM_VICTORY = 0.45
HAS_THE_TURN = 0.2
CANNOT_PLAY = -0.25
FIELD_SLOT_TAKEN = -0.09
PER_HP_ON_FIELD = 0.05
SUMMONS_IN_HAND, LORE_IN_HAND, QUICK_IN_HAND = 0.02, 0.075, 0.12

# Toward the active Challenge; a pair is for a certain win, then for one that takes luck.
READY = (0.87, 0.4)
ONE_CARD_SHORT = (0.33, 0.24)
WITHIN_REACH = -0.07
NO_CHALLENGE_YET = 0.1
STUCK = -0.5
STUCK_WITH_FULL_FIELD = -1.3

# Alone, the clock stands in for an opponent who gains this much a turn.
SOLO_PACE = 0.45


def winning_chance(state: State, seat: int) -> float:
    if state.result:
        if state.players == 1:
            return 1 + state.result.scores[0] / 20 if state.result.winners else 0.0
        return float(seat in state.result.winners) if state.result.winners else 0.5
    if state.players == 1:
        log_odds = 1.5 * (_standing(state, seat) - SOLO_PACE * (state.turn - 1))
    else:
        signs = (1 if side_of(other) == side_of(seat) else -1 for other in range(state.players))
        lead = sum(sign * _standing(state, other) for other, sign in enumerate(signs))
        log_odds = lead * 2 / state.players
    return 1 / (1 + exp(-max(-30.0, log_odds)))


def _standing(state: State, seat: int) -> float:
    won = len(state.won[side_of(seat)])
    value = CHALLENGE_WON * won + ONE_FROM_VICTORY * (won == state.mode.challenges_needed - 1)
    value += HAS_THE_TURN * (seat == state.active)
    value += CANNOT_PLAY * bool(state.paused[seat] & NO_PLAY)
    for card in state.cards(state.fields[seat]):
        value += FIELD_SLOT_TAKEN + PER_HP_ON_FIELD * min(
            8, (card.health or 0) * times_counted(card)
        )
    for held in state.hands[seat]:
        face = state.faces[held]
        value += (LORE_IN_HAND if face.is_lore else SUMMONS_IN_HAND) + QUICK_IN_HAND * face.is_quick
    return value + _readiness(state, seat)


def _readiness(state: State, seat: int) -> float:
    if state.challenge_of(seat) == NO_CARD:
        return NO_CHALLENGE_YET
    terms, field = state.terms(state.challenge_of(seat)), state.cards(state.fields[seat])
    takes_luck = terms.kind in (COMBAT, TRICKERY)
    if challenges.can_beat(terms, field):
        return READY[takes_luck]
    if not has_room(len(field)):
        return STUCK_WITH_FULL_FIELD
    team = [card for card in field if challenges.may_take_part(terms, card)]
    hand = state.cards(card for card in state.hands[seat] if not state.faces[card].is_lore)
    hand = [card for card in hand if challenges.may_take_part(terms, card)]
    if any(challenges.meets(terms, [*team, card]) for card in hand):
        return ONE_CARD_SHORT[takes_luck]
    return WITHIN_REACH if challenges.meets(terms, team + hand) else STUCK
