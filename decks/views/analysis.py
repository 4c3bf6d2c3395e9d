"""A deck's charts, a sample hand and the odds of a draw."""

import secrets
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.web.partials import render_page_or_partial
from decks.access import Right, may, visible_deck_or_404
from decks.analysis import MAX_TURN, DrawPile
from decks.models import Deck
from decks.odds import cards_seen
from decks.rules import DECK_SIZE
from decks.views.charts import Bar, charts, percent

MAX_SEED = 10**9
_TURNS_CHARTED = 7


class DrawForm(forms.Form):
    """The address holds the whole state of the page: the question asked and the hand dealt."""

    wanted = forms.ChoiceField(label=gettext_lazy("Chance of drawing"))
    at_least = forms.IntegerField(
        label=gettext_lazy("How many, at least"), min_value=1, max_value=DECK_SIZE
    )
    turn = forms.IntegerField(label=gettext_lazy("By turn"), min_value=0, max_value=MAX_TURN)
    seed = forms.IntegerField(min_value=0, max_value=MAX_SEED, widget=forms.HiddenInput)
    draws = forms.IntegerField(min_value=0, max_value=MAX_TURN, widget=forms.HiddenInput)

    def __init__(self, pile: DrawPile, asked: dict[str, Any]) -> None:
        commonest = max(pile.cards, key=lambda held: held[1])[0]
        seed = secrets.randbelow(MAX_SEED)
        self.defaults = {
            "wanted": commonest.slug,
            "at_least": 1,
            "turn": 3,
            "seed": seed,
            "draws": 0,
        }
        super().__init__(self.defaults | asked)
        choices = {
            _("Categories"): {
                f"category:{kind}": labels.CATEGORIES[kind] for kind in pile.categories
            },
            str(labels.FIELDS["elements"]): {
                f"element:{element}": labels.ELEMENTS[element] for element in pile.elements
            },
            _("One card"): {card.slug: f"{card.name} ({n})" for card, n in pile.cards},
        }
        self.fields["wanted"].choices = choices  # type: ignore[attr-defined]


@require_safe
def show(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    pile = DrawPile(deck.cards, catalogue)
    context: dict[str, Any] = {
        "deck": deck,
        "can_edit": may(request, Right.CHANGE, deck),
        **_charts(deck, catalogue),
    }
    if pile.size:
        form = DrawForm(pile, request.GET.dict())
        answered = form.is_valid()
        asked: dict[str, Any] = form.defaults | form.cleaned_data
        context |= {"form": form, "asked": asked, **_hand(pile, asked["seed"], asked["draws"])}
        context |= (
            _odds(pile, asked["wanted"], asked["turn"], asked["at_least"]) if answered else {}
        )
    partial = "hand" if request.headers.get("HX-Target") == "hand" else "odds"
    return render_page_or_partial(request, "decks/analysis.html", partial, context)


@require_safe
def charts_alone(request: HttpRequest, deck_id: str) -> HttpResponse:
    """For the builder, which asks again after each change."""
    deck = visible_deck_or_404(request, deck_id)
    return render(request, "decks/charts.html", _charts(deck, catalogue_for(request)))


def _charts(deck: Deck, catalogue: Catalogue) -> dict[str, Any]:
    drawn = charts(deck.cards, catalogue)
    return {"charts": drawn, "provisional": any(chart.provisional for chart in drawn)}


def _hand(pile: DrawPile, seed: int, draws: int) -> dict[str, Any]:
    hand = pile.deal(seed, draws)
    return {
        "hand": hand,
        "next_seed": secrets.randbelow(MAX_SEED),
        "next_draws": draws + 1 if len(hand) < pile.size and draws < MAX_TURN else None,
    }


def _odds(pile: DrawPile, wanted: str, turn: int, at_least: int) -> dict[str, Any]:
    chances = {
        each: pile.chance(wanted, each, at_least)
        for each in sorted({*range(_TURNS_CHARTED + 1), turn})
    }
    return {
        "chance": percent(chances[turn]),
        "wanted_copies": pile.copies_of(wanted),
        "pile_size": pile.size,
        "seen": cards_seen(turn, pile.size),
        "by_turn": [
            Bar(
                _("Turn %(turn)s") % {"turn": each} if each else _("Opening hand"),
                percent(chance),
                round(chance * 100),
                "challenge" if each == turn else "wind",
            )
            for each, chance in chances.items()
        ],
    }
