"""What a phone keeps so that it can read and build decks with no connection."""

import json
import time
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from cards.art.addresses import picture_url
from cards.catalogue import catalogue_for, current_catalogue
from cards.definitions import Catalogue
from cards.web.language import say
from decks import access, contents
from decks.models import Deck
from decks.rule_data import rule_data

MAX_DECKS = 200
# Stands in the addresses of a page that is kept for any deck, until a script puts in the real id.
ANY_DECK = "on-phone"


def rules_json(catalogue: Catalogue) -> str:
    """`madeAt`, here and below, lets a phone tell the newer of two copies."""
    lasting = _lasting_rules(catalogue, current_catalogue(), get_language())
    return f'{{"madeAt":{time.time()},{lasting[1:]}'


@lru_cache(maxsize=32)
def _lasting_rules(catalogue: Catalogue, site: Catalogue, language: str) -> str:
    pictures = {slug: picture_url(card) for slug, card in catalogue.items()}
    text = json.dumps(
        {"pictures": pictures, **rule_data(catalogue, site, say)}, separators=(",", ":")
    )
    return text.replace("<", "\\u003c")  # so that no name can end a script element


def rules_script(catalogue: Catalogue) -> SafeString:
    return mark_safe(
        f'<script id="deck-rules" type="application/json">{rules_json(catalogue)}</script>'
    )


def state_of(deck: Deck) -> dict[str, Any]:
    return {
        "madeAt": time.time(),
        "id": deck.pk,
        "version": deck.version,
        "name": deck.name,
        "notes": deck.notes,
        "cards": deck.cards,
        "marks": deck.tap_marks,
        "changedAt": deck.updated_at.timestamp(),
    }


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return HttpResponse(rules_json(catalogue_for(request)), "application/json")


@require_safe
def my_decks(request: HttpRequest) -> HttpResponse:
    made_at = time.time()
    decks = [state_of(deck) for deck in access.held_decks(request)[:MAX_DECKS]]
    return JsonResponse({"madeAt": made_at, "decks": decks})


@require_safe
def reader(request: HttpRequest) -> HttpResponse:
    """Shows any deck that the phone holds, or the deck of a code."""
    catalogue = catalogue_for(request)
    context = {
        "rules": rules_script(catalogue),
        "sections": contents.sections({}, catalogue, whole_catalogue=True),
    }
    return render(request, "decks/on_phone.html", context)
