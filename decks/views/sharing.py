"""Who gets to a deck: its visibility and its edit link."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.catalogue import catalogue_for
from cards.phrases import RefusalError
from cards.web.language import say
from decks import access
from decks.links import share_options
from decks.models import Deck, Visibility
from decks.services import edit_keys, editing, publishing
from decks.services.overview import overview
from decks.views.forms import VisibilityForm, version_in

REPLACED_SHOWN = 10
_PREVIEWERS = re.compile(r"bot\b|crawl|embed|externalhit|preview|spider|viber|whatsapp", re.I)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.editable_deck_or_404(request, deck_id)
    if request.method != "POST":
        form = VisibilityForm(initial={"name": deck.name, "author": deck.author})
        return _share_page(request, deck, form)
    form = VisibilityForm(request.POST)
    if not form.is_valid():
        return _share_page(request, deck, form, 422)
    try:
        deck = editing.revise(
            deck,
            version=version_in(request.POST),
            words={f: form.cleaned_data[f] for f in ("name", "author") if f in request.POST},
            visibility=Visibility(form.cleaned_data["visibility"]),
            catalogue=catalogue_for(request),
        )
    except RefusalError as refusal:
        messages.error(request, say(refusal.reason))
        if "name" not in request.POST:
            form = VisibilityForm(initial={"name": deck.name, "author": deck.author})
        return _share_page(request, deck, form, refusal.status)
    if snapshot := publishing.published_snapshot(deck):
        if "withdraw_old" in request.POST:
            publishing.withdraw_replaced(deck)
        messages.success(request, _("Published! This is how everyone sees it in the gallery."))
        return redirect(snapshot)
    messages.success(request, _("Saved who can see this deck."))
    return redirect("decks:share", deck.pk)


def _share_page(
    request: HttpRequest, deck: Deck, form: VisibilityForm, status: int = 200
) -> HttpResponse:
    key, published = deck.recall_key(), publishing.published_snapshot(deck)
    context = {
        "deck": deck,
        "overview": overview(deck, catalogue_for(request)),
        "form": form,
        "sharing": share_options(deck, with_settings=False),
        "replaced": list(publishing.replaced_snapshots(deck)[:REPLACED_SHOWN]),
        "edit_link": key and edit_keys.edit_link(request, deck, key),
        "published": published,
        "can_publish": published is None or publishing.differs(deck, published),
    }
    return render(request, "decks/share.html", context, status=status)


@require_POST
def withdraw_replaced(request: HttpRequest, deck_id: str) -> HttpResponse:
    publishing.withdraw_replaced(access.editable_deck_or_404(request, deck_id))
    messages.success(request, _("The earlier versions were withdrawn. Their links no longer open."))
    return redirect("decks:share", deck_id)


@never_cache
@require_safe
def open_edit_link(request: HttpRequest, deck_id: str) -> HttpResponse:
    key = request.GET.get("key", "")
    response: HttpResponse
    if _is_preview(request):
        # The same page for any deck and any key. A person taken for a program has its button.
        response = render(request, "decks/edit_link.html", {"key": key})
    else:
        response = redirect("decks:build", edit_keys.open_link(request, deck_id, key).pk)
    response["Referrer-Policy"] = "no-referrer"
    return response


def _is_preview(request: HttpRequest) -> bool:
    """Whether a chat app is fetching the link to show it, or a browser to have it ready."""
    if request.method == "HEAD":
        return True
    headers = request.headers
    is_prefetch = "pre" in headers.get("Sec-Purpose", "") + headers.get("X-Purpose", "")
    is_program = bool(_PREVIEWERS.search(headers.get("User-Agent", "")))
    return (is_prefetch or is_program) and "open" not in request.GET


@require_POST
def replace_edit_link(request: HttpRequest, deck_id: str) -> HttpResponse:
    edit_keys.replace_key(request, access.editable_deck_or_404(request, deck_id))
    messages.success(request, _("There is a new edit link. The old one no longer works."))
    return redirect("decks:share", deck_id)
