"""Ways to come across a card: the catalogue, its topics, suggestions and luck."""

import random
from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.catalogue.filters import (
    CardFilterSet,
    choices_of,
    filter_cards,
    filter_known_cards,
    without_blanks,
)
from cards.catalogue.links import story_path
from cards.definitions import Catalogue
from cards.lookup import find_cards, suggest_cards
from cards.phrases import RefusalError
from cards.search import MAX_LENGTH, QueryError
from cards.stories import REGIONS, Region, subregions
from cards.views.listing import Entry, listing_of
from cards.web.page_cache import cached_page
from cards.web.partials import render_page_or_partial, wants_partial

MAX_SUGGESTIONS = 5
_FOLDED_FILTERS = ("category", "effect", "kind", "region")


@require_safe
@cached_page
def catalogue(request: HttpRequest) -> HttpResponse:
    chosen = without_blanks(request.GET)
    context = {
        **_results(chosen, catalogue_for(request)),
        "query": chosen.get("q", ""),
        "filters": chosen.urlencode(),
        "options": {name: _options(name, chosen) for name in CardFilterSet.base_filters},
        "folded_count": sum(len(chosen.getlist(name)) for name in _FOLDED_FILTERS),
        "as_table": request.GET.get("view") == "table",
        "outer_regions": _named(subregions(None)),
    }
    response = render_page_or_partial(request, "cards/catalogue.html", "answer", context)
    if wants_partial(request):
        if context["as_table"]:
            chosen["view"] = "table"
        too_long = len(context["query"]) > MAX_LENGTH  # for a header, in some proxies
        search = f"?{chosen.urlencode()}" if chosen and not too_long else ""
        response["HX-Replace-Url"] = request.path + search
    return response


def _results(chosen: QueryDict, cards: Catalogue) -> dict[str, Any]:
    try:
        return listing_of(filter_known_cards(chosen, cards))
    except QueryError as error:
        query = str(chosen["q"])
        parts = query[: error.start], query[error.start : error.end], query[error.end :]
        return {"fault": error.reason, "marked_query": len(query) <= MAX_LENGTH and parts}
    except RefusalError as error:
        return {"fault": error.reason}


def _options(name: str, chosen: QueryDict) -> list[dict[str, Any]]:
    return [
        {
            "value": value,
            "label": label,
            "chosen": value in chosen.getlist(name),
            "indent": "\u2003" * (len(REGIONS[value].lineage) - 1) if name == "region" else "",
        }
        for value, label in choices_of(name)
    ]


def _named(regions: Iterable[Region]) -> list[tuple[str, str]]:
    return [(region.slug, region.name_in(get_language())) for region in regions]


@require_safe
@cached_page
def topic(request: HttpRequest, name: str, value: str) -> HttpResponse:
    """The cards of one element, effect or region."""
    titles = dict(choices_of(name))
    if value not in titles:
        raise Http404
    filters = f"{name}={value}"
    context: dict[str, Any] = {
        "name": name,
        "value": value,
        "title": titles[value],
        "filters": filters,
        **listing_of(filter_known_cards(QueryDict(filters), catalogue_for(request))),
        "route": f"cards:{name}",
        "neighbours": list(titles.items()),
    }
    if name == "effect":
        context["explanation"] = labels.EFFECT_EXPLANATIONS.get(value, labels.NORMAL_EXPLANATION)
    elif name == "region":
        region = REGIONS[value]
        context["outer_regions"] = _named(region.lineage[1:2])
        context["neighbours"] = _named(subregions(value) or subregions(region.parent))
    return render(request, "cards/topic.html", context)


@require_safe
@cached_page
def suggest(request: HttpRequest) -> HttpResponse:
    """Names for the combobox. `among` is a query that limits which cards may be offered."""
    known = catalogue_for(request)
    allowed = {card.slug for card in find_cards(request.GET.get("among", ""), known)}
    cards = [
        card for card in suggest_cards(request.GET.get("q", ""), known) if card.slug in allowed
    ]
    suggestions = [
        {
            "slug": entry.card.slug,
            "name": entry.card.name,
            "type": entry.type_line,
            "url": entry.url,
        }
        for entry in map(Entry, cards[:MAX_SUGGESTIONS])
    ]
    return JsonResponse({"label": _("Suggested cards"), "cards": suggestions})


@require_safe
@never_cache
def random_card(request: HttpRequest) -> HttpResponse:
    matches = filter_cards(request.GET, catalogue_for(request))
    return redirect(story_path(random.choice(matches).card) if matches else "cards:list")
