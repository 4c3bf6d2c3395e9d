"""What a player should know about the cards at this table. It is said once, under the hand."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct

from companion.screens.poranduba.play_board.pieces import unplayed_icons
from companion.screens.poranduba.play_board.position import Position


class Unplayed(Struct):
    """A card in view, and its icons whose effects are not played."""

    name: str
    icons: str


class Caveats(Struct):
    provisional: bool
    unplayed: list[Unplayed]
    doubtful: list[str]  # players
    differing: str
    is_unusual: bool
    summary: str


def caveats(position: Position) -> Caveats:
    cards, scene, count = position.cards.values(), position.scene, position.scene.differing_cards
    provisional = any(card.provisional for card in cards)
    unplayed = {(card.name, unplayed_icons(card)) for card in cards if card.unplayed_icons}
    unusual = [
        count and _differing_in_short(count),
        unplayed and _("An icon is not played"),
        scene.doubtful and _("A deck may not be legal"),
    ]
    summary = " · ".join(str(part) for part in unusual if part)
    return Caveats(
        provisional=provisional,
        unplayed=[Unplayed(*each) for each in sorted(unplayed)],
        doubtful=[scene.name(seat) for seat in scene.doubtful],
        differing=_differing(count) if count else "",
        is_unusual=bool(summary),
        summary=summary or (_("Provisional values") if provisional else ""),
    )


def _differing_in_short(count: int) -> str:
    return ngettext(
        "%(count)s card differs from yours", "%(count)s cards differ from yours", count
    ) % {"count": count}


def _differing(count: int) -> str:
    return ngettext(
        "%(count)s card has other values at this table than yours.",
        "%(count)s cards have other values at this table than yours.",
        count,
    ) % {"count": count}
