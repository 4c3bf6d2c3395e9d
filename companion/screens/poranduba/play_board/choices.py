"""The options of the pending decision, as buttons and pickers."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from cards.web.language import say
from companion.games.poranduba.refusals import explain
from companion.games.poranduba.view_types import Option
from companion.screens.poranduba.play_board.attempts import attempts_at
from companion.screens.poranduba.play_board.pickers import (
    Answer,
    Button,
    Offer,
    Picker,
    PlaysLeft,
    Tally,
)
from companion.screens.poranduba.play_board.position import Position, ids_of

_TAKE = pgettext_lazy("card table", "Take")
_DISCARD = pgettext_lazy("card table", "Send to the Beleléu")
_SEND_BACK = pgettext_lazy("card table", "Send back")
_CONFIRMATIONS = {
    "search": _TAKE,
    "rescue": _TAKE,
    "enchantment": pgettext_lazy("card table", "Enchant"),
    "return": _SEND_BACK,
    "return_own": _SEND_BACK,
}
_SMALL_GAMES = ("task", "judge", "sticks", "guess")  # laid out by `trickery`


def offer(position: Position) -> Offer:
    if not position.options or position.kind in _SMALL_GAMES:
        return Offer()
    if position.kind == "turn":
        return _turn(position)
    if position.kind == "draw":
        return _draw_or_pass(position)
    decline = [_declining(position) for _option in position.options_to("decline")]
    if answers := _answers(position):
        return Offer(pickers=[_picker(position, answers, decline)])
    return Offer(buttons=[*decline, *_accepting(position)])


def _turn(position: Position) -> Offer:
    buttons, pickers = attempts_at(position, partners=False)
    partners_buttons, partners_pickers = attempts_at(position, partners=True)
    buttons += partners_buttons
    only_responses_left = all(card.is_quick for card in position.playable.values())
    all_done = only_responses_left and not any(button.tone for button in buttons)
    end = Button(pgettext("card table", "End turn"), "end", tone="primary" if all_done else "")
    why, plays = position.decision["no_attempt"], position.view["plays"]
    plays_left = [
        PlaysLeft(_("Folk or Wonder"), plays["summon"], is_first=True),
        PlaysLeft(_("Lore card"), plays["lore"]),
    ]
    if plays["extra"]:
        plays_left.append(PlaysLeft(_("Any card"), plays["extra"]))
    return Offer(
        buttons=[*buttons, end],
        pickers=pickers + partners_pickers,
        why_no_attempt=say(explain(why)) if why else "",
        plays_left=() if only_responses_left else plays_left,
    )


def _draw_or_pass(position: Position) -> Offer:
    draw = Button(pgettext("card table", "Draw a card"), "draw", tone="primary")
    label = pgettext("card table", "Pass it")
    passes = [_answer(position, option, label) for option in position.options_to("pass")]
    if not passes:
        return Offer(buttons=[draw])
    picker = Picker(
        name="pass",
        title=_("Tap the card to pass: hand to hand, or field to field."),
        answers=passes,
        preset=position.hinted["cards"] if position.hinted else (),
    )
    return Offer([Button(pgettext("card table", "Pass a card"), opens="pass"), draw], [picker])


def _answer(position: Position, option: Option, label: str) -> Answer:
    return Answer(option["action"], label, option["cards"], position.names(option["cards"]))


def _answers(position: Position) -> list[Answer]:
    if position.kind == "protect":
        return [_protecting(position, option) for option in position.options_to("protect")]
    if position.kind == "swap":
        return [_swapping(position, option) for option in position.options_to("seat")]
    label = str(_CONFIRMATIONS.get(position.kind, _DISCARD))
    return [_answer(position, option, label) for option in position.options_to("pick")]


def _protecting(position: Position, option: Option) -> Answer:
    protector, saved = option["cards"]
    label = _("Give up %(card)s") % {"card": position.cards[protector].name}
    stake = _("%(card)s stays on the field.") % {"card": position.cards[saved].name}
    return Answer(option["action"], label, [saved], stakes=[stake], at_risk=[protector])


def _swapping(position: Position, option: Option) -> Answer:
    challenge = ids_of(filter(None, [position.seats[option["number"]]["challenge"]]))
    label = pgettext("card table", "Swap it")
    return Answer(option["action"], label, challenge, position.names(challenge))


def _picker(position: Position, answers: list[Answer], decline: list[Button]) -> Picker:
    hinted = [a for a in answers if position.hinted and a.action == position.hinted["action"]]
    only_one_set = len({tuple(answer.cards) for answer in answers}) == 1
    suggested = hinted or (answers if only_one_set else [])
    most = max(len(answer.cards) for answer in answers)
    counts = {card: 1 for answer in answers for card in answer.cards}
    return Picker(
        name="pick",
        answers=answers,
        preset=suggested[0].cards if suggested else (),
        tally=Tally(pgettext("card table", "Chosen"), most, counts) if most > 1 else None,
        aside=decline,
    )


def _declining(position: Position) -> Button:
    if len(position.options) == 1:
        return Button(pgettext("card table", "Carry on"), "decline", tone="primary")
    if position.kind == "respond":
        return Button(_("Do not respond"), "decline")
    if position.kind == "protect":
        return Button(_("Do not protect"), "decline")
    return Button(_("Skip the effect"), "decline")


def _accepting(position: Position) -> list[Button]:
    buttons = [
        Button(position.scene.name(option["number"]), option["action"], tone="festive")
        for option in position.options_to("seat")
    ]
    if position.options_to("accept"):
        buttons.append(Button(_("Use the effect"), "accept", tone="primary"))
    return buttons
