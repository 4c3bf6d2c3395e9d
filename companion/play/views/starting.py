"""Choosing a game to play, and starting it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from cards.phrases import RefusalError
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.games import SPECS
from companion.play.screen import SCREENS
from companion.play.start_form import StartForm
from companion.tables import lifecycle
from companion.tables.views.turns import in_progress_context


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    offers = [screen.offer for screen in SCREENS.values()]
    context = {
        **in_progress_context(request, "play"),
        "offers": offers,
        "titles": get_text_list([SPECS[game].title for game in SCREENS], _("and")),
    }
    for offer in offers:
        context |= offer.context(request)
    return render(request, "play/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, game: str) -> HttpResponse:
    """Posted with no fields at all, it starts a game against the computer."""
    if game not in SCREENS:
        raise Http404
    is_posted = request.method == "POST"
    form = StartForm(request, SPECS[game], request.POST if is_posted else request.GET)
    context = {"spec": form.spec, "form": form, **form.page.context(form.given)}
    if is_posted:
        lifecycle.NEW_TABLES.check(request)
        try:
            return redirect(lifecycle.open_table(visitor_of(request), "play", game, *form.read()))
        except RefusalError as refusal:
            context |= {"error": say(refusal.reason), "verdict": refusal.details.get("verdict")}
    return render(request, form.page.template, context, status=422 if is_posted else 200)
