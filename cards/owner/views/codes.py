"""Tying a QR code that the site does not know to the card that bears it."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_http_methods

from cards.catalogue import current_catalogue
from cards.models import TiedCode
from cards.owner.access import owner_only
from cards.scanning.results import MAX_CODE_LENGTH, tie
from cards.search import name_order


def _card_choices() -> list[tuple[str, str]]:
    cards = sorted(current_catalogue().values(), key=lambda card: name_order(card.name))
    return [("", "—"), *((card.slug, card.name) for card in cards)]


class TieForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("What the QR code holds"),
        max_length=MAX_CODE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
    )
    card = forms.ChoiceField(label=pgettext_lazy("tied code", "Card"), choices=_card_choices)

    def clean_text(self) -> str:
        # Browsers send every line break as two characters, which the code does not hold.
        return str(self.cleaned_data["text"]).replace("\r\n", "\n")


class UntieForm(forms.Form):
    untie = forms.ModelChoiceField(TiedCode.objects.all(), to_field_name="digest")


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def codes(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    if "untie" in request.POST:
        if (untying := UntieForm(request.POST)).is_valid():
            untying.cleaned_data["untie"].delete()
        messages.success(request, _("That code no longer opens a card."))
        return redirect("owner:codes")
    data = request.POST if request.method == "POST" else None
    form = TieForm(data, initial={"text": request.GET.get("text", "")[:MAX_CODE_LENGTH]})
    if form.is_valid():
        card = catalogue[form.cleaned_data["card"]]
        tie(form.cleaned_data["text"], card)
        messages.success(request, _("From now on that code opens %(name)s.") % {"name": card.name})
        return redirect("owner:codes")
    ties = [(code, catalogue.get(code.slug)) for code in TiedCode.objects.all()]
    context = {"form": form, "ties": ties}
    return render(request, "cards/owner/codes.html", context, status=422 if form.errors else 200)
