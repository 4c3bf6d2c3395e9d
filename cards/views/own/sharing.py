"""Passing one's own values to a friend, by a link that shows them before they are taken."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from cards.catalogue import catalogue_for, current_catalogue, own_cards
from cards.catalogue.revisions import layered
from cards.models import OwnCards, OwnCardsLink
from cards.own_values import digest_of, with_entries
from cards.owner.changes import changes_between
from cards.phrases import Phrase, RefusalError
from cards.views.own.listing import with_undo
from cards.web.addresses import public_url
from cards.web.limits import Limit
from cards.web.visitors import visitor_of

PREVIEWS = Limit("own-cards-link", times=240, seconds=60)


@require_http_methods(["GET", "HEAD", "POST"])
def share(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    links = OwnCardsLink.held_by(visitor).order_by("id")
    if "stop" in request.POST:
        links.delete()
        messages.success(request, _("Your link no longer works."))
        return redirect("own_cards:index")
    count = len(own_cards.own_values_of(request))
    if request.method == "POST":
        if count and not links.exists():
            OwnCardsLink.objects.create(holder=visitor.claim() or "")
        return redirect("own_cards:share")
    link = links.first()
    if link is None:
        return redirect("own_cards:index")
    address = public_url(request, reverse("own_cards:receive", args=[link.id]))
    return render(request, "cards/own/share.html", {"address": address, "count": count})


@require_http_methods(["GET", "HEAD", "POST"])
def receive(request: HttpRequest, link_id: str) -> HttpResponse:
    PREVIEWS.check(request)
    link = OwnCardsLink.objects.filter(id=link_id).first()
    if link is None:
        reason = Phrase("This link no longer works. Ask your friend for a new one.")
        raise RefusalError("unknown_link", reason, status=404)
    sets = OwnCards.objects.filter(holder=link.holder).values_list("cards", flat=True)
    theirs, posted = sets.first() or {}, request.method == "POST"
    if posted and request.POST.get("seen") == digest_of(theirs):
        own_cards.copy_own_values(request, theirs)
        return with_undo("copied")
    site, mine = current_catalogue(), catalogue_for(request)
    joined = with_entries(site, mine.own_values, theirs)
    context = {
        "changes": changes_between(mine, layered(site, joined)),
        "left_out": [fields.get("name", s) for s, fields in theirs.items() if s not in joined],
        "overruled": sum(
            {**joined[slug], **own} != joined[slug] for slug, own in mine.own_values.items()
        ),
        "seen": digest_of(theirs),
        "has_moved": posted,
        "is_empty": not theirs,
    }
    return render(request, "cards/own/receive.html", context, status=409 if posted else 200)
