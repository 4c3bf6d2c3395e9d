"""A game of Pindua: the cards, the turns, the rounds and what each seat sees."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Self, TypedDict

from companion.games.chance import Chance
from companion.games.pindua import rules
from companion.games.protocol import Event, Game, Record, Result, ResultRecord, game_over


class _PublicFacts(TypedDict):
    players: int
    to_act: int | None
    match_to: int | None
    round: int
    table: str
    previous: str | None
    shared: list[str]
    scores: list[int]
    completed: list[list[str]]
    passed_over: list[list[str]]
    moves_since_score: int
    result: ResultRecord | None


class PinduaView(_PublicFacts):
    game: str
    seat: int | None
    hand: str | None
    pile: int
    finished: bool


@dataclass(slots=True, repr=False, eq=False)
class Pindua(Game):
    name: ClassVar[str] = "pindua"

    players: int
    chance: Chance
    to_act: int | None
    scores: list[int]
    match_to: int | None = None
    round: int = 0
    table: str = ""
    previous: str | None = None
    hands: list[str | None] = field(default_factory=list)
    shared: list[str] = field(default_factory=list)
    pile: list[str] = field(default_factory=list)
    completed: list[tuple[str, ...]] = field(default_factory=list)
    # Patterns that each seat could have made since it drew its card, and did not score with.
    # Anyone who watches the table can work this out; a player with a good memory does.
    passed_over: list[frozenset[str]] = field(default_factory=list)
    moves_since_score: int = 0
    result: Result | None = None

    def deal(self) -> list[Event]:
        """Set up the next round."""
        self.round += 1
        self.table = self.chance.choice(rules.PATTERNS)
        self.previous = None
        self.pile = list(rules.PATTERNS)
        self.chance.shuffle(self.pile)
        self.shared = [self.pile.pop() for _ in range(rules.SHARED_CARDS)]
        self.hands = [self.pile.pop() for _ in range(self.players)]
        self.completed = [()] * self.players
        self.passed_over = [frozenset()] * self.players
        opening = {"round": self.round, "table": self.table, "shared": list(self.shared)}
        return [Event("round_started", opening), *map(self._drew, range(self.players))]

    def legal_actions(self) -> list[str]:
        if self.to_act is None:
            return []
        return list(rules.legal_moves(self.table, self.previous, self._goals(self.to_act)))

    def apply(self, action: str) -> list[Event]:
        seat = self.to_act
        if seat is None:
            raise game_over()
        goals = self._goals(seat)
        made = rules.pattern_after(action, self.table, self.previous, goals)
        self.previous, self.table = self.table, made
        self.to_act = (seat + 1) % self.players
        moved = Event("moved", {"seat": seat, "action": action, "table": made})
        if made in goals:
            return [moved, *self._complete(seat, made)]
        self.moves_since_score += 1
        self.passed_over[seat] |= rules.ONE_MOVE_AWAY[self.previous]
        return [moved]

    def concede(self, seat: int) -> list[Event]:
        if self.result is not None:
            raise game_over()
        self.check_seat(seat)
        others = (other for other in range(self.players) if other != seat)
        ending = self._end(rules.leaders(self.scores, others), "conceded")
        return [Event("conceded", {"seat": seat}), ending]

    def _goals(self, seat: int) -> tuple[str, str]:
        return self.hands[seat] or "", self.shared[0]

    def _complete(self, seat: int, card: str) -> list[Event]:
        source = "hand" if card == self.hands[seat] else "shared"
        points = rules.POINTS[card]
        self.scores[seat] += points
        self.moves_since_score = 0
        self.completed[seat] += (card,)
        scored = Event("scored", {"seat": seat, "card": card, "points": points, "from": source})
        drawn = self.pile.pop() if self.pile else None
        if source == "hand":
            self.hands[seat] = drawn
            self.passed_over[seat] = frozenset()
        else:
            del self.shared[0]
        if drawn is None:
            return [scored, *self._end_round()]
        if source == "hand":
            return [scored, self._drew(seat)]
        self.shared.append(drawn)
        return [scored, Event("shared_drawn", {"card": drawn})]

    def _drew(self, seat: int) -> Event:
        return Event("drew", {"seat": seat, "card": self.hands[seat]}, (seat,))

    def _end_round(self) -> list[Event]:
        ended = Event("round_ended", {"round": self.round, "scores": list(self.scores)})
        if not rules.match_is_over(self.scores, self.match_to):
            return [ended, *self.deal()]
        reason = "pile_empty" if self.match_to is None else "match_reached"
        return [ended, self._end(rules.leaders(self.scores), reason)]

    def _end(self, winners: tuple[int, ...], reason: str) -> Event:
        self.to_act = None
        self.result = Result(winners, reason, tuple(self.scores))
        return Event("game_ended", self.result.to_record())

    def view(self, seat: int | None) -> PinduaView:
        if seat is not None:
            self.check_seat(seat)
        return {
            "game": self.name,
            "seat": seat,
            "hand": None if seat is None else self.hands[seat],
            "pile": len(self.pile),
            "finished": self.result is not None,
            **self._public_record(),
        }

    def state_record(self) -> Record:
        return {
            "chance": self.chance.to_record(),
            "hands": list(self.hands),
            "pile": list(self.pile),
            **self._public_record(),
        }

    def _public_record(self) -> _PublicFacts:
        return {
            "players": self.players,
            "to_act": self.to_act,
            "match_to": self.match_to,
            "round": self.round,
            "table": self.table,
            "previous": self.previous,
            "shared": list(self.shared),
            "scores": list(self.scores),
            "completed": [list(cards) for cards in self.completed],
            "passed_over": [sorted(patterns) for patterns in self.passed_over],
            "moves_since_score": self.moves_since_score,
            "result": self.result.to_record() if self.result else None,
        }

    def copy(self) -> Self:
        return replace(
            self,
            chance=self.chance.copy(),
            scores=self.scores.copy(),
            hands=self.hands.copy(),
            shared=self.shared.copy(),
            pile=self.pile.copy(),
            completed=self.completed.copy(),
            passed_over=self.passed_over.copy(),
        )
