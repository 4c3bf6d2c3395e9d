"""The sentences of the frame: who is playing, whose turn it is, and how it ended."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from companion.play import moves
from companion.play.screen import EventRecord, NarratedEvent, Player, Scene, Screen
from companion.tables.models import Seat, Table
from companion.tables.outcomes import default_name, describe_ending


def name_players(seats: Sequence[Seat], you: int | None) -> list[Player]:
    computers = [seat.index for seat in seats if seat.bot and not (seat.name or seat.key_hash)]

    def name(seat: Seat) -> str:
        if seat.name:
            return seat.name
        if seat.index not in computers:
            return pgettext("the reader", "You") if seat.index == you else default_name(seat.index)
        if len(computers) == 1:
            return _("Computer")
        # Short, so that a crowded table does not cut off the number that tells them apart.
        return _("Bot %(number)s") % {"number": computers.index(seat.index) + 1}

    return [
        Player(seat.index, name(seat), seat.bot, seat.invited, seat.index == you) for seat in seats
    ]


def narrate(screen: Screen, scene: Scene, event: EventRecord) -> NarratedEvent | None:
    match event["type"]:
        case "conceded":
            text = _("%(name)s gave up.")
        case moves.JOIN:
            text = _("%(name)s sat down at the table.")
        case moves.HAND_TO_BOT:
            text = _("%(name)s left the seat to the computer.")
        case moves.TAKE_BACK:
            text = _("%(name)s came back to the table.")
        case _:
            return screen.narrate(scene, event)
    return NarratedEvent(text % {"name": scene.name(event["seat"])}, 600)


def status(screen: Screen, scene: Scene) -> str:
    if scene.to_act is None:
        return _("Game over")
    player = scene.players[scene.to_act]
    if scene.can_act and (prompt := screen.prompt(scene)):
        return prompt if player.is_you else f"{player.name}: {prompt}"
    if player.is_you and not player.bot:
        return _("Your turn")
    if player.invited:
        return _("Waiting for %(name)s to join") % {"name": player.name}
    if awaited := screen.awaiting(scene):
        return awaited
    if player.bot and not scene.is_replay:
        return _("%(name)s is playing…") % {"name": _("Computer") if player.is_you else player.name}
    return _("%(name)s’s turn") % {"name": player.name}


def ending_title(table: Table, players: Sequence[Player]) -> str:
    if not table.winners and (len(players) == 1 or table.spec.cooperative):
        return _("Not this time")
    you_won = any(players[seat].is_you for seat in table.winners)
    shared = table.spec.rivals_may_tie and len(table.winners) > 1
    if you_won and not shared:
        return _("You win!")
    return describe_ending(table, [player.name for player in players])
