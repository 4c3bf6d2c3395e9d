"""The small games of a Trickery, as the challenger, the judge and the onlookers see them."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from msgspec import Struct

from cards.definitions import Task
from cards.rules_text import rules_text
from cards.stories.trickery import rhyme_prompts, tongue_twisters
from companion.games.poranduba.trickery import MOST_STICKS, PURRINHA_ROUNDS
from companion.screens.poranduba.play_board.position import Position


class SpokenTask(Struct):
    instruction: str
    prompt: str
    typed: str
    to_perform: bool
    to_judge: bool
    on_honour: bool


class Call(Struct):
    number: int
    action: str  # nothing when the number cannot be chosen
    sticks: list[int]


class Purrinha(Struct):
    kind: str
    round: int
    rounds: int
    most_sticks: int
    hiding: bool
    own_sticks: int | None
    knows_a_fist: bool
    called: list[int]
    calls: list[Call]


def task(position: Position) -> SpokenTask | None:
    if position.kind not in ("task", "judge") or position.source is None:
        return None
    decision = position.decision
    if decision["task"] == Task.RHYME:
        instruction, prompts = _("Answer with a line that rhymes:"), rhyme_prompts(get_language())
    elif decision["task"] == Task.TONGUE_TWISTER:
        instruction, prompts = _("Say it without tripping:"), tongue_twisters(get_language())
    else:
        card = position.source
        instruction, prompts = _("The task:"), (card.note or rules_text(card),)
    return SpokenTask(
        instruction=instruction,
        prompt=prompts[decision["prompt"] % len(prompts)],
        typed=position.scene.typed if position.kind == "judge" else "",
        to_perform=bool(position.options_to("perform")),
        to_judge=bool(position.options_to("reject")),
        on_honour=decision.get("on_honour", False),
    )


def purrinha(position: Position) -> Purrinha | None:
    if position.kind not in ("sticks", "guess"):
        return None
    called = position.decision["called"]
    actions = {option["number"]: option["action"] for option in position.options}
    numbers = sorted([*actions, *called]) if actions else []
    return Purrinha(
        kind=position.kind,
        round=position.decision["round"],
        rounds=PURRINHA_ROUNDS,
        most_sticks=MOST_STICKS,
        hiding=position.kind == "sticks",
        own_sticks=position.view["sticks"],
        knows_a_fist=position.kind == "guess" and position.view["sticks"] is not None,
        called=called,
        calls=[Call(number, actions.get(number, ""), [*range(number)]) for number in numbers],
    )
