"""The guided game: one short lesson at a time, about whatever is on the table."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.definitions import ChallengeKind
from companion.games.poranduba.modes import HAND_LIMIT
from companion.games.protocol import Record, View
from companion.tables.play.poranduba.position import Position


class Lesson(NamedTuple):
    topic: str
    text: str


_BUILDING_TOWARD = {
    ChallengeKind.COMBAT: gettext_lazy(
        "A Combat takes Strength, the lightning bolt. Your field has %(have)s of the %(need)s "
        "it asks: summon a strong card."
    ),
    ChallengeKind.ENDURANCE: gettext_lazy(
        "An Endurance takes Health, the heart. Your field has %(have)s of the %(need)s it asks: "
        "summon a card with plenty."
    ),
    ChallengeKind.TOIL: gettext_lazy(
        "A Toil is paid in elements, the symbol in each card’s corner. Summon cards that match "
        "the symbols on the Challenge."
    ),
    ChallengeKind.TRICKERY: gettext_lazy(
        "A Trickery is a small game, but this one has a condition. Summon cards until your field "
        "meets it."
    ),
}
_ATTEMPTING = {
    ChallengeKind.COMBAT: gettext_lazy(
        "You have the Strength! Attempt the Challenge: a coin decides, and tails costs only your "
        "weakest fighter."
    ),
    ChallengeKind.ENDURANCE: gettext_lazy(
        "You have the Health! Attempt the Challenge. The win is sure, but the cards you use go to "
        "the Beleléu, the discard pile."
    ),
    ChallengeKind.TOIL: gettext_lazy(
        "You have the elements! Attempt the Challenge. The cards that pay for it go to the "
        "Beleléu, the discard pile."
    ),
    ChallengeKind.TRICKERY: gettext_lazy(
        "A Trickery is a small game that risks no cards, so always try it. Play your cards first "
        "if you like."
    ),
}
_TOLL = gettext_lazy("A field of five Folk or five Wonders charges the other side a toll.")
_EFFECT = gettext_lazy(
    "A card’s effect happens as it enters play. Whatever it can reach has a dashed outline."
)
_DECIDING = {
    "respond": gettext_lazy(
        "A quick response can be played on the other side’s turn, and uses none of your plays. "
        "You may also keep it for later."
    ),
    "protect": gettext_lazy(
        "A card with Protection can go to the Beleléu in place of another. Keep whichever helps "
        "you more."
    ),
    "fated_burden": gettext_lazy("The mightiest Wonders have a Fated Burden: they cost you Folk."),
    "hand_toll": _TOLL,
    "field_toll": _TOLL,
    "weakest": gettext_lazy("A lost Combat costs one card. You can try again on your next turn."),
}


def suits_a_lesson(view: View) -> bool:
    """A first Challenge that is won by plain adding up, and no question before the first play."""
    progress, decision = view["seats"][0]["progress"], view["decision"]
    adds_up = progress and progress["kind"] == ChallengeKind.ENDURANCE
    return bool(adds_up and decision["kind"] == "turn" and len(decision["candidates"]) > 3)


def lesson(position: Position) -> Lesson | None:
    if not position.scene.guided or not position.options:
        return None
    kind = position.kind
    if kind == "turn":
        return _on_own_turn(position)
    if kind == "hand_limit":
        text = _("You may keep %(count)s cards at the end of a turn. Let the least useful go.")
        return Lesson(kind, text % {"count": HAND_LIMIT})
    if kind in _DECIDING:
        return Lesson(kind, str(_DECIDING[kind]))
    if position.options_to("pick") or (kind == "swap" and position.options_to("seat")):
        return Lesson("effect", str(_EFFECT))
    return None  # the question says it all


def _on_own_turn(position: Position) -> Lesson:
    view, progress = position.view, position.near["progress"]
    playable = [position.cards[option["cards"][0]] for option in position.options_to("play")]
    may_summon = any(card.stays_on_field for card in playable) and view["plays"]["summon"]
    if view["turn"] == 1 and not view["used"] and playable:
        text = _(
            "Beat %(count)s Challenges first to win. Yours is the yellow card. To face it you need "
            "cards on your field: tap one with numbers in your hand and summon it."
        )
        return Lesson("welcome", text % {"count": view["challenges_needed"]})
    if position.options_to("attempt"):
        return Lesson(f"attempt-{progress['kind']}", str(_ATTEMPTING[progress["kind"]]))
    if progress is None:
        return _without_a_challenge(position)
    if may_summon and position.decision["no_attempt"] != "already_attempted":
        return Lesson(f"build-{progress['kind']}", _building(position, progress))
    if position.options_to("all-or-nothing"):
        text = _(
            "With half the Strength you may go All-or-Nothing, but tails clears your field. "
            "It is safer to end the turn and keep building."
        )
        return Lesson("all-or-nothing", text)
    if any(entry["why"] == "field_full" for entry in view["unplayable"]):
        text = _(
            "Your field is full. Make room with Return or Evil Eye, or change the Challenge with "
            "Swap. Stuck? Ask for a hint."
        )
        return Lesson("field-full", text)
    if any(not card.stays_on_field for card in playable):
        text = _(
            "Each turn you may also play one Lore card, the pink ones, which act once and are "
            "gone. Use one if it helps now, or end your turn."
        )
        return Lesson("lore", text)
    return Lesson("end", _("Now end your turn. You draw a new card at the start of the next."))


def _building(position: Position, progress: Record) -> str:
    challenge, field = position.near["challenge"], position.near["field"]
    have_mark = position.mark([ref["id"] for ref in field], "strength", "health")
    need_mark = position.mark([challenge["id"]], "target")
    figures = {"have": f"{progress['have']}{have_mark}", "need": f"{progress['need']}{need_mark}"}
    return str(_BUILDING_TOWARD[progress["kind"]]) % figures


def _without_a_challenge(position: Position) -> Lesson:
    left = position.view["challenges_needed"] - position.near["won"]
    text = _("Well done! %(count)s more to win. A new Challenge comes up on your next turn.")
    return Lesson("won", text % {"count": left})
