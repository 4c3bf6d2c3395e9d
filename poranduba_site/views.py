"""The pages that belong to no app."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.web.page_cache import cached_page
from companion.tables.views.turns import in_progress_context


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", in_progress_context(request))


@require_safe
@cached_page
def guide(request: HttpRequest) -> HttpResponse:
    cards = catalogue_for(request)
    fan = [cards[slug] for slug in ("boto-cor-de-rosa", "boitata", "saci-perere") if slug in cards]
    # The example of an asterisk needs a card that still has one.
    guessed = (card for card in (*fan, *cards.values()) if "strength" in card.provisional)
    context = {"fan": fan, "guessed": next(guessed, None), "effects": labels.EFFECTS}
    return render(request, "guide.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    """A link rather than a form, so that pages hold no token and can be cached whole.

    A page that answers a form posts that form here, and the browser sends it on to the page.
    """
    if language not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "/")
    is_ours = back.isprintable() and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = HttpResponseRedirect(
        back if is_ours else "/", preserve_request=request.method == "POST"
    )
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        language,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response
