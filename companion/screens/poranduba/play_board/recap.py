"""What the others did since the viewer's last turn."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from companion.play.screen import EventRecord, Scene
from companion.screens.poranduba.play_board.narration import narrate

# Told in their own sentences. The cards played are summed up in one, and the rest is left out.
_NOTABLE = (
    "challenge_won",
    "challenge_lost",
    "enchanted",
    "evil_eye",
    "returned",
    "paused",
    "swapped",
    "must_discard",
)


def recap(scene: Scene) -> str:
    """It stays through the viewer's turn, until their own move has something newer to say."""
    if scene.seat is None or scene.view["active_seat"] != scene.seat:
        return ""
    turns = _turns(scene.history)
    if not turns or any(event["type"] in ("played", "attempted") for event in turns[-1]):
        return ""
    others = turns[-len(scene.players) : -1]
    return " ".join(sentence for turn in others for sentence in _sentences(scene, turn))


def _turns(history: Sequence[EventRecord]) -> list[list[EventRecord]]:
    turns: list[list[EventRecord]] = []
    for event in history:
        if event["type"] == "turn_began":
            turns.append([])
        if turns and event["type"] == "undo_play":
            played = [at for at, each in enumerate(turns[-1]) if each["type"] == "played"]
            del turns[-1][played[-1] if played else 1 :]
        elif turns:
            turns[-1].append(event)
    return turns


def _sentences(scene: Scene, turn: Sequence[EventRecord]) -> Iterator[str]:
    seat = turn[0]["seat"]
    played = [e["card"]["slug"] for e in turn if e["type"] == "played" and e["seat"] == seat]
    words = {"name": scene.name(seat), "card": ", ".join(scene.catalogue[s].name for s in played)}
    yield (_("%(name)s played %(card)s.") if played else _("%(name)s played no card.")) % words
    for event in turn:
        if event["type"] in _NOTABLE and (narrated := narrate(scene, event)):
            yield narrated.text
