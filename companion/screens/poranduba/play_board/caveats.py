"""What a player should know about the cards at this table. It is said once, under the hand."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from companion.screens.poranduba.play_board.pieces import unplayed_icons
from companion.screens.poranduba.play_board.position import Position


@dataclass(frozen=True, slots=True)
class Caveats:
    provisional: bool
    unplayed: list[tuple[str, str]]  # the name of each card in view that has such icons, and those
    doubtful: list[str]  # players
    differing: int

    @property
    def is_unusual(self) -> bool:
        return bool(self.unplayed or self.doubtful or self.differing)

    @property
    def summary(self) -> str:
        differ = ngettext(
            "%(count)s card differs from yours", "%(count)s cards differ from yours", self.differing
        )
        parts = [
            self.differing and differ % {"count": self.differing},
            self.unplayed and _("An icon is not played"),
            self.doubtful and _("A deck may not be legal"),
            self.provisional and not self.is_unusual and _("Provisional values"),
        ]
        return " · ".join(str(part) for part in parts if part)


def caveats(position: Position) -> Caveats:
    cards, scene = position.cards.values(), position.scene
    return Caveats(
        provisional=any(card.provisional for card in cards),
        unplayed=sorted(
            {(card.name, unplayed_icons(card)) for card in cards if card.unplayed_icons}
        ),
        doubtful=[scene.name(seat) for seat in scene.doubtful],
        differing=scene.differing_cards,
    )
