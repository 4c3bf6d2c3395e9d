from collections.abc import Sequence

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.definitions import Card, Catalogue, Category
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
        choices=[("a4", "A4"), ("letter", pgettext_lazy("printing", "Letter"))],
        required=False,
    )
    card = forms.MultipleChoiceField(required=False)
    # The page sends it, so that no tick means no card rather than all of them.
    picked = forms.BooleanField(required=False)
    # For links: a search, which picks the cards that it finds.
    q = forms.CharField(required=False)

    def __init__(self, data: QueryDict, catalogue: Catalogue) -> None:
        super().__init__(data)
        self.catalogue = catalogue
        self.cards: Sequence[Card] = ()
        self.fields["card"].choices = [(slug, slug) for slug in catalogue]  # type: ignore[attr-defined]

    def clean(self) -> None:
        asked = self.cleaned_data
        if asked.get("card") or asked.get("picked"):
            ticked = set(asked.get("card", ()))
            self.cards = [card for slug, card in self.catalogue.items() if slug in ticked]
        else:
            try:
                self.cards = find_cards(asked.get("q", ""), self.catalogue)
            except RefusalError as refusal:
                raise forms.ValidationError(say(refusal.reason)) from refusal
        if not 0 < len(self.cards) <= MAX_PRINTED_CARDS:
            message = _("You picked %(found)s cards. A file holds from 1 to %(limit)s.")
            raise forms.ValidationError(
                message % {"found": len(self.cards), "limit": MAX_PRINTED_CARDS}
            )


def sheets_pdf(
    request: HttpRequest, kind: str, cards: Sequence[Card], paper: str, title: str
) -> bytes:
    qr_texts = {
        card.slug: public_url(request, reverse("cards:short", args=[card.slug])) for card in cards
    }
    return result_of(request, SHEETS[kind], tuple(cards), paper, qr_texts, title)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return _page(request, PrintForm(request.GET, catalogue_for(request)))


@require_safe
def sheet(request: HttpRequest, kind: str) -> HttpResponse:
    form = PrintForm(request.GET, catalogue_for(request))
    if not form.is_valid():
        return _page(request, form, status=400)
    PDFS.check(request)
    paper = form.cleaned_data["paper"] or next(iter(PAPERS))
    pdf = sheets_pdf(request, kind, form.cards, paper, "Poranduba")
    return download(pdf, f"poranduba-{kind}-{paper}", "pdf", "application/pdf")


def _page(request: HttpRequest, form: PrintForm, status: int = 200) -> HttpResponse:
    errors = [str(error) for errors in form.errors.values() for error in errors]
    cards, picked = list(form.catalogue.values()), {card.slug for card in form.cards}
    groups = [
        (labels.CATEGORIES[category], [card for card in cards if card.category is category])
        for category in Category
    ]
    context = {
        "errors": errors,
        "paper": form.cleaned_data.get("paper") or next(iter(PAPERS)),
        "papers": form.fields["paper"].choices,  # type: ignore[attr-defined]
        "groups": groups,
        "picked": picked,
        "picks_all": len(picked) == len(cards),
        "samples": cards[3:30:9],
        "passing_origin": None if settings.PUBLIC_URL else public_origin(request),
    }
    return render(request, "cards/print/print.html", context, status=status)
