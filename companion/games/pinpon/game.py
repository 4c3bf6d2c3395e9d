"""A game of Pin Pon!: roll, turn a car or add a flame, and move the engine."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypedDict

from cards.phrases import Phrase
from companion.games.chance import Chance
from companion.games.pinpon import rules
from companion.games.pinpon.box import checked_box, is_provisional
from companion.games.protocol import (
    Event,
    Game,
    IllegalAction,
    Record,
    Result,
    ResultRecord,
    game_over,
    unknown_action,
)
from companion.games.saved import SAVED, require, saved_turn

ROLL = "roll"
CLEAR = tuple(f"clear:{place}" for place in range(rules.ROAD_LENGTH))


class _PublicFacts(TypedDict):
    players: int
    to_act: int | None
    faces: list[str]
    road: list[rules.RoadCard]
    fire: int
    die: str | None
    choosing: bool
    result: ResultRecord | None


class PinPonView(_PublicFacts):
    game: str
    seat: int | None
    engine: int
    provisional: bool
    finished: bool
    outcome: str | None


@dataclass(slots=True, repr=False, eq=False)
class PinPon(Game):
    name: ClassVar[str] = "pinpon"

    players: int
    chance: Chance
    to_act: int | None
    faces: rules.Die
    cars: rules.Cars
    cleared: int = 0
    fire: int = rules.FIRST_FIRE
    die: str | None = None
    choosing: bool = False
    result: Result | None = None

    def legal_actions(self) -> list[str]:
        if self.to_act is None:
            return []
        return [CLEAR[place] for place in self._choices()] if self.choosing else [ROLL]

    def apply(self, action: str) -> list[Event]:
        seat = self.to_act
        if seat is None:
            raise game_over()
        if action == ROLL:
            return self._roll(seat)
        if action in CLEAR:
            return self._clear(seat, CLEAR.index(action))
        raise unknown_action()

    def concede(self, seat: int) -> list[Event]:
        if self.result is not None:
            raise game_over()
        self.check_seat(seat)
        return [Event("conceded", {"seat": seat}), self._end((), "conceded")]

    def _choices(self) -> list[int]:
        return rules.cars_to_turn(self.die, self.cars, self.cleared) if self.die else []

    def _roll(self, seat: int) -> list[Event]:
        if self.choosing:
            raise IllegalAction("turn_a_car", Phrase("Turn over a car before the next roll."))
        events = []
        again = True
        while again:
            self.die = self.chance.choice(self.faces)
            again = self.die != rules.FLAME and not self._choices()
            events.append(Event("rolled", {"seat": seat, "face": self.die, "again": again}))
        if self.die != rules.FLAME:
            self.choosing = True
            return events
        self.fire += 1
        events.append(Event("flame_added", {"seat": seat, "fire": self.fire}))
        return events + self._end_turn(seat)

    def _clear(self, seat: int, place: int) -> list[Event]:
        if not self.choosing:
            raise IllegalAction("roll_first", Phrase("Roll the die first."))
        if rules.is_open(self.cleared, place):
            raise IllegalAction("already_open", Phrase("That part of the road is already open."))
        if place not in self._choices():
            raise IllegalAction("wrong_colour", Phrase("That car is not the colour on the die."))
        before = rules.engine_place(self.cleared)
        self.cleared = rules.opened(self.cleared, place)
        self.choosing = False
        events = [Event("cleared", {"seat": seat, "place": place})]
        if (after := rules.engine_place(self.cleared)) != before:
            events.append(Event("engine_moved", {"from": before, "to": after}))
        return events + self._end_turn(seat)

    def _end_turn(self, seat: int) -> list[Event]:
        if rules.reaches_house(self.cleared):
            return [self._end(tuple(range(self.players)), "engine_arrived")]
        if self.fire == rules.LOSING_FIRE:
            return [self._end((), "fire_spread")]
        self.to_act = (seat + 1) % self.players
        return []

    def _end(self, winners: tuple[int, ...], reason: str) -> Event:
        self.to_act = None
        self.choosing = False
        self.result = Result(winners, reason)
        return Event("game_ended", self.result.to_record())

    def view(self, seat: int | None) -> PinPonView:
        if seat is not None:
            self.check_seat(seat)
        outcome = None if self.result is None else "won" if self.result.winners else "lost"
        return {
            "game": self.name,
            "seat": seat,
            "engine": rules.engine_place(self.cleared),
            "provisional": is_provisional(self.faces, self.cars),
            "finished": self.result is not None,
            "outcome": outcome,
            **self._public_record(),
        }

    def state_record(self) -> Record:
        return {"chance": self.chance.to_record(), **self._public_record()}

    def _public_record(self) -> _PublicFacts:
        return {
            "players": self.players,
            "to_act": self.to_act,
            "faces": list(self.faces),
            "road": rules.road_record(self.cars, self.cleared),
            "fire": self.fire,
            "die": self.die,
            "choosing": self.choosing,
            "result": self.result.to_record() if self.result else None,
        }

    def copy(self) -> Self:
        return replace(self, chance=self.chance.copy())

    @classmethod
    def from_record(cls, record: Record) -> Self:
        """Read a saved game, refusing a position that the rules could not have produced."""
        players = SAVED.number("players", record["players"], rules.MIN_PLAYERS, rules.MAX_PLAYERS)
        to_act, result = saved_turn(record, players)
        road = SAVED.entries("road", record["road"], rules.ROAD_LENGTH, rules.ROAD_LENGTH)
        try:
            faces, cars = checked_box(record["faces"], [card["colours"] for card in road])
        except ValueError as refusal:
            raise ValueError("die or cars") from refusal
        game = cls(
            players=players,
            chance=Chance.from_record(record["chance"]),
            to_act=to_act,
            faces=faces,
            cars=cars,
            cleared=rules.cleared_from(SAVED.flag("road", card["open"]) for card in road),
            fire=SAVED.number("fire", record["fire"], rules.FIRST_FIRE, rules.LOSING_FIRE),
            die=record["die"],
            choosing=record["choosing"],
            result=result,
        )
        require(game.die is None or game.die in faces, "die")
        require(game.choosing is False or (game.choosing is True and game._choices()), "choosing")
        arrived = rules.reaches_house(game.cleared)
        require(arrived == bool(result and result.winners), "result")
        require(game.fire < rules.LOSING_FIRE or (result and not arrived), "fire")
        return game
