from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.web.page_cache import cached_page
from companion.games import SPECS
from companion.screens.rules.pages import RULES_PAGES


@require_safe
@cached_page
def index(request: HttpRequest) -> HttpResponse:
    context = _games()
    for page in RULES_PAGES.values():
        context |= page.context(catalogue_for(request))
    return render(request, "screens/rules/index.html", context)


@require_safe
@cached_page
def rules(request: HttpRequest, game: str) -> HttpResponse:
    page = RULES_PAGES[game]
    context = {**_games(), "rulings": page.rulings, **page.context(catalogue_for(request))}
    return render(request, page.template, context)


def _games() -> dict[str, Any]:
    return {"games": [(SPECS[game], page) for game, page in RULES_PAGES.items()]}
