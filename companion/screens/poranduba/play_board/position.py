"""A scene, with the look-ups that every part of the board needs."""

from collections.abc import Iterable
from functools import cached_property

from cards.art.face import PROVISIONAL_MARK
from cards.definitions import Card
from companion.games.protocol import Record
from companion.play.screen import Scene


class Position:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.view = scene.view
        self.seats: list[Record] = self.view["seats"]
        self.decision: Record = self.view["decision"] or {}
        self.kind: str = self.decision.get("kind", "")
        # Replays and the frames between moves carry options too, which nobody may take.
        self.options: list[Record] = self.decision["options"] if scene.can_act else []
        self.near_seat = scene.seat or 0
        self.near = self.seats[self.near_seat]

    @cached_property
    def cards(self) -> dict[int, Card]:
        """Every card in view, by id."""
        refs = [self.decision.get("source"), *self.decision.get("candidates", ())]
        for seat in self.seats:
            refs += [*seat["field"], *(seat["hand"] or ()), *seat["beleleu"], seat["challenge"]]
            refs += seat["won_cards"]
        return {ref["id"]: self.card(ref) for ref in refs if ref}

    @cached_property
    def hinted(self) -> Record | None:
        """The option that the hint suggests."""
        hint = self.scene.hint
        return next((o for o in self.options if hint and o["action"] == hint.action), None)

    @cached_property
    def playable(self) -> dict[int, Card]:
        ids = (option["cards"][0] for option in self.options_to("play"))
        return {card: self.cards[card] for card in ids}

    @property
    def source(self) -> Card | None:
        """The card that the pending decision is about."""
        ref = self.decision.get("source")
        return self.card(ref) if ref else None

    def card(self, ref: Record) -> Card:
        return self.scene.catalogue[ref["slug"]]

    def names(self, ids: Iterable[int]) -> str:
        return ", ".join(self.cards[card].name for card in ids)

    def options_to(self, verb: str) -> list[Record]:
        return [option for option in self.options if option["verb"] == verb]

    def mark(self, ids: Iterable[int], *fields: str) -> str:
        """The sign for a figure made from these cards' fields, if any of them is provisional."""
        provisional = any(field in self.cards[card].provisional for card in ids for field in fields)
        return PROVISIONAL_MARK * provisional


def ids_of(refs: Iterable[Record]) -> list[int]:
    return [ref["id"] for ref in refs]
