"""The import page: one form that previews until its reader chooses to save."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from cards.catalogue import catalogue_for
from cards.definitions import Card, Catalogue
from cards.phrases import Phrase, RefusalError
from cards.text_files import unify_line_ends
from decks import rules
from decks.access import editable_deck_or_404
from decks.contents import sections
from decks.differences import differences
from decks.formats.reading import MAX_NAME_LENGTH, Notice, SeveralDecks, Unread
from decks.models import Deck
from decks.services import deck_links, editing, importing, uploads
from decks.services.importing import Fix, key_of, preview_mark
from decks.verdict import judge
from decks.views.changed import redirect_to_change, version_in
from decks.views.mine import keep_edit_links

_UNREAD_SHOWN = 40
EXAMPLE = "3 Boitatá\nSaci Pererê x2\n1 Mestre Cascudo"


@dataclass(frozen=True, slots=True)
class Choice:
    card: Card
    fix: Fix


@dataclass(frozen=True, slots=True)
class Question:
    unread: Unread
    choices: list[Choice]
    leave_out: Fix


@require_http_methods(["GET", "HEAD", "POST"])
def new_deck(request: HttpRequest) -> HttpResponse:
    return _import(request, None)


@require_http_methods(["GET", "HEAD", "POST"])
def into_deck(request: HttpRequest, deck_id: str) -> HttpResponse:
    return _import(request, editable_deck_or_404(request, deck_id))


def _import(request: HttpRequest, deck: Deck | None) -> HttpResponse:
    context: dict[str, Any] = {
        "deck": deck,
        "example": EXAMPLE,
        "name_length": MAX_NAME_LENGTH,
        "text": unify_line_ends(request.POST.get("text", "")),
        "from_photo": "from_photo" in request.POST,
    }
    status = 200
    if request.method == "POST":
        try:
            if saved := _preview_or_save(request, deck, context):
                return saved
        except SeveralDecks as several:
            context["several"] = several
        except RefusalError as refusal:
            context["error"], status = refusal.reason, refusal.status
    context["has_edit_links"] = not deck and deck_links.has_edit_links(context["text"])
    template = "import_preview" if "verdict" in context else "import"
    return render(request, f"decks/{template}.html", context, status=status)


def _preview_or_save(
    request: HttpRequest, deck: Deck | None, context: dict[str, Any]
) -> HttpResponse | None:
    """Fills `context` as it goes, so that a refusal at any step still shows all that was given."""
    catalogue = catalogue_for(request)
    upload_notices = _take_uploads(request, context, catalogue)
    if not context["text"].strip():
        raise RefusalError("empty_list", Phrase("Paste a list, or choose a file or a photo."))
    if "keep" in request.POST:
        return keep_edit_links(request, context["text"].encode(errors="replace"))
    fixes = importing.parse_fixes(request.POST.getlist("fix"), catalogue)
    fixes.pop(request.POST.get("unfix", ""), None)
    reading = importing.read(request, context["text"], catalogue)
    reading, settled = importing.with_fixes(reading, fixes, catalogue)
    add = request.POST.get("mode") == "add"
    cards = importing.resulting_cards(deck, reading.cards, catalogue, add=add)
    context |= {
        "verdict": judge(cards, catalogue),
        "name": request.POST.get("name", reading.name),
        "notices": [*upload_notices, *reading.notices],
        "questions": [_question(unread, catalogue) for unread in reading.unread[:_UNREAD_SHOWN]],
        "unread_count": len(reading.unread),
        "more_unread": max(0, len(reading.unread) - _UNREAD_SHOWN),
        "settled": [(unread, fix, catalogue.get(fix.slug)) for unread, fix in settled],
        "fixes": list(dict.fromkeys(fix for _unread, fix in settled)),
        "add": add,
        "sections": sections(cards, catalogue),
        "sizes": rules.sizes(cards, catalogue),
        "differences": differences(deck.cards, cards, catalogue) if deck else [],
        "previewed": preview_mark(context["text"], add=add),
    }
    if "save" not in request.POST:
        return None
    if request.POST.get("previewed") != context["previewed"]:
        reason = Phrase("The list has changed since the preview. Look it over and save again.")
        raise RefusalError("preview_changed", reason, status=409)
    if deck:
        changed = importing.save_into(deck, cards, version=version_in(request.POST, "version"))
        return redirect_to_change(deck, changed)
    made, _key = editing.create(request, context["name"], cards)
    messages.success(request, _("Deck imported."))
    return redirect(made)


def _take_uploads(
    request: HttpRequest, context: dict[str, Any], catalogue: Catalogue
) -> list[Notice]:
    files = [*request.FILES.getlist("photo"), *request.FILES.getlist("file")]
    if not files:
        return []
    given = uploads.read_uploads(request, files, catalogue)
    kept = context["text"].strip() if given.is_of_loose_cards else ""
    context["text"] = f"{kept}\n{given.text}" if kept else given.text
    context["from_photo"] = given.is_of_loose_cards
    return given.notices


def _question(unread: Unread, catalogue: Catalogue) -> Question:
    key = key_of(unread)
    counts = range(1, rules.MAX_COPIES + 1) if unread.copies is None else [unread.copies]
    choices = [
        Choice(catalogue[slug], Fix(key, slug, copies))
        for slug in unread.suggestions
        for copies in counts
    ]
    return Question(unread, choices, Fix(key))
