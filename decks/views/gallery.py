"""Published decks: browsing, liking and reporting them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalogue import catalogue_for
from cards.web.partials import render_page_or_partial, wants_partial
from decks import access
from decks.services import gallery, reactions
from decks.services.overview import overviews
from decks.views.forms import GalleryForm, ReportForm

SHOWN_ON_A_STORY = 5


@require_safe
def browse(request: HttpRequest) -> HttpResponse:
    catalogue = catalogue_for(request)
    form, page = GalleryForm(request.GET, catalogue), None
    if form.is_valid():
        asked = form.cleaned_data
        page = gallery.search(
            words=asked["q"],
            cards=[asked["card"]] if asked["card"] else [],
            element=asked["element"],
            order=asked["order"] or "newest",
            page=asked["page"] or 1,
            catalogue=catalogue,
        )
    context = {
        "form": form,
        "page": page,
        "overviews": overviews(page.decks if page else [], catalogue),
    }
    status = 200 if page else 422
    return render_page_or_partial(request, "decks/gallery.html", "results", context, status)


@require_safe
def with_card(request: HttpRequest, slug: str) -> HttpResponse:
    """The part of a story page that changes too often to be cached with it."""
    catalogue = catalogue_for(request)
    if slug not in catalogue:
        raise Http404
    more = reverse("decks:gallery", query={"card": slug, "order": "liked"})
    response: HttpResponse = redirect(more)
    if wants_partial(request):
        page = gallery.search(
            cards=[slug], order="liked", size=SHOWN_ON_A_STORY, catalogue=catalogue
        )
        context = {"overviews": overviews(page.decks, catalogue), "more": page.has_next and more}
        response = render(request, "decks/with_card.html", context)
    patch_vary_headers(response, ["HX-Request"])
    return response


@require_POST
def like(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.gallery_deck_or_404(request, deck_id)
    liked = request.POST.get("liked") == "yes"
    reactions.set_like(request, deck, liked=liked)
    if wants_partial(request):
        return render(request, "decks/detail.html#like", {"deck": deck, "liked": liked})
    return redirect(deck)


@require_http_methods(["GET", "HEAD", "POST"])
def report(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.gallery_deck_or_404(request, deck_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        reactions.report(request, deck, **form.cleaned_data)
        messages.success(request, _("Thank you. The site’s owner will take a look."))
        return redirect(deck)
    context = {"deck": deck, "form": form}
    return render(request, "decks/report.html", context, status=422 if form.errors else 200)
