"""The files that a deck can be saved as. The caller has already asked `decks.access`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.cache import patch_cache_control

from cards.catalogue import catalogue_for
from cards.csv_writer import delimiter_for, for_excel
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.printing.sheets import PAPERS
from cards.printing.views import MAX_PRINTED_CARDS, PDFS, sheets_pdf
from cards.web.addresses import public_url
from cards.web.downloads import download
from cards.web.heavy_work import result_of
from cards.web.language import say
from cards.web.limits import Limit
from cards.web.process_pool import DRAWINGS, Job
from decks.exports.checklist import checklist_pdf
from decks.exports.picture import deck_picture
from decks.exports.sheet import DeckSheet
from decks.formats import writers
from decks.models import Deck

PICTURES = Limit("deck-picture", times=120, seconds=60)
PICTURE = Job(deck_picture, DRAWINGS, seconds=60, translates=True)
CHECKLIST = Job(checklist_pdf, DRAWINGS, seconds=30, translates=True)


@dataclass(frozen=True, slots=True)
class _Export:
    request: HttpRequest
    deck: Deck
    catalogue: Catalogue

    def text(self) -> str:
        return writers.as_text(self.deck.name, self.deck.cards, self.catalogue, say)

    def json(self) -> str:
        return writers.as_json(self.deck.name, self.deck.cards, self.catalogue)

    def csv(self) -> bytes:
        delimiter = delimiter_for(portuguese=translation.get_language() == "pt-br")
        sheet = writers.as_csv(self.deck.name, self.deck.cards, self.catalogue, say, delimiter)
        return for_excel(sheet)

    def picture(self, image_format: str) -> bytes:
        PICTURES.check(self.request)
        _refuse_past_limit(len(self.deck.cards))
        return result_of(self.request, PICTURE, *self._sheet_and_link(), image_format)

    def checklist(self) -> bytes:
        PDFS.check(self.request)
        return result_of(self.request, CHECKLIST, *self._sheet_and_link(), self._paper())

    def cards(self) -> bytes:
        PDFS.check(self.request)
        _refuse_past_limit(sum(self.deck.cards.values()))
        groups = writers.groups(self.deck.cards, self.catalogue)
        cards = [card for group in groups for card, copies in group.cards for _ in range(copies)]
        if not cards:
            raise RefusalError("empty_deck", Phrase("This deck has no cards to print yet."))
        return sheets_pdf(self.request, "cards", cards, self._paper(), self.deck.title)

    def _sheet_and_link(self) -> tuple[DeckSheet, str]:
        """The link holds the deck's code, so a picture passed on never gives its address away."""
        sheet = DeckSheet.of(self.deck.name, self.deck.cards, self.catalogue)
        path = reverse("decks:code", args=[sheet.code]) if sheet.code else ""
        return sheet, public_url(self.request, path)

    def _paper(self) -> str:
        paper = self.request.GET.get("paper", "a4")
        if paper not in PAPERS:
            reason = Phrase("The paper must be one of: %(papers)s.", papers=", ".join(PAPERS))
            raise RefusalError("unknown_paper", reason)
        return paper


def _refuse_past_limit(cards: int) -> None:
    if cards > MAX_PRINTED_CARDS:
        reason = Phrase(
            "This deck has %(found)s cards, and we draw at most %(limit)s in one file.",
            found=cards,
            limit=MAX_PRINTED_CARDS,
        )
        raise RefusalError("too_many_cards", reason)


FILES: dict[str, tuple[Callable[[_Export], str | bytes], str]] = {
    "deck.txt": (_Export.text, "text/plain; charset=utf-8"),
    "deck.csv": (_Export.csv, "text/csv; charset=utf-8"),
    "deck.json": (_Export.json, "application/json"),
    "deck.png": (partial(_Export.picture, image_format="PNG"), "image/png"),
    "deck.jpg": (partial(_Export.picture, image_format="JPEG"), "image/jpeg"),
    "checklist.pdf": (_Export.checklist, "application/pdf"),
    "cards.pdf": (_Export.cards, "application/pdf"),
}


def exported(request: HttpRequest, deck: Deck, file_name: str) -> HttpResponse:
    if file_name not in FILES:
        raise Http404
    write, content_type = FILES[file_name]
    stem, _, extension = file_name.partition(".")
    name = deck.title if stem == "deck" else f"{deck.title[:48]} {stem}"
    content = write(_Export(request, deck, catalogue_for(request)))
    response = download(content, name, extension, content_type)
    patch_cache_control(response, private=True, no_cache=True)
    return response
