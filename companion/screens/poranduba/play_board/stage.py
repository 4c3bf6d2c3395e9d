"""What floats over the table for a moment: a card, the coin, the stickers, the opened fists."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from cards.definitions import Card
from companion.play.screen import EventRecord

_TEMPLATE = "screens/poranduba/play/stage.html"


def card(shown: Card, *, won: bool) -> SafeString:
    return render_to_string(f"{_TEMPLATE}#card", {"card": shown, "won": won})


def coin(*, won: bool) -> SafeString:
    return render_to_string(f"{_TEMPLATE}#coin", {"won": won})


def bafo(event: EventRecord) -> SafeString:
    return render_to_string(f"{_TEMPLATE}#bafo", {"flips": event["flips"], "won": event["won"]})


def fists(event: EventRecord, names: Sequence[str], verdict: str) -> SafeString:
    hands = zip(names, map(range, event["sticks"]), event["guesses"], strict=True)
    context = {"hands": list(hands), "total": sum(event["sticks"]), "verdict": verdict}
    return render_to_string(f"{_TEMPLATE}#fists", context)
