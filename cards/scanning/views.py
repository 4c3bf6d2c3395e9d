from collections import Counter
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from cards.catalogue import catalogue_for
from cards.definitions import Card
from cards.phrases import Phrase, RefusalError
from cards.scanning.registry import CARD_LIST_PAGES, PAGE_KINDS
from cards.scanning.results import MAX_CODE_LENGTH, MAX_CODES, ScanResult, recognise
from cards.scanning.service import scan_photo
from cards.web.partials import render_page_or_partial, wants_partial


@require_http_methods(["GET", "HEAD", "POST"])
def scan(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, {})
    try:
        results = _results(request)
    except RefusalError as refusal:
        return _page(request, {"problem": refusal.reason}, refusal.status)
    if len(results) == 1 and results[0].path and not wants_partial(request):
        return redirect(results[0].path)
    cards = Counter(result.card for result in results if result.card)
    playable = Counter({card: copies for card, copies in cards.items() if isinstance(card, Card)})
    context = {
        "scanned": True,
        "cards": cards.most_common(),
        "card_count": cards.total(),
        "playable_count": playable.total(),
        "card_list": "\n".join(f"{copies} {card.name}" for card, copies in playable.items()),
        "others": list(dict.fromkeys(result for result in results if not result.card)),
    }
    return _page(request, context)


def _results(request: HttpRequest) -> list[ScanResult]:
    if photo := request.FILES.get("image"):
        return scan_photo(request, photo)
    texts = request.POST.getlist("text")
    # A page kept from release 0.1.0 reads the photo itself, and may have found no code in it.
    if not texts and not wants_partial(request):
        raise RefusalError("no_photo", Phrase("Take or choose a photo first."))
    if len(texts) > MAX_CODES or max(map(len, texts), default=0) > MAX_CODE_LENGTH:
        raise RefusalError("too_large", Phrase("That is more than one photo can hold."), status=413)
    return recognise(texts, catalogue_for(request))


def _page(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context = {**context, "list_pages": CARD_LIST_PAGES, "page_kinds": PAGE_KINDS}
    return render_page_or_partial(request, "cards/scan/scan.html", "results", context, status)
