"""A scene, with the look-ups that every part of the board needs."""

from collections.abc import Iterable
from typing import cast

from django.utils.functional import cached_property

from cards.definitions import Card
from companion.games.poranduba.view_types import Decision, Option, PorandubaView, ShownCard
from companion.play.screen import Scene

_NO_DECISION = Decision(seat=0, kind="", source=None)


class Position:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.view = cast(PorandubaView, scene.view)
        self.seats = self.view["seats"]
        self.decision = self.view["decision"] or _NO_DECISION
        self.kind = self.decision["kind"]
        # Replays and the frames between moves carry options too, which nobody may take.
        self.options = self.decision["options"] if scene.can_act else []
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
    def hinted(self) -> Option | None:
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

    def card(self, ref: ShownCard) -> Card:
        return self.scene.catalogue[ref["slug"]]

    def names(self, ids: Iterable[int]) -> str:
        return ", ".join(self.cards[card].name for card in ids)

    def options_to(self, verb: str) -> list[Option]:
        return [option for option in self.options if option["verb"] == verb]


def ids_of(refs: Iterable[ShownCard]) -> list[int]:
    return [ref["id"] for ref in refs]
