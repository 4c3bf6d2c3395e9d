from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from cards.phrases import Phrase, RefusalError
from cards.scanning.results import MAX_CODE_LENGTH, MAX_CODES, Sighting, recognise
from cards.scanning.service import scan_photo
from cards.web.partials import render_page_or_partial, wants_partial


@require_http_methods(["GET", "HEAD", "POST"])
def scan(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, {})
    try:
        sightings = _sightings(request)
    except RefusalError as refusal:
        return _page(request, {"problem": refusal.reason}, refusal.status)
    if len(sightings) == 1 and sightings[0].path and not wants_partial(request):
        return redirect(sightings[0].path)
    cards = Counter(sighting.card for sighting in sightings if sighting.card)
    context = {
        "scanned": True,
        "cards": cards.most_common(),
        "card_count": cards.total(),
        "deck_list": "\n".join(f"{copies} {card.name}" for card, copies in cards.items()),
        "others": list(dict.fromkeys(sighting for sighting in sightings if not sighting.card)),
    }
    return _page(request, context)


def _sightings(request: HttpRequest) -> list[Sighting]:
    if photo := request.FILES.get("image"):
        return scan_photo(request, photo)
    texts = request.POST.getlist("text")
    # The page's script reads the photo itself, and may have found no code in it.
    if not texts and not wants_partial(request):
        raise RefusalError("no_photo", Phrase("Take or choose a photo first."))
    if len(texts) > MAX_CODES or max(map(len, texts), default=0) > MAX_CODE_LENGTH:
        raise RefusalError("too_large", Phrase("That is more than one photo can hold."), status=413)
    return recognise(texts)


def _page(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    return render_page_or_partial(request, "cards/scan/scan.html", "results", context, status)
