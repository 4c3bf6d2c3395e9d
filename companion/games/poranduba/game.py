"""Poranduba behind the protocol that all games share: checked calls over the rules."""

from typing import ClassVar

from companion.games.poranduba import endings, flow, refusals, saving, views
from companion.games.poranduba.state import State
from companion.games.poranduba.view_types import PorandubaView
from companion.games.protocol import Event, Game, Record, game_over


class PorandubaGame(State, Game):
    __slots__ = ()

    name: ClassVar[str] = "poranduba"

    def legal_actions(self) -> list[str]:
        return self.options[:]

    def apply(self, action: str) -> list[Event]:
        if action not in self.options:
            raise game_over() if self.result else refusals.refusal(self, action)
        self.events = []
        flow.decide(self, action)
        return self.events

    def concede(self, seat: int) -> list[Event]:
        self.check_seat(seat)
        if self.result:
            raise game_over()
        self.events = []
        endings.concede(self, seat)
        return self.events

    def set_always_ask(self, seat: int, on: bool) -> None:
        """From now on, wait for this seat wherever its hidden cards could give it a choice."""
        self.check_seat(seat)
        self.always_ask = self.always_ask | {seat} if on else self.always_ask - {seat}

    def hand_to_bot(self, seat: int) -> None:
        """A bot takes the coin at a spoken task, and is never asked to judge one."""
        self.check_seat(seat)
        self.bots |= {seat}

    def take_from_bot(self, seat: int) -> None:
        self.check_seat(seat)
        self.bots -= {seat}

    def view(self, seat: int | None) -> PorandubaView:
        if seat is not None:
            self.check_seat(seat)
        return views.view(self, seat)

    def state_record(self) -> Record:
        return saving.to_record(self)
