"""The sentences of the frame: who is playing, whose turn it is, and how it ended."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from companion.play import moves
from companion.play.screen import EventRecord, NarratedEvent, Player, Scene, Screen
from companion.tables.models import Seat, Table
from companion.tables.outcomes import default_name, describe_ending


def name_players(seats: Sequence[Seat], you: int | None) -> list[Player]:
    computers = [seat.index for seat in seats if seat.bot and not (seat.name or seat.has_stand_in)]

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
        Player(seat.index, name(seat), seat.bot, seat.invited, seat.index == you, seat.has_stand_in)
        for seat in seats
    ]


def narrate(screen: Screen, scene: Scene, event: EventRecord) -> NarratedEvent | None:
    match event["type"]:
        case "conceded":
            text = _("%(name)s gave up.")
        case moves.JOIN:
            text = _("%(name)s sat down at the table.")
        case moves.HAND_TO_BOT if "asked_by" in event:
            return _stand_in_called(scene, event)
        case moves.LEAVE:
            text = _("%(name)s left the game.")
        case moves.UNDO_PLAY:
            text = _("%(name)s took a play back.")
        case moves.HAND_TO_BOT:
            text = _("%(name)s left the seat to the computer.")
        case moves.TAKE_BACK:
            text = _("%(name)s came back to the table.")
        case _:
            return screen.narrate(scene, event)
    is_own_undo = event["type"] == moves.UNDO_PLAY and event["seat"] == scene.seat
    name = scene.players[event["seat"]].own_name
    return NarratedEvent(text % {"name": name}, 0 if is_own_undo else 600)


def _stand_in_called(scene: Scene, event: EventRecord) -> NarratedEvent:
    asker, absent = event["asked_by"], scene.players[event["seat"]]
    words = {
        "asker": _("The host") if asker is None else scene.players[asker].own_name,
        "name": pgettext("object of a sentence", "you") if absent.is_you else absent.own_name,
    }
    return NarratedEvent(_("%(asker)s asked the computer to play for %(name)s.") % words, 1200)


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
        return _("%(name)s is playing…") % {"name": player.name}
    return _("%(name)s’s turn") % {"name": player.name}


def ending_title(table: Table, players: Sequence[Player]) -> str:
    if not table.winners and (len(players) == 1 or table.spec.cooperative):
        return _("Not this time")
    you_won = any(players[seat].is_you for seat in table.winners)
    shared = table.spec.rivals_may_tie and len(table.winners) > 1
    if you_won and not shared:
        return _("You win!")
    return describe_ending(table, [player.name for player in players])
