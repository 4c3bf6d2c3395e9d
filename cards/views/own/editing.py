"""“My card is different”: the card form, for any visitor."""

import json
from contextlib import suppress

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from cards.catalogue import catalogue_for, current_catalogue
from cards.catalogue.own_cards import set_own_values
from cards.corrections import Values, fault_of, with_values
from cards.definitions import Card, Effect, HandEffect
from cards.owner.card_form import Answers, Confirming, answers_for, answers_sent, confirmed_fields
from cards.owner.controls import When
from cards.owner.form_layout import form_context
from cards.owner.new_cards import blank_answers, known_of, new_cards_fields
from cards.phrases import RefusalError
from cards.records import card_from_record, card_to_record
from cards.web.partials import wants_partial


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, slug: str = "") -> HttpResponse:
    """`action` is "confirm" (what is in sight), "save" (what changed), or else only redraws."""
    catalogue, is_addition = catalogue_for(request), not slug
    before = _as_opened(request, catalogue[slug]) if slug in catalogue else None
    known = {} if before else known_of(slug, request.GET)
    if known is None:
        raise Http404
    posted, action = request.method == "POST", request.POST.get("action")
    blank = answers_for(before) if before else blank_answers(known)
    answers = answers_sent(request.POST, before) if posted else blank
    card, errors, refusal = before, {}, None
    try:
        if posted:
            card = None
            if before:
                fields = confirmed_fields(slug, before, answers, _confirming(request))
            else:
                slug, fields = _addition(request, slug, known, answers)
            card = with_values(before, slug, fields)
            if action in ("confirm", "save"):
                if fields:
                    card = set_own_values(request, slug, fields)
                return _onwards(request, card, changed=bool(fields), is_new=is_addition)
    except RefusalError as error:
        if error.code == "invalid_card" and "field" in error.details:
            errors = dict([fault_of(error)])
        else:
            refusal = error
    first_icon = "effect" if before and before.challenge else "ability0"
    context = {
        **form_context(before, card, answers, errors),
        "known": known,
        "refusal": refusal,
        "opened": json.dumps(card_to_record(before)) if before else "",
        "back": _back(request, "" if is_addition else slug),
        "is_own": slug in catalogue.own_values,
        "has_an_icon": When({first_icon: (*Effect, *HandEffect)}),
        "details_are_guessed": not before or before.effects_field in before.provisional,
    }
    template = "cards/form/preview.html" if wants_partial(request) else "cards/own/edit.html"
    status = refusal.status if refusal else 422 if errors else 200
    if refusal and wants_partial(request):
        raise refusal
    return render(request, template, context, status=status)


def _as_opened(request: HttpRequest, card: Card) -> Card:
    """The card that the form showed, so that an old tab undoes nothing that it did not touch."""
    with suppress(ValueError, RecursionError):
        opened = card_from_record(json.loads(request.POST.get("opened", "")))
        if opened.slug == card.slug:
            return opened
    return card


def _addition(
    request: HttpRequest, slug: str, known: Values, answers: Answers
) -> tuple[str, Values]:
    """The same card added twice, as by a second tap, is no clash."""
    catalogue, confirming = catalogue_for(request), _confirming(request)
    same_slug, fields = new_cards_fields(slug, known, answers, confirming, current_catalogue())
    if same_slug not in catalogue or catalogue[same_slug] == with_values(None, same_slug, fields):
        return same_slug, fields
    return new_cards_fields(slug, known, answers, confirming, catalogue)


def _confirming(request: HttpRequest) -> Confirming:
    if request.POST.get("action") != "confirm":
        return Confirming.CHANGED
    return Confirming.ALL if request.POST.get("details_match") else Confirming.IN_SIGHT


def _onwards(request: HttpRequest, card: Card, *, changed: bool, is_new: bool) -> HttpResponse:
    if changed:
        saved = _("%(name)s now has your values, wherever you see it on this site.")
        messages.success(request, saved % {"name": card.name})
    else:
        messages.info(request, _("You changed nothing, so nothing was saved."))
    address = reverse("cards:story", args=[card.slug]) if is_new else _back(request, card.slug)
    return HttpResponseClientRedirect(address) if wants_partial(request) else redirect(address)


def _back(request: HttpRequest, slug: str) -> str:
    """Where the visitor came from: a deck or a table, say. Else the card's own page."""
    asked = request.POST.get("next") or request.GET.get("next", "")
    is_ours = asked.isprintable() and url_has_allowed_host_and_scheme(asked, allowed_hosts=None)
    if is_ours and asked.startswith("/"):
        return asked
    return reverse("cards:story", args=[slug]) if slug else reverse("own_cards:index")
