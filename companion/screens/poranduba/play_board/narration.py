"""Each event as a sentence of the log, and how long the table dwells on it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from cards.terms import ALL_EFFECTS
from cards.web.language import say
from companion.games.poranduba.refusals import explain
from companion.games.protocol import View
from companion.play.screen import EventRecord, NarratedEvent, Scene
from companion.screens.poranduba.play_board import stage

GLANCE, READ, SUSPENSE = 700, 1500, 2300  # milliseconds

# Events that need only their own fields filled in. A name may be "You", so all are in the past.
_PLAIN = {
    "cards_drawn": (gettext_lazy("Drawn: %(cards)s."), 0),
    "cards_received": (gettext_lazy("%(name)s received %(cards)s."), GLANCE),
    "summoned": (gettext_lazy("%(card)s entered the field."), 0),
    "persisted": (gettext_lazy("%(card)s stayed on the field, thanks to Persistence."), READ),
    "protected": (gettext_lazy("%(name)s protected %(card)s with %(by)s."), READ),
    "extra_play": (gettext_lazy("%(name)s gained an extra play from %(source)s."), READ),
    "swapped": (gettext_lazy("%(source)s put the Challenge %(card)s under its deck."), READ),
    "searched": (gettext_lazy("%(name)s searched the deck and took %(cards)s."), READ),
    "enchanted": (gettext_lazy("%(name)s enchanted %(cards)s away from %(target)s."), READ),
    "evil_eye": (gettext_lazy("%(source)s cast the Evil Eye on %(cards)s."), READ),
    "returned": (gettext_lazy("%(source)s sent %(cards)s back to the hand."), READ),
    "challenge_lost": (gettext_lazy("%(name)s did not beat %(card)s."), READ),
    "nothing_to_discard": (gettext_lazy("%(name)s had no such card to discard."), READ),
    "sticks_hidden": (gettext_lazy("%(name)s hid some sticks."), GLANCE),
}
_DISCARDS = {
    "fated_burden": gettext_lazy("%(name)s paid the Fated Burden with %(cards)s."),
    "hand_toll": gettext_lazy("%(name)s paid the toll with %(cards)s."),
    "field_toll": gettext_lazy("%(name)s paid the toll with %(cards)s."),
    "from_hand": gettext_lazy("%(name)s discarded %(cards)s from the hand."),
    "hand_limit": gettext_lazy("%(name)s had too many cards and discarded %(cards)s."),
}
_PAUSES = {
    "challenge": gettext_lazy("%(source)s paused %(targets)s: no Challenge for a turn."),
    "play": gettext_lazy("%(source)s paused %(targets)s: no cards for a turn."),
    "both": gettext_lazy("%(source)s paused %(targets)s: no cards and no Challenge for a turn."),
}
# Moves that the viewer has just made, and need not be told about at length.
_CHOSEN = ("cards_received", "protected", "searched", "enchanted", "sticks_hidden")
_SOUNDS = {
    "played": "card",
    "coin": "coin",
    "bafo": "coin",
    "challenge_won": "point",
    "challenge_lost": "miss",
}


class EventContext:
    """One event, for one viewer."""

    def __init__(self, scene: Scene, event: EventRecord) -> None:
        self.scene, self.event = scene, event
        self.is_own = scene.seat is not None and event.get("seat") == scene.seat

    def fill(self, sentence: object, **more: object) -> str:
        event, catalogue = self.event, self.scene.catalogue
        words: dict[str, object] = {
            key: catalogue[event[key]["slug"]].name
            for key in ("card", "source", "by")
            if event.get(key)
        }
        words["name"] = self.scene.name(event["seat"])
        words["cards"] = ", ".join(catalogue[ref["slug"]].name for ref in event.get("cards", ()))
        if "target" in event:
            words["target"] = self.mid_sentence(event["target"])
        return str(sentence) % (words | more)

    def mid_sentence(self, seat: int) -> str:
        name = self.scene.name(seat)
        return (
            pgettext("object of a sentence", "you")
            if name == pgettext("the reader", "You")
            else name
        )

    def unless_own(self, milliseconds: int) -> int:
        return 0 if self.is_own and not self.scene.is_replay else milliseconds

    def showing_card(self, text: str, milliseconds: int, *, won: bool = False) -> NarratedEvent:
        card = self.scene.catalogue[self.event["card"]["slug"]]
        return NarratedEvent(text, milliseconds, lambda: stage.card(card, won=won), early=True)


def narrate(scene: Scene, event: EventRecord) -> NarratedEvent | None:
    kind = event["type"]
    narrated = _narrated(EventContext(scene, event), kind)
    return replace(narrated, sound=_SOUNDS[kind]) if narrated and kind in _SOUNDS else narrated


def _narrated(telling: EventContext, kind: str) -> NarratedEvent | None:
    if kind in _PLAIN:
        sentence, milliseconds = _PLAIN[kind]
        wait = telling.unless_own(milliseconds) if kind in _CHOSEN else milliseconds
        return NarratedEvent(telling.fill(sentence), wait)
    narrator = _NARRATORS.get(kind)
    return narrator(telling, telling.event) if narrator else None


def _turn_began(telling: EventContext, event: EventRecord) -> NarratedEvent:
    return NarratedEvent(telling.fill(_("Turn %(turn)s: %(name)s."), turn=event["turn"]), GLANCE)


def _drew(telling: EventContext, event: EventRecord) -> NarratedEvent:
    count = event["count"]
    if not count:
        return NarratedEvent(telling.fill(_("%(name)s had no card left to draw.")), GLANCE)
    sentence = ngettext("%(name)s drew %(count)s card.", "%(name)s drew %(count)s cards.", count)
    return NarratedEvent(telling.fill(sentence, count=count), 0)


def _passed(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["card"]:
        sentence = _("%(name)s passed %(card)s to %(target)s, field to field.")
    else:
        sentence = _("%(name)s passed a card to %(target)s, hand to hand.")
    return NarratedEvent(telling.fill(sentence), telling.unless_own(READ))


def _revealed(telling: EventContext, _event: EventRecord) -> NarratedEvent:
    text = telling.fill(_("%(name)s revealed the Challenge %(card)s."))
    return telling.showing_card(text, READ) if telling.is_own else NarratedEvent(text, READ)


def _played(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["quick"]:
        text = telling.fill(_("%(name)s played %(card)s as a quick response."))
    else:
        text = telling.fill(_("%(name)s played %(card)s."))
    wait = telling.unless_own(SUSPENSE)
    return telling.showing_card(text, wait) if wait else NarratedEvent(text, 0)


def _kept_in_hand(telling: EventContext, event: EventRecord) -> NarratedEvent:
    text = telling.fill(_("%(card)s could not enter the field and stayed in the hand."))
    return NarratedEvent(_with_reason(telling, text), SUSPENSE)


def _attempt_lapsed(telling: EventContext, event: EventRecord) -> NarratedEvent:
    text = telling.fill(_("The attempt at %(card)s fell through."))
    return NarratedEvent(_with_reason(telling, text), SUSPENSE)


def _with_reason(telling: EventContext, text: str) -> str:
    """The engine's reasons address the player whom they stop."""
    return f"{text} {say(explain(telling.event['why']))}" if telling.is_own else text


def _discarded(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["cause"] in _DISCARDS:
        return NarratedEvent(telling.fill(_DISCARDS[event["cause"]]), telling.unless_own(READ))
    count = len(event["cards"])
    sentence = ngettext("%(cards)s went to the Beleléu.", "%(cards)s went to the Beleléu.", count)
    return NarratedEvent(telling.fill(sentence), GLANCE)


def _paused(telling: EventContext, event: EventRecord) -> NarratedEvent:
    targets = ", ".join(map(telling.mid_sentence, event["targets"]))
    return NarratedEvent(telling.fill(_PAUSES[event["pauses"]], targets=targets), SUSPENSE)


def _rescued(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event.get("opposing"):
        sentence = _("%(name)s rescued %(cards)s from the opposing Beleléu.")
    else:
        sentence = _("%(name)s rescued %(cards)s from the Beleléu.")
    return NarratedEvent(telling.fill(sentence), telling.unless_own(READ))


def _hand_effect(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["type"] == "must_draw":
        sentence = _("%(source)s made %(targets)s draw.")
    elif event["at_random"]:
        sentence = _("%(source)s made %(targets)s discard at random.")
    else:
        sentence = _("%(source)s made %(targets)s discard.")
    targets = ", ".join(map(telling.mid_sentence, event["targets"]))
    return NarratedEvent(telling.fill(sentence, targets=targets), READ)


def _no_effect(telling: EventContext, event: EventRecord) -> NarratedEvent:
    sentence = _("The effect of %(source)s (%(effect)s) changed nothing.")
    return NarratedEvent(
        telling.fill(sentence, effect=say(ALL_EFFECTS[event["effect"]].phrase)), READ
    )


def _attempted(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["all_or_nothing"]:
        sentence = _("%(name)s went All-or-Nothing against %(card)s.")
    elif event["cards"]:
        sentence = _("%(name)s attempted %(card)s with %(cards)s.")
    else:
        sentence = _("%(name)s attempted %(card)s.")
    return NarratedEvent(telling.fill(sentence), telling.unless_own(READ))


def _coin(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["won"]:
        sentence = _("%(name)s flipped the coin: heads!")
    else:
        sentence = _("%(name)s flipped the coin: tails.")
    text, teaser = telling.fill(sentence), _("Heads or tails?")
    return NarratedEvent(
        text, SUSPENSE, lambda: stage.coin(won=event["won"]), early=True, teaser=teaser
    )


def _bafo(telling: EventContext, event: EventRecord) -> NarratedEvent:
    sentence = _("%(name)s slapped the stickers and turned over %(turned)s of %(count)s.")
    text = telling.fill(sentence, turned=sum(event["flips"]), count=len(event["flips"]))
    teaser = _("Will they turn over?")
    return NarratedEvent(
        text, SUSPENSE + GLANCE, lambda: stage.bafo(event), early=True, teaser=teaser
    )


def _guessed(telling: EventContext, event: EventRecord) -> NarratedEvent:
    text = telling.fill(_("%(name)s called %(total)s."), total=event["total"])
    return NarratedEvent(text, telling.unless_own(READ))


def _hands_opened(telling: EventContext, event: EventRecord) -> NarratedEvent:
    scene, challenger, total = telling.scene, event["seat"], sum(event["sticks"])
    rival = (challenger + 1) % len(scene.players)
    names = [scene.name(challenger), _("The house") if rival == challenger else scene.name(rival)]
    if total in event["guesses"]:
        name = names[event["guesses"].index(total)]
        verdict = _("%(name)s guessed right!") % {"name": name}
    else:
        verdict = _("Nobody guessed right.")
    first, second = event["sticks"]
    opened = _("The fists opened: %(first)s + %(second)s = %(total)s.")
    text = f"{opened % {'first': first, 'second': second, 'total': total}} {verdict}"
    fists = partial(stage.fists, event, names, verdict)
    return NarratedEvent(text, SUSPENSE + GLANCE, fists, early=True, teaser=_("Open your fists!"))


def _performed(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event.get("text"):
        text = telling.fill(_("%(name)s wrote: “%(text)s”"), text=event["text"])
    else:
        text = telling.fill(_("%(name)s did the task aloud."))
    return NarratedEvent(text, telling.unless_own(GLANCE))


def _judged(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["won"]:
        sentence = _("%(judge)s judged that it counted.")
    else:
        sentence = _("%(judge)s judged that it did not count.")
    return NarratedEvent(telling.fill(sentence, judge=telling.scene.name(event["judge"])), GLANCE)


def _challenge_won(telling: EventContext, event: EventRecord) -> NarratedEvent:
    if event["how"] == "fifth_master":
        sentence = _("%(name)s summoned a fifth Master and won %(card)s!")
    else:
        sentence = _("%(name)s won the Challenge %(card)s!")
    return telling.showing_card(telling.fill(sentence), SUSPENSE, won=True)


_NARRATORS: dict[str, Callable[[EventContext, EventRecord], NarratedEvent]] = {
    "turn_began": _turn_began,
    "drew": _drew,
    "passed": _passed,
    "revealed": _revealed,
    "played": _played,
    "kept_in_hand": _kept_in_hand,
    "attempt_lapsed": _attempt_lapsed,
    "discarded": _discarded,
    "paused": _paused,
    "rescued": _rescued,
    "must_draw": _hand_effect,
    "must_discard": _hand_effect,
    "no_effect": _no_effect,
    "attempted": _attempted,
    "coin": _coin,
    "bafo": _bafo,
    "guessed": _guessed,
    "hands_opened": _hands_opened,
    "performed": _performed,
    "judged": _judged,
    "challenge_won": _challenge_won,
}


def ending(scene: Scene) -> str:
    view = scene.view
    result = view["result"]
    if not result or result["reason"] == "conceded":
        return ""
    if view["mode"] == "solo":
        return _solo_ending(view)
    won = sorted({seat["side"]: seat["won"] for seat in view["seats"]}.values(), reverse=True)
    score = _("Challenges won: %(most)s to %(fewest)s.") % {"most": won[0], "fewest": won[1]}
    return f"{_('The decks ran out.')} {score}" if result["reason"] == "decks_empty" else score


def _solo_ending(view: View) -> str:
    if view["result"]["winners"]:
        return ngettext(
            "Finished on turn %(turn)s, for %(count)s point.",
            "Finished on turn %(turn)s, for %(count)s points.",
            view["solo_score"],
        ) % {"turn": view["turn"], "count": view["solo_score"]}
    return _("Time ran out with %(won)s of %(needed)s Challenges won.") % {
        "won": view["seats"][0]["won"],
        "needed": view["challenges_needed"],
    }
