"""The pending decision in words: a headline for the status line, a sentence beside the hand."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from cards import labels
from cards.rules_text import rules_text
from companion.play.screen import Scene
from companion.screens.poranduba.play_board.position import Position

_HEADLINES = {
    "turn": gettext_lazy("Your turn"),
    "draw": gettext_lazy("Your turn"),
    "respond": gettext_lazy("Respond?"),
    "protect": gettext_lazy("Protect?"),
    "task": gettext_lazy("Show what you can do"),
    "judge": gettext_lazy("You are the judge"),
    "sticks": labels.TASKS["purrinha"],
    "guess": labels.TASKS["purrinha"],
}

# `card` is the decision's source.
_QUESTIONS = {
    "draw": gettext_lazy("Draw a card or pass one to your partner."),
    "fated_burden": gettext_lazy("%(card)s has a price: tap the Folk to give up from your field."),
    "hand_toll": gettext_lazy("Toll for %(card)s: tap a card in your hand to discard."),
    "field_toll": gettext_lazy("Toll for %(card)s: tap a card on your field to discard."),
    "weakest": gettext_lazy("Your weakest fighters are tied. Tap the one that falls."),
    "search": gettext_lazy("%(card)s: tap what you want from your deck."),
    "rescue": gettext_lazy("%(card)s: tap what you want back from the Beleléu."),
    "enchantment": gettext_lazy("%(card)s: tap the opposing card you want on your side."),
    "evil_eye": gettext_lazy("%(card)s: tap the target to send to the Beleléu."),
    "evil_eye_own": gettext_lazy("%(card)s hits everyone: tap what leaves for the Beleléu."),
    "return": gettext_lazy("%(card)s: tap the target to send back to its owner’s hand."),
    "return_own": gettext_lazy("%(card)s hits everyone: tap what goes back to the hand."),
    "pause": gettext_lazy("%(card)s: who is paused?"),
    "draw_cards": gettext_lazy("%(card)s: who draws?"),
    "discard_cards": gettext_lazy("%(card)s: who discards?"),
    "discard_cards_own": gettext_lazy("%(card)s: tap what you discard from your hand."),
    "swap": gettext_lazy("%(card)s: tap the Challenge to swap for a new one."),
    "double_play": gettext_lazy("Use the effect of %(card)s?"),
    "protect": gettext_lazy("%(card)s is about to cost you a card. Tap one to protect it."),
    "task": gettext_lazy("Say it aloud or type it. Or leave it to the coin."),
    "judge": gettext_lazy("Was the task done?"),
    "sticks": gettext_lazy("How many sticks do you hide in your fist?"),
    "guess": gettext_lazy("How many sticks are in both fists together?"),
}


def headline(scene: Scene) -> str:
    return str(_HEADLINES.get(scene.view["decision"]["kind"], _("Your choice")))


def awaiting(scene: Scene) -> str:
    if scene.to_act is None or scene.view["decision"]["kind"] != "respond":
        return ""
    return _("%(name)s may respond…") % {"name": scene.name(scene.to_act)}


def effect_on_offer(position: Position) -> str:
    """What a yes would do, so that nobody has to find the card and read it first."""
    if position.source and position.kind != "judge" and position.options_to("accept"):
        return rules_text(position.source)
    return ""


def advised_effect(position: Position) -> str:
    """The text of the Lore that a hint suggests: its effect is the whole reason to play it."""
    if not position.hinted or position.hinted["verb"] != "play":
        return ""
    card = position.cards[position.hinted["cards"][0]]
    return "" if card.stays_on_field else rules_text(card)


def question(position: Position) -> str:
    if not position.options:
        return _while_waiting(position)
    if position.kind == "turn":
        return _on_own_turn(position)
    if position.kind == "respond":
        return _on_responding(position)
    if position.kind == "hand_limit" and (pick := position.decision["pick"]):
        count = pick["min"]
        return ngettext(
            "Your hand is over the limit. Tap %(count)s card to discard.",
            "Your hand is over the limit. Tap %(count)s cards to discard.",
            count,
        ) % {"count": count}
    source = {"card": position.source.name if position.source else ""}
    if [option["verb"] for option in position.options] == ["decline"]:
        return _("%(card)s: you have nothing to use here.") % source
    if position.options_to("accept") and position.kind != "judge":
        return _("Use the effect of %(card)s?") % source
    return str(_QUESTIONS[position.kind]) % source


def _while_waiting(position: Position) -> str:
    if position.view["result"] or position.scene.is_replay or position.scene.seat is None:
        return _("Tap any card to read it.")
    return _("While you wait, tap any card to read it.")


def _on_own_turn(position: Position) -> str:
    may_play = bool(position.options_to("play"))
    may_attempt = any("attempt" in option for option in position.options)
    if may_play and may_attempt:
        return _("Play a card or attempt the Challenge.")
    if may_play:
        return _("Tap a glowing card to play it.")
    if may_attempt:
        return _("Go for the Challenge, or end your turn.")
    return _("Nothing more to do this turn.")


def _on_responding(position: Position) -> str:
    source = {"card": position.source.name if position.source else ""}
    if position.decision["answering"] == "attempt":
        what = _("An opponent is attempting %(card)s.") % source
    else:
        what = _("An opponent played %(card)s.") % source
    if position.options_to("play"):
        return f"{what} {_('Tap a glowing card to respond.')}"
    return f"{what} {_('You have no response.')}"
