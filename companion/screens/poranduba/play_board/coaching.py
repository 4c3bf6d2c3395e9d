"""The guided game: one short lesson at a time, about whatever is on the table."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct

from cards import labels
from cards.definitions import Card, ChallengeKind, Effect
from companion.games.poranduba.modes import HAND_LIMIT
from companion.games.poranduba.view_types import ProgressView
from companion.screens.poranduba.play_board.goals import MEASURES
from companion.screens.poranduba.play_board.position import Position


class Lesson(Struct):
    topic: str
    text: str
    cards: tuple[int, ...] = ()  # those it points at


_ADDING_UP = {
    ChallengeKind.COMBAT: gettext_lazy(
        "A Combat takes Strength, the lightning bolt. Your field has %(have)s of the %(need)s "
        "it asks: summon a strong card."
    ),
    ChallengeKind.ENDURANCE: gettext_lazy(
        "An Endurance takes Health, the heart. Your field has %(have)s of the %(need)s it asks: "
        "summon a card with plenty."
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
_COSTLY = frozenset((Effect.FATED_BURDEN, Effect.EVIL_EYE, Effect.RETURN))
_TOLL = gettext_lazy("A field of five Folk or five Wonders charges the other side a toll.")
_EFFECT = gettext_lazy("Tap a card with a dashed outline, then confirm.")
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


def lesson(position: Position) -> Lesson | None:
    # A hint that was asked for may advise otherwise, so the lesson makes way for it.
    if not position.scene.guided or not position.options or position.scene.hint:
        return None
    kind = position.kind
    if kind == "turn":
        return _on_own_turn(position)
    if kind == "hand_limit":
        text = _("You may keep %(count)s cards at the end of a turn. Let the least useful go.")
        return Lesson(kind, text % {"count": HAND_LIMIT})
    if kind in _DECIDING:
        return Lesson(kind, str(_DECIDING[kind]))
    if kind in ("search", "rescue"):  # Their cards are laid out under the question.
        return None
    if position.options_to("pick") or (kind == "swap" and position.options_to("seat")):
        return Lesson("effect", str(_EFFECT))
    return None  # the question says it all


def _on_own_turn(position: Position) -> Lesson:
    view, progress = position.view, position.near["progress"]
    if progress is None:
        left = view["challenges_needed"] - position.near["won"]
        text = _("Well done! %(count)s more to win. A new Challenge comes up on your next turn.")
        return Lesson("won", text % {"count": left})
    if position.options_to("attempt"):
        found = Lesson(
            f"attempt-{progress['kind']}", str(_ATTEMPTING[ChallengeKind(progress["kind"])])
        )
    elif any(position.near["paused"].values()):
        text = _("You are under a Pause, which lasts this one turn. Do what you still can.")
        found = Lesson("paused", text)
    else:
        found = _building(position, progress) or _winding_down(position)
    if view["turn"] > 1 or view["plays"]["played_in_action"]:
        return found
    aim = _("The first to beat %(count)s Challenges wins.") % {"count": view["challenges_needed"]}
    return Lesson("welcome", f"{aim} {found.text}", found.cards)


def _building(position: Position, progress: ProgressView) -> Lesson | None:
    members = {id_: card for id_, card in position.playable.items() if card.stays_on_field}
    if all(card.is_quick for card in members.values()) or position.view["step"] != "action":
        return None
    kind = ChallengeKind(progress["kind"])
    if progress["have"] >= progress["need"]:
        text = _("This Challenge has a condition: tap it to read it. Summon cards that meet it.")
        return Lesson("condition", text)
    if kind == ChallengeKind.TOIL:
        return _paying(progress["missing_elements"], members)
    figures = {"have": progress["have"], "need": progress["need"]}
    gentle = _gentlest(members)
    best = max(gentle, key=lambda id_: getattr(gentle[id_], MEASURES[kind]))
    return Lesson(f"build-{kind}", str(_ADDING_UP[kind]) % figures, (best,))


def _gentlest(cards: dict[int, Card]) -> dict[int, Card]:
    """A lesson points at a card that may cost the learner another only if there is no other."""
    safe = {id_: card for id_, card in cards.items() if _COSTLY.isdisjoint(card.icons)}
    return safe or cards


def _paying(missing: list[str], members: dict[int, Card]) -> Lesson:
    useful = tuple(_gentlest({n: card for n, card in members.items() if card.element in missing}))
    if useful:
        text = _(
            "This Toil asks for %(elements)s on your field. Tap a card with a bulb and summon it."
        )
    else:
        text = _(
            "This Toil asks for %(elements)s, which you cannot summon now. Summon another card "
            "for later, but leave room."
        )
    elements = " + ".join(str(labels.ELEMENTS[element]) for element in missing)
    return Lesson("build-toil", text % {"elements": elements}, useful)


def _winding_down(position: Position) -> Lesson:
    playable = position.playable.values()
    if position.options_to("all-or-nothing"):
        text = _(
            "With half the Strength you may go All-or-Nothing, but tails clears your field. "
            "It is safer to end the turn and keep building."
        )
        return Lesson("all-or-nothing", text)
    if any(entry["why"] == "field_full" for entry in position.view["unplayable"]):
        text = _(
            "Your field is full. Make room with Return or Evil Eye, or change the Challenge with "
            "Swap. Stuck? Ask for a hint."
        )
        return Lesson("field-full", text)
    if any(not card.is_quick for card in playable):
        text = _(
            "You may also play one Lore card a turn: pink, with no numbers, it acts once. "
            "Or just end your turn."
        )
        return Lesson("lore", text)
    if playable:
        text = _("What still glows is a quick response, often best kept. You can end your turn.")
        return Lesson("quick", text)
    return Lesson("end", _("Now end your turn. You draw a new card at the start of the next."))
