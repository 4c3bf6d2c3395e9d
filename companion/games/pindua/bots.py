"""Pindua's computer players and hints. All of them work from one seat's view."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cards.phrases import Phrase, PluralPhrase
from companion.games.chance import Chance
from companion.games.pindua.rules import ONE_MOVE_AWAY, OUTCOMES, PATTERNS, POINTS, legal_moves
from companion.games.protocol import Hint, View

SAMPLES = 32
ROUNDS_AHEAD = 3
PATIENT_MOVES = 16
_TIE_BREAKS = 27_720  # Divisible by every possible number of equally good moves.

# How likely a card is to be one move away after someone else makes any move from a table.
_LATER = {
    table: {
        card: sum(card in ONE_MOVE_AWAY[reply] for reply in replies) / len(replies)
        for card in PATTERNS
    }
    for table, replies in ONE_MOVE_AWAY.items()
}


def _promise(made: str, hand: str, shared: str) -> float:
    """Score if you can; else keep the shared card from the next player and stay near your own."""
    if made == shared:
        # Ahead of a hand card of equal worth, which nobody else can take.
        return 10.5 * POINTS[shared]
    gift = POINTS[shared] if shared in ONE_MOVE_AWAY[made] else 0
    if made == hand:
        return 10.0 * POINTS[hand] - gift
    return POINTS[hand] * _LATER[made][hand] - gift


@lru_cache(maxsize=1 << 15)
def _steady_patterns(table: str, previous: str | None, hand: str, shared: str) -> tuple[str, ...]:
    choices = legal_moves(table, previous, (hand, shared)).values()
    promise = {made: _promise(made, hand, shared) for made in choices}
    best = max(promise.values())
    return tuple(made for made in choices if promise[made] == best)


def _steady_move(view: View, actions: Sequence[str], chance: Chance) -> str:
    table = view["table"]
    best = _steady_patterns(table, view["previous"], view["hand"], view["shared"][0])
    return chance.choice([move for move in actions if OUTCOMES[table][move] in best])


def _stir(view: View, actions: Sequence[str], chance: Chance) -> str | None:
    """Careful players can circle for ever, so after a long wait: score, or now and then gamble."""
    if view["moves_since_score"] < PATIENT_MOVES:
        return None
    move = _steady_move(view, actions, chance)
    if OUTCOMES[view["table"]][move] in (view["hand"], view["shared"][0]):
        return move
    return chance.choice(actions) if chance.below(3) == 0 else None


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, view: View, actions: Sequence[str]) -> str:
        return _stir(view, actions, self.chance) or _steady_move(view, actions, self.chance)


class _Guess(NamedTuple):
    """One way that the hidden cards could lie, and how each later tie between moves falls."""

    hands: list[str]
    pile: list[str]
    tie_breaks: list[int]


class StrongBot:
    """Tries each move in the same sampled deals, and lets everyone play on steadily."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, view: View, actions: Sequence[str]) -> str:
        return _stir(view, actions, self.chance) or self._search(view, actions)

    def _search(self, view: View, actions: Sequence[str]) -> str:
        seen = {view["hand"], *view["shared"]}.union(*view["completed"])
        unseen = [card for card in PATTERNS if card not in seen]
        guesses = [self._guess(view, unseen) for _ in range(SAMPLES)]
        outcomes = OUTCOMES[view["table"]]

        def worth(move: str) -> float:
            return sum(_lead_after(outcomes[move], view, guess) for guess in guesses)

        return max(actions, key=worth)

    def _guess(self, view: View, unseen: list[str]) -> _Guess:
        pile = unseen.copy()
        self.chance.shuffle(pile)
        hands = []
        for seat, passed_over in enumerate(view["passed_over"]):
            if seat == view["seat"]:
                hands.append(view["hand"])
                continue
            # Whoever could have made a pattern and did not is unlikely to hold it.
            card = next((card for card in pile if card not in passed_over), pile[0])
            pile.remove(card)
            hands.append(card)
        self.chance.shuffle(pile)
        turns = ROUNDS_AHEAD * view["players"]
        return _Guess(hands, pile, [self.chance.below(_TIE_BREAKS) for _ in range(turns)])


def _lead_after(made: str, view: View, guess: _Guess) -> float:
    """Points gained on the average opponent over the next turns, the nearest counting most."""
    me = seat = view["seat"]
    players, previous = view["players"], view["table"]
    hands, pile, shared = guess.hands.copy(), guess.pile.copy(), view["shared"].copy()
    lead, weight = 0.0, 1.0
    for tie_break in guess.tie_breaks:
        if made in (hands[seat], shared[0]):
            lead += weight * POINTS[made] * (1 if seat == me else -1 / (players - 1))
            if not pile:
                break
            if made == hands[seat]:
                hands[seat] = pile.pop()
            else:
                shared = [*shared[1:], pile.pop()]
        seat = (seat + 1) % players
        choices = _steady_patterns(made, previous, hands[seat], shared[0])
        previous, made = made, choices[tie_break % len(choices)]
        weight *= 0.9
    return lead


def advise(view: View, actions: Sequence[str]) -> Hint:
    """The steady player's move, because its reasons can be put into words."""
    move = _steady_move(view, actions, Chance(view["moves_since_score"]))
    made, hand, shared = OUTCOMES[view["table"]][move], view["hand"], view["shared"][0]
    if made == hand:
        reason: Phrase = PluralPhrase(
            "It completes your card, for %(count)s point.",
            "It completes your card, for %(count)s points.",
            POINTS[made],
        )
    elif made == shared:
        reason = PluralPhrase(
            "It completes the leftmost shared card, for %(count)s point.",
            "It completes the leftmost shared card, for %(count)s points.",
            POINTS[made],
        )
    elif shared in ONE_MOVE_AWAY[made]:
        reason = Phrase("Nothing scores now. This leaves your own card the best chance.")
    else:
        reason = Phrase(
            "Nothing scores now. This keeps the shared card out of the next player's reach."
        )
    return Hint(move, reason)
