"""Players' offers, by card, and taking them into the draft."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from cards.models import DeclinedOffer
from cards.owner.access import owner_only
from cards.owner.changes import card_change
from cards.owner.draft import load_draft
from cards.owner.offers import decline_reading, open_offers, take_readings
from cards.web.language import say


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def offers(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        if "decline" in request.POST:
            decline_reading(request.POST["decline"])
        elif "bring_back" in request.POST:
            DeclinedOffer.objects.all().delete()
        else:
            _take(request, request.POST.get("take", "").split())
        return redirect("owner:offers")
    draft = load_draft()
    found = open_offers(draft)
    context = {
        "draft": draft,
        "cards": [
            (each, [(one, card_change(each.before, one.card)) for one in each.readings])
            for each in found
        ],
        "undisputed": [each.best.digest for each in found if each.is_undisputed],
        "declined": DeclinedOffer.objects.count(),
    }
    return render(request, "cards/owner/offers.html", context)


def _take(request: HttpRequest, digests: list[str]) -> None:
    taken, refused = take_readings(set(digests))
    if taken:
        message = ngettext(
            "%(count)s card went into the draft.",
            "%(count)s cards went into the draft.",
            len(taken),
        )
        messages.success(request, message % {"count": len(taken)})
    for card, refusal in refused[:3]:  # Messages travel in a cookie, which is small.
        messages.error(request, f"{card.name}: {say(refusal.reason)}")
    if len(taken) + len(refused) < len(set(digests)):
        messages.warning(
            request, _("Some offers had changed or were already taken. This is the list now.")
        )
