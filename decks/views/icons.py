"""Check my icons. The page is the same for every deck: its script finds the deck and judges it,
so that a phone can keep the page and do the whole check with no connection.
"""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import labels
from decks.rule_wording import STANDINGS


@require_safe
def check(request: HttpRequest) -> HttpResponse:
    context = {"effects": labels.EFFECTS.items(), "normal": labels.NORMAL, "standings": STANDINGS}
    return render(request, "decks/icons.html", context)
