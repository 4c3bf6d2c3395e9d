"""The catalogue in bulk: all of it, or what the same address's filters select."""

import json

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from cards.api.serializers import CardWithStorySerializer, card_facts
from cards.catalogue import catalogue_for
from cards.catalogue.filters import filter_cards
from cards.web.downloads import csv_download, download
from cards.web.page_cache import cached_page

_FILE_NAME = "poranduba-cards"
_COLUMNS = (
    "slug",
    "name",
    "category",
    "element",
    "master",
    "strength",
    "health",
    "icons",
    "challenge_kind",
    "rules_text",
    "note",
    "artist",
    "provisional",
    "url",
)


@require_safe
@cached_page
def as_json(request: HttpRequest) -> HttpResponse:
    facts = [
        card_facts(request, match.card)
        for match in filter_cards(request.GET, catalogue_for(request))
    ]
    cards = CardWithStorySerializer(facts, many=True).data
    whole = {"revision": catalogue_for(request).revision, "cards": cards}
    text = json.dumps(whole, ensure_ascii=False, indent=1)
    return download(text, _FILE_NAME, "json", "application/json")


@require_safe
@cached_page
def as_csv(request: HttpRequest) -> HttpResponse:
    facts = (
        card_facts(request, match.card)
        for match in filter_cards(request.GET, catalogue_for(request))
    )
    rows = [[_cell(card[column]) for column in _COLUMNS] for card in facts]
    return csv_download([_COLUMNS, *rows], _FILE_NAME)


def _cell(value: object) -> str:
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)
