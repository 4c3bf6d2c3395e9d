import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from cards.models.own_cards import look_up_own_values
from cards.web.addresses import public_url
from cards.web.limits import Limit
from cards.web.visitors import visitor_of
from poranduba_site.accounts import moving
from poranduba_site.accounts.models import MovingLink

NEW_LINKS = Limit("moving-link", times=240, seconds=600)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    """Both ends: it makes a link, and takes a pasted one, as an installed app must."""
    visitor, pasted = visitor_of(request), request.POST.get("link")
    if pasted is not None:
        if key := re.search(r"(?<![a-z0-9])[a-z2-7]{32}(?![a-z0-9])", pasted):
            return redirect("moving:take", key[0])
    elif "cancel" in request.POST:
        MovingLink.held_by(visitor).delete()
        return redirect("moving:start")
    elif request.method == "POST":
        NEW_LINKS.check(request)
        if visitor.browser and not visitor.user:
            moving.open_link(visitor.browser)
        return redirect("moving:start")
    open_key = moving.open_key(visitor.browser)
    things = moving.things_of(visitor.browser)
    context = {
        "things": things,
        "has_things": any(things.values()),
        "address": open_key and public_url(request, reverse("moving:take", args=[open_key])),
        "minutes": moving.MINUTES,
        "pasted": pasted,
    }
    return render(request, "account/moving.html", context, status=200 if pasted is None else 422)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def take(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST moves anything, since chat apps open a link to draw its preview."""
    visitor = visitor_of(request)
    link = moving.link_with(key, visitor)
    # The things go only to a browser that has its cookie already: an answer can get lost.
    is_known = bool(visitor.holders)
    is_maker = not link.is_taken and link.holder in visitor.holders
    taker = visitor.claim()
    if request.method == "POST" and taker and is_known and not is_maker:
        moving.take(link, taker)
        link = moving.link_with(key, visitor)
    if link.is_taken:
        look_up_own_values(visitor)
        messages.success(request, _("Your things are now in this browser."))
        return redirect("decks:mine")
    context = {"things": moving.things_of(link.holder), "is_maker": is_maker}
    return render(request, "account/moving_here.html", context)
