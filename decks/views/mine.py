"""A visitor's own decks: listing, starting, copying and deleting them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from cards.web.downloads import download
from cards.web.language import say
from decks import access, rules
from decks.services import deleting, edit_keys, editing, gallery
from decks.services.overview import overviews
from decks.starter import starter_deck
from decks.views.forms import NewDeckForm

DELETED_SHOWN = 50


@require_safe
def my_decks(request: HttpRequest) -> HttpResponse:
    page = Paginator(access.held_decks(request), gallery.PAGE_SIZE).get_page(
        request.GET.get("page")
    )
    catalogue = catalogue_for(request)
    deleted = list(deleting.recently_deleted(request)[:DELETED_SHOWN])
    context = {
        "page": page,
        "overviews": overviews(page, catalogue),
        "examples": [] if page else overviews(gallery.site_decks(catalogue), catalogue),
        "deleted": deleted,
        "just_deleted": next((d for d in deleted if d.pk == request.GET.get("deleted")), None),
        "undo_days": deleting.UNDO_PERIOD.days,
    }
    return render(request, "decks/mine.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    catalogue = catalogue_for(request)
    form = NewDeckForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        cards = starter_deck(catalogue) if request.POST.get("start") == "starter" else {}
        deck, _key = editing.create(request, form.cleaned_data["name"], cards)
        return redirect("decks:build", deck.pk)
    starter = starter_deck(catalogue)
    context = {
        "form": form,
        "starter": starter,
        "starter_is_legal": rules.is_legal(starter, catalogue),
        "starter_is_adjusted": starter != starter_deck(),
        "examples": overviews(gallery.site_decks(catalogue), catalogue),
    }
    return render(request, "decks/new.html", context, status=422 if form.errors else 200)


@require_POST
def copy(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck, _key = editing.copy(request, access.visible_deck_or_404(request, deck_id))
    messages.success(request, _("This copy is yours to change."))
    return redirect("decks:build", deck.pk)


@require_POST
def delete(request: HttpRequest, deck_id: str) -> HttpResponse:
    deleting.delete(access.editable_deck_or_404(request, deck_id))
    return redirect(reverse("decks:mine", query={"deleted": deck_id}))


@require_POST
def undelete(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = deleting.undelete(access.deleted_deck_or_404(request, deck_id))
    messages.success(request, _("The deck is back."))
    return redirect(deck)


@never_cache
@require_http_methods(["GET", "POST"])
def keys_file(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        text = edit_keys.keys_file(request)
        return download(text, _("poranduba-edit-links"), "txt", "text/plain; charset=utf-8")
    upload = request.FILES.get("file")
    return keep_edit_links(request, upload.read(edit_keys.MAX_FILE_BYTES + 1) if upload else b"")


def keep_edit_links(request: HttpRequest, data: bytes) -> HttpResponse:
    try:
        opened, failed = edit_keys.load_keys_file(request, data)
    except RefusalError as refusal:
        messages.error(request, say(refusal.reason))
    else:
        _report_loaded(request, opened, failed)
    return redirect("decks:mine")


def _report_loaded(request: HttpRequest, opened: int, failed: int) -> None:
    if opened:
        text = ngettext("%(count)s deck was loaded.", "%(count)s decks were loaded.", opened)
        messages.success(request, text % {"count": opened})
    if failed:
        text = ngettext(
            "%(count)s link did not work: it was replaced, or its deck is not on this site.",
            "%(count)s links did not work: they were replaced, or their decks are not here.",
            failed,
        )
        messages.warning(request, text % {"count": failed})
