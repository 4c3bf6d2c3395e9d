"""A pastime opened without a deal redirects to a fresh one, so its address can always be shared."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.utils.translation import get_language, pgettext_lazy
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.definitions import Card
from cards.stories import bundled_stories
from cards.stories.fortunes import FRAME_SLOTS, fortune_line, story_frames
from cards.views.pastimes.deals import MEMORY_SIZES, Deal, memory_size

COVER_CARDS = ("boitata", "uirapuru", "saci-perere", "carranca", "boto-cor-de-rosa")
FORTUNE_PLACES = (
    pgettext_lazy("pastimes", "What you bring"),
    pgettext_lazy("pastimes", "What crosses your path"),
    pgettext_lazy("pastimes", "What lies ahead"),
)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    catalogue = catalogue_for(request)
    cards = sorted(catalogue.values(), key=lambda card: card.slug not in COVER_CARDS)
    return render(request, "cards/pastimes/index.html", {"cover": cards[: len(COVER_CARDS)]})


@require_safe
def memory(request: HttpRequest) -> HttpResponse:
    pairs = memory_size(request.GET.get("pairs"))
    if "deal" not in request.GET:
        return redirect(_address(request, Deal.fresh(), pairs=pairs))
    deal = Deal(request.GET["deal"])
    cards = deal.cards(catalogue_for(request), pairs)
    context = {
        "address": _address(request, deal, pairs=pairs),
        "board": deal.laid_in_pairs(cards),
        "dealt_cards": _with_summaries(cards),
        "sizes": MEMORY_SIZES,
    }
    return render(request, "cards/pastimes/memory.html", context)


@require_safe
def fortune(request: HttpRequest) -> HttpResponse:
    if "deal" not in request.GET:
        return redirect(_address(request, Deal.fresh()))
    deal = Deal(request.GET["deal"])
    cards = deal.cards(catalogue_for(request), len(FORTUNE_PLACES))
    readings = [
        (place, card, fortune_line(card.slug, get_language()))
        for place, card in zip(FORTUNE_PLACES, cards, strict=True)
    ]
    context = {"address": _address(request, deal), "readings": readings}
    return render(request, "cards/pastimes/fortune.html", context)


@require_safe
def prompt(request: HttpRequest) -> HttpResponse:
    if "deal" not in request.GET:
        return redirect(_address(request, Deal.fresh()))
    deal = Deal(request.GET["deal"])
    cards = deal.characters(catalogue_for(request), len(FRAME_SLOTS))
    names = {
        slot: format_html("<strong>{}</strong>", card.name)
        for slot, card in zip(FRAME_SLOTS, cards, strict=True)
    }
    context = {
        "address": _address(request, deal),
        "opening": format_html(deal.pick(story_frames(get_language())), **names),
        "dealt_cards": _with_summaries(cards),
    }
    return render(request, "cards/pastimes/prompt.html", context)


def _address(request: HttpRequest, deal: Deal, **options: int) -> str:
    return f"{request.path}?{urlencode({**options, 'deal': deal.code})}"


def _with_summaries(cards: list[Card]) -> list[dict[str, object]]:
    stories, language = bundled_stories(), get_language()
    return [{"card": card, "summary": stories[card.slug].summary_in(language)} for card in cards]
