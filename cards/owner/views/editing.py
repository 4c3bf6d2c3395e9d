"""One card: its values, its photo and its story."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards import labels
from cards.bundled import bundled_catalogue
from cards.corrections import corrected, fault_of, slug_for
from cards.definitions import Card
from cards.models import StoryOverride
from cards.owner import card_photos
from cards.owner.access import owner_only
from cards.owner.card_form import answers_for, answers_sent, shown_controls, values_from
from cards.owner.changes import card_change
from cards.owner.draft import Draft, load_draft, mark_of, save_card
from cards.phrases import Phrase, RefusalError
from cards.rules_text import rules_text
from cards.stories import text_language
from cards.web.partials import render_page_or_partial, wants_partial

_TEMPLATE = "cards/owner/edit.html"


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, slug: str = "") -> HttpResponse:
    """`action` is "confirm" (every value), "save" (the changed ones), or else only redraws."""
    draft = load_draft()
    before = _card_or_404(draft, slug) if slug else None
    posted, action = request.method == "POST", request.POST.get("action")
    answers = answers_sent(request.POST) if posted else answers_for(before)
    seen = request.POST.get("seen", "") if posted else mark_of([before])
    card, errors, conflict, status = before, {}, None, 200
    try:
        if posted:
            card = None
            slug = slug or slug_for(answers["name"], {*draft.cards, *draft.published})
            unconfirmed = before.provisional if before and action != "confirm" else ()
            card = corrected(slug, before, values_from(answers), unconfirmed)
            if action in ("confirm", "save"):
                save_card(draft, slug, card, seen)
                return _onwards(request, card)
    except RefusalError as refusal:
        status = 409 if refusal.code == "stale_card" else 422
        if refusal.code == "invalid_card":
            errors = dict([fault_of(refusal)])
        else:
            conflict, seen = refusal.reason, mark_of([before])
    context = {
        "draft": draft,
        "before": before,
        "card": card,
        "type_line": card and labels.type_line(card, starred=True),
        "rules": card and (rules_text(card) or labels.NORMAL),
        "faults": [(labels.FIELDS.get(name, name), reason) for name, reason in errors.items()],
        "conflict": conflict,
        "difference": conflict and card and card_change(before, card),
        "controls": shown_controls(answers, before, errors),
        "seen": seen,
        "skip_to": _next_address(request, draft, slug),
        "removable": before and slug not in bundled_catalogue(),
    }
    return render_page_or_partial(request, _TEMPLATE, "preview", context, status)


def _card_or_404(draft: Draft, slug: str) -> Card:
    if slug not in draft.cards:
        raise Http404
    return draft.cards[slug]


def _onwards(request: HttpRequest, card: Card) -> HttpResponse:
    messages.success(request, _("%(name)s is saved in the draft.") % {"name": card.name})
    return redirect(_next_address(request, load_draft(), card.slug))


def _next_address(request: HttpRequest, draft: Draft, slug: str) -> str:
    """Someone who scans goes back to the scanner; otherwise the box's order leads."""
    if not request.resolver_match or request.resolver_match.url_name == "new":
        return reverse("owner:desk")
    following = draft.next_to_confirm(after=slug)
    if following is None:
        return reverse("owner:review" if draft.waiting else "owner:desk")
    if request.GET.get("then") == "pick":
        return reverse("owner:pick")
    return reverse("owner:edit", args=[following.slug])


@owner_only
@require_POST
def remove(request: HttpRequest, slug: str) -> HttpResponse:
    draft = load_draft()
    card = _card_or_404(draft, slug)
    if slug in bundled_catalogue():
        raise RefusalError("base_card", Phrase("A card of the base game cannot be removed."))
    save_card(draft, slug, None, request.POST.get("seen", ""))
    messages.success(request, _("%(name)s is removed in the draft.") % {"name": card.name})
    return redirect("owner:review")


@owner_only
@require_POST
def photo(request: HttpRequest, slug: str) -> HttpResponse:
    card = _card_or_404(load_draft(), slug)
    if "remove" in request.POST:
        card_photos.remove_photo(slug)
    elif upload := request.FILES.get("photo"):
        card_photos.store_photo(slug, upload, request)
    else:
        raise RefusalError("no_photo", Phrase("Take or choose a photo first."))
    if wants_partial(request):
        return render(request, "cards/owner/photo.html", {"before": card})
    return redirect("owner:edit", slug)


@owner_only
@require_safe
def story(request: HttpRequest, slug: str) -> HttpResponse:
    """To the admin's form for this card's story in the reader's language."""
    wanted = {"slug": slug, "language": text_language(get_language())}
    if edited := StoryOverride.objects.filter(**wanted).first():
        return redirect("admin:cards_storyoverride_change", edited.pk)
    return redirect(reverse("admin:cards_storyoverride_add", query=wanted))
