from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import current_catalogue
from cards.web.page_cache import cached_page
from companion.screens.rules import examples, rulings


@require_safe
@cached_page
def index(request: HttpRequest) -> HttpResponse:
    context = {"effects": examples.effect_entries(), "cover": examples.field(current_catalogue())}
    return render(request, "screens/rules/index.html", context)


@require_safe
@cached_page
def poranduba(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    context = {
        "effects": examples.effect_entries(),
        "examples": examples.one_of_each(catalogue),
        "cover": examples.field(catalogue),
        "elements": labels.ELEMENTS,
        "kinds": labels.KINDS,
        "deck_rulings": rulings.DECK_BUILDING,
        "rulings": rulings.PORANDUBA,
    }
    return render(request, "screens/poranduba/rules.html", context)


@require_safe
@cached_page
def pindua(request: HttpRequest) -> HttpResponse:
    return render(request, "screens/pindua/rules.html", {"rulings": rulings.PINDUA})


@require_safe
@cached_page
def pinpon(request: HttpRequest) -> HttpResponse:
    return render(request, "screens/pinpon/rules.html", {"rulings": rulings.PINPON})
