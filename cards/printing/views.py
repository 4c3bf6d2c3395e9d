from collections.abc import Sequence
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from cards.catalogue import catalogue_for
from cards.definitions import Card, Catalogue
from cards.lookup import find_cards
from cards.phrases import RefusalError
from cards.printing.sheets import PAPERS, card_sheets, label_sheets
from cards.web.addresses import public_origin, public_url
from cards.web.downloads import download
from cards.web.heavy_work import result_of
from cards.web.language import say
from cards.web.limits import Limit
from cards.web.process_pool import DRAWINGS, Job

PDFS = Limit("pdf", times=120, seconds=60)
MAX_PRINTED_CARDS = 200
LABEL_SHEETS = Job(label_sheets, DRAWINGS, seconds=30, translates=True)
CARD_SHEETS = Job(card_sheets, DRAWINGS, seconds=90, translates=True)
SHEETS = {"labels": LABEL_SHEETS, "cards": CARD_SHEETS}


class PrintForm(forms.Form):
    paper = forms.ChoiceField(
        label=pgettext_lazy("printing", "Paper"),
        choices=[("a4", "A4"), ("letter", pgettext_lazy("printing", "Letter"))],
        initial="a4",
        required=False,
        widget=forms.RadioSelect,
    )
    q = forms.CharField(
        label=_("Only the cards that match"),
        help_text=_("Leave it empty for all cards, or search as in the catalogue: element:fire."),
        required=False,
    )

    def __init__(self, *args: Any, catalogue: Catalogue | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.catalogue = catalogue

    def clean_q(self) -> Sequence[Card]:
        try:
            cards = find_cards(self.cleaned_data["q"], self.catalogue)
        except RefusalError as refusal:
            raise forms.ValidationError(say(refusal.reason)) from refusal
        if not 0 < len(cards) <= MAX_PRINTED_CARDS:
            message = _("%(found)s cards match. A file holds from 1 to %(limit)s.")
            raise forms.ValidationError(message % {"found": len(cards), "limit": MAX_PRINTED_CARDS})
        return cards


def sheets_pdf(
    request: HttpRequest, kind: str, cards: Sequence[Card], paper: str, title: str
) -> bytes:
    qr_texts = {
        card.slug: public_url(request, reverse("cards:short", args=[card.slug])) for card in cards
    }
    return result_of(request, SHEETS[kind], tuple(cards), paper, qr_texts, title)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _page(request, PrintForm(initial={"q": request.GET.get("q", "")}))


@require_safe
def sheet(request: HttpRequest, kind: str) -> HttpResponse:
    form = PrintForm(request.GET, catalogue=catalogue_for(request))
    if not form.is_valid():
        return _page(request, form, status=400)
    PDFS.check(request)
    paper = form.cleaned_data["paper"] or next(iter(PAPERS))
    pdf = sheets_pdf(request, kind, form.cleaned_data["q"], paper, "Poranduba")
    return download(pdf, f"poranduba-{kind}-{paper}", "pdf", "application/pdf")


def _page(request: HttpRequest, form: PrintForm, status: int = 200) -> HttpResponse:
    context = {
        "form": form,
        "samples": find_cards("", catalogue_for(request))[3:30:9],
        "passing_origin": None if settings.PUBLIC_URL else public_origin(request),
    }
    return render(request, "cards/print/print.html", context, status=status)
