"""Publishing the draft, comparing revisions and going back to one."""

import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import BooleanField, ExpressionWrapper, Q
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from cards.catalogue import catalogue_at, publish
from cards.definitions import Catalogue
from cards.models import CatalogueRevision
from cards.owner.access import owner_only
from cards.owner.changes import changes_between
from cards.owner.draft import (
    discard_card,
    load_draft,
    newest_catalogue,
    publish_draft,
    undo_discard,
)
from cards.phrases import RefusalError

_PER_PAGE = 30
_DISCARDED = "discarded_card"  # in the session


def after_publishing(request: HttpRequest, catalogue: Catalogue) -> HttpResponse:
    messages.success(request, _("Revision %(number)s is live.") % {"number": catalogue.revision})
    return redirect("owner:desk")


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def review(request: HttpRequest) -> HttpResponse:
    seen, note, refusal = request.POST.get("seen", ""), request.POST.get("note", ""), None
    if request.method == "POST":
        try:
            if "discard" in request.POST:
                request.session[_DISCARDED] = discard_card(request.POST["discard"], seen)
                return redirect(reverse("owner:review", query={"discarded": 1}))
            if "undo" in request.POST:
                if discarded := request.session.pop(_DISCARDED, None):
                    undo_discard(discarded)
                return redirect("owner:review")
            return after_publishing(request, publish_draft(note, seen))
        except RefusalError as error:
            refusal = error
    draft = load_draft()
    context = {
        "draft": draft,
        "before": draft.published,
        "after": draft.cards,
        "changes": changes_between(draft.published, draft.cards),
        "note": note,
        "refusal": refusal,
        "discarded": "discarded" in request.GET and request.session.get(_DISCARDED),
    }
    status = refusal.status if refusal else 200
    return render(request, "cards/owner/review.html", context, status=status)


@owner_only
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    is_release = ExpressionWrapper(Q(bundled_cards__isnull=False), BooleanField())
    revisions = CatalogueRevision.objects.values("number", "note", "created_at", release=is_release)
    page = Paginator(revisions, _PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "newest": newest_catalogue().revision}
    return render(request, "cards/owner/revisions.html", context)


@owner_only
@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    before, after = (catalogue_at(_number(request.GET, name)) for name in ("from", "to"))
    context = {"before": before, "after": after, "changes": changes_between(before, after)}
    return render(request, "cards/owner/compare.html", context)


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def restore(request: HttpRequest) -> HttpResponse:
    after = catalogue_at(_number(request.GET, "to"))
    if request.method == "POST":
        note = _("Back to revision %(number)s") % {"number": after.revision}
        restored = publish(after.values(), note, _number(request.POST, "newest"))
        return after_publishing(request, restored)
    before = newest_catalogue()
    context = {"before": before, "after": after, "changes": changes_between(before, after)}
    return render(request, "cards/owner/restore.html", context)


def _number(data: QueryDict, name: str) -> int:
    text = data.get(name, "")
    if not re.fullmatch("[0-9]{1,9}", text):
        raise Http404
    return int(text)
