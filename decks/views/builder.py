"""The builder: a plain form that works alone, and the small answers that its script asks for."""

import io
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards import labels
from cards.catalogue import catalogue_for
from cards.definitions import Category, Element
from cards.lookup import find_cards
from cards.phrases import Phrase, RefusalError
from cards.web.api import JsonParser
from cards.web.language import say
from cards.web.limits import Limit
from decks import access, checklist
from decks.contents import Line, Offer
from decks.entry import Entry, read_entry
from decks.formats.reading import MAX_NAME_LENGTH
from decks.models import Change, Deck
from decks.models.deck import MAX_NOTES_LENGTH
from decks.notes import notes_html
from decks.services import editing
from decks.services.overview import overview
from decks.services.taps import read_pressed_button, read_taps
from decks.typed_text import checked_words
from decks.views.on_phone import ANY_DECK, rules_script, state_of

# The builder's quick filters, as queries of the search language.
_FILTERS = {
    **{element.value: f"element:{element}" for element in Element},
    "lore": "category:lore",
    "challenge": "category:challenge",
    "normal": "is:normal",
}
_WORD_FORMS = ("name", "notes")
NOTES_PREVIEWS = Limit("notes-preview", times=1200, seconds=60)


@dataclass(frozen=True, slots=True)
class Finding:
    entry: Entry
    slugs: list[str]
    error: str = ""


@dataclass(frozen=True, slots=True)
class WordForm:
    """The name or the notes: what is typed, and what the deck held when the typing began."""

    name: str
    typed: str
    shown: str
    error: str = ""
    theirs: str | None = None


def _find(request: HttpRequest) -> Finding:
    entry = read_entry(request.GET.get("q", ""))
    catalogue, only = catalogue_for(request), _FILTERS.get(request.GET.get("only", ""), "")
    if not entry.query and not only:
        return Finding(entry, list(catalogue))
    allowed = {card.slug for card in find_cards(only, catalogue)}
    try:
        return Finding(
            entry, [c.slug for c in find_cards(entry.query, catalogue) if c.slug in allowed]
        )
    except RefusalError as refusal:
        return Finding(entry, [], say(refusal.reason))


@require_safe
def find(request: HttpRequest) -> HttpResponse:
    finding = _find(request)
    return JsonResponse(
        {
            "cards": finding.slugs,
            "copies": finding.entry.copies,
            "change": finding.entry.change,
            "error": finding.error,
        }
    )


@require_http_methods(["GET", "HEAD", "POST"])
def build(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.editable_deck_or_404(request, deck_id)
    if request.method != "POST":
        return _builder_page(request, deck)
    place = "line" if "line" in request.POST else "card"
    tap = read_pressed_button(request.POST.get(place, ""))
    editing.tap(deck, [tap], catalogue_for(request))
    return redirect(
        reverse("decks:build", args=[deck.pk], query=request.GET, fragment=f"{place}-{tap.card}")
    )


@require_safe
def build_on_phone(request: HttpRequest) -> HttpResponse:
    """The same page for no deck in particular. Its script fills it from what the phone holds."""
    return _builder_page(request, Deck(pk=ANY_DECK))


@require_POST
def taps(request: HttpRequest, deck_id: str) -> HttpResponse:
    deck = access.editable_deck_or_404(request, deck_id)
    sent = read_taps(_json_body(request).get("taps"))
    return JsonResponse(state_of(editing.tap(deck, sent, catalogue_for(request))))


def _json_body(request: HttpRequest) -> dict[str, Any]:
    body = JsonParser().parse(io.BytesIO(request.body))
    return body if isinstance(body, dict) else {}


def _reword(deck: Deck, field: str, typed: str, shown: str, *, overrule: bool) -> Deck:
    # Choosing one's own text over someone else's leaves theirs as an entry of the history.
    return editing.reword(deck, field, typed, shown, Change.EDIT if overrule else Change.DETAILS)


@require_POST
def words(request: HttpRequest, deck_id: str) -> HttpResponse:
    """Takes the name or the notes, as JSON from the outbox or from a plain form."""
    deck = access.editable_deck_or_404(request, deck_id)
    if request.content_type != "application/json":
        return _words_from_form(request, deck)
    match body := _json_body(request):
        case {"field": "name" | "notes" as field, "typed": str(typed), "shown": str(shown)}:
            deck = _reword(deck, field, typed, shown, overrule=bool(body.get("overrule")))
            return JsonResponse(state_of(deck))
    raise RefusalError("bad_words", Phrase("Send a field, what was typed and what was shown."))


@require_POST
def preview_notes(request: HttpRequest) -> HttpResponse:
    NOTES_PREVIEWS.check(request)
    typed = _json_body(request).get("notes")
    if not isinstance(typed, str):
        raise RefusalError("bad_words", Phrase("Send the notes as text."))
    return JsonResponse({"html": notes_html(checked_words("notes", typed), catalogue_for(request))})


def _words_from_form(request: HttpRequest, deck: Deck) -> HttpResponse:
    name = "notes" if "notes" in request.POST else "name"
    typed = request.POST.get(name, getattr(deck, name))
    overrule = "overrule" in request.POST
    shown = request.POST.get("theirs" if overrule else "shown", "")
    try:
        _reword(deck, name, typed, shown, overrule=overrule)
    except RefusalError as refusal:
        theirs = refusal.details.get("theirs")
        form = WordForm(name, typed, shown, error=say(refusal.reason), theirs=theirs)
        return _builder_page(request, deck, form, 422 if theirs is None else 409)
    return redirect("decks:build", deck.pk)


def _builder_page(
    request: HttpRequest, deck: Deck, unsaved: WordForm | None = None, status: int = 200
) -> HttpResponse:
    seen, finding = overview(deck, catalogue_for(request)), _find(request)
    catalogue = seen.catalogue
    forms = {name: WordForm(name, getattr(deck, name), getattr(deck, name)) for name in _WORD_FORMS}
    if unsaved:
        forms[unsaved.name] = unsaved
    cards, found = deck.cards, set(finding.slugs)
    # As text, which is far cheaper than a phrase to look a kept row up by.
    warnings = {slug: say(why) for slug, why in checklist.warnings(cards, catalogue).items()}
    at_fault = set(checklist.cards_at_fault(cards, catalogue))
    # Every card is on the page, so that a search only has to say which of them to show.
    offers = [
        Offer(
            catalogue[slug],
            cards.get(slug, 0),
            warnings.get(slug, ""),
            slug in at_fault,
            slug in found,
        )
        for slug in dict.fromkeys(
            [*(slug for slug in finding.slugs if slug in catalogue), *catalogue]
        )
    ]
    best = finding.slugs[0] if finding.slugs and finding.entry.has_count else None
    context = {
        "deck": deck,
        "is_any_deck": deck.pk == ANY_DECK,
        "state": state_of(deck),
        "rules": rules_script(catalogue),
        "full_piles": partial(checklist.full_piles, cards, catalogue),
        "overview": seen,
        "verdict": lambda: seen.verdict,  # Kept fragments seldom need it.
        "can_edit": True,
        "building": True,
        "forms": forms,
        "max_lengths": {"name": MAX_NAME_LENGTH, "notes": MAX_NOTES_LENGTH},
        "finding": finding,
        "entry_change": best and finding.entry.change_from(deck.cards.get(best, 0)),
        "filters": _filter_labels(),
        "only": only if (only := request.GET.get("only", "")) in _FILTERS else "",
        "offers": offers,
        "held": lambda: [
            Line(card, cards[slug]) for slug, card in catalogue.items() if slug in cards
        ],
        "categories": tuple(Category),
        "any_provisional": any(card.provisional for card in catalogue.values()),
        "unknown_cards": [item for item in deck.cards.items() if item[0] not in catalogue],
    }
    return render(request, "decks/builder.html", context, status=status)


def _filter_labels() -> list[tuple[str, object, str]]:
    """Each quick filter's value, label and icon."""
    return [
        ("", _("All cards"), ""),
        *((e.value, labels.ELEMENTS[e], f"element-{e}") for e in Element),
        ("lore", labels.CATEGORIES[Category.LORE], "category-lore"),
        ("challenge", labels.CATEGORIES[Category.CHALLENGE], "category-challenge"),
        ("normal", labels.NORMAL, "normal"),
    ]
