"""The cards that a visitor owns, and what a deck needs beyond them."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from cards.catalogue import catalogue_for
from cards.definitions import Card, Catalogue
from cards.phrases import RefusalError
from decks.access import Right, find_deck, may, visible_deck_or_404
from decks.collection import MAX_BOXES, MAX_SINGLES, Owned
from decks.contents import Section, sections
from decks.formats.writers import GROUP_TITLES
from decks.services import collecting
from decks.views.changed import version_in

_MAX_TYPED_LENGTH = 20


class CollectionForm(forms.Form):
    def __init__(self, catalogue: Catalogue, owned: Owned, data: Any = None) -> None:
        super().__init__(data)
        self.slugs, self.singles = list(catalogue), owned.singles
        self.fields["boxes"] = _count_field(_("Whole boxes"), MAX_BOXES, owned.boxes)
        # The cards' fields only check what was sent. Their rows are drawn by `count_rows`.
        for slug, card in catalogue.items() if self.is_bound else ():
            self.fields[f"card-{slug}"] = _count_field(card.name, MAX_SINGLES, 0)

    def rows(self, section: Section) -> list[tuple[Card, str, bool]]:
        """Each card, the text of its count, and whether that was refused."""
        return [
            (line.card, self._count(line.card.slug), f"card-{line.card.slug}" in self.errors)
            for line in section.lines
        ]

    def _count(self, slug: str) -> str:
        typed = self.data.get(f"card-{slug}", "") if self.is_bound else self.singles.get(slug, 0)
        return str(typed)[:_MAX_TYPED_LENGTH]

    def owned(self) -> Owned:
        counts = {slug: self.cleaned_data[f"card-{slug}"] for slug in self.slugs}
        singles = {slug: copies for slug, copies in counts.items() if copies}
        return Owned(self.cleaned_data["boxes"] or 0, singles)


def _count_field(label: str, most: int, initial: int) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, min_value=0, max_value=most, initial=initial, required=False, widget=widget
    )


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest) -> HttpResponse:
    catalogue, collection = catalogue_for(request), collecting.collection_of(request)
    posted = request.POST if request.method == "POST" else None
    form = CollectionForm(catalogue, collection.owned, posted)
    error, status = None, 400 if form.errors else 200
    if form.is_valid():
        try:
            collecting.save(request, form.owned(), version=version_in(request.POST, "version"))
        except RefusalError as refusal:
            error, status = refusal.reason, refusal.status
        else:
            messages.success(request, _("Collection saved."))
            return _back(request)
    groups = [
        (GROUP_TITLES[section.category], section.total, form.rows(section))
        for section in sections(collection.singles, catalogue, whole_catalogue=True)
    ]
    context = {
        "form": form,
        "groups": groups,
        "error": error,
        # A form that failed on a typing slip has not yet been warned of the other tab's change.
        "version": version_in(request.POST, "version") if form.errors else collection.version,
        "total": collection.owned.cards.total(),
    }
    return render(request, "decks/collection.html", context, status=status)


def _back(request: HttpRequest) -> HttpResponse:
    deck = find_deck(request.GET.get("for", ""))
    if deck and may(request, Right.SEE, deck):
        return redirect("decks:needs", deck.pk)
    return redirect("decks:collection")


@require_safe
def needs(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    owned = collecting.collection_of(request).owned
    held = {slug: copies for slug, copies in deck.cards.items() if slug in catalogue}
    lacking = owned.needs(held)
    context = {
        "deck": deck,
        "can_edit": may(request, Right.CHANGE, deck),
        "owned": owned,
        "needs": lacking,
        "size": sum(held.values()),
        "have": sum(held.values()) - lacking.total,
        "sections": sections(lacking.missing, catalogue),
        "outside_the_box": [catalogue[slug].name for slug in lacking.outside_the_box],
    }
    return render(request, "decks/needs.html", context)
