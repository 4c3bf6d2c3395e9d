"""One card: its values, its photo and its story."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.bundled import bundled_catalogue
from cards.corrections import fault_of, with_values
from cards.definitions import Card
from cards.models import StoryOverride
from cards.owner import card_photos
from cards.owner.access import owner_only
from cards.owner.card_form import Confirming, answers_for, answers_sent, confirmed_fields
from cards.owner.changes import card_change
from cards.owner.draft import Draft, load_draft, mark_of, save_card
from cards.owner.form_layout import form_context
from cards.owner.new_cards import blank_answers, known_of, new_cards_fields
from cards.phrases import Phrase, RefusalError
from cards.stories import text_language
from cards.web.partials import wants_partial


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, slug: str = "") -> HttpResponse:
    """`action` is "confirm" (every value), "save" (the changed ones), or else only redraws."""
    draft = load_draft()
    before = draft.cards.get(slug)
    known = {} if before else known_of(slug, request.GET)
    if known is None:
        raise Http404
    posted, action = request.method == "POST", request.POST.get("action")
    blank = answers_for(before) if before else blank_answers(known)
    answers = answers_sent(request.POST, before) if posted else blank
    seen = request.POST.get("seen", "") if posted else mark_of([before])
    card, errors, conflict, status = before, {}, None, 200
    try:
        if posted:
            card = None
            confirming = Confirming.ALL if action == "confirm" else Confirming.CHANGED
            if before:
                fields = confirmed_fields(slug, before, answers, confirming)
            else:
                taken = {*draft.cards, *draft.published}
                slug, fields = new_cards_fields(slug, known, answers, confirming, taken)
            card = with_values(before, slug, fields)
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
        **form_context(before, card, answers, errors),
        "draft": draft,
        "known": known,
        "conflict": conflict,
        "difference": conflict and card and card_change(before, card),
        "seen": seen,
        "skip_to": _next_address(request, draft, slug),
        "removable": before and slug not in bundled_catalogue(),
    }
    template = "cards/form/preview.html" if wants_partial(request) else "cards/owner/edit.html"
    return render(request, template, context, status=status)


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
