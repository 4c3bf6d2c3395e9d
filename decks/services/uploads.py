"""Works out what an uploaded file is, and turns it into the text of a list."""

import io
import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import IO, Any, cast

from django.core.files.uploadedfile import UploadedFile

from cards import photos, workbooks
from cards.definitions import Catalogue
from cards.phrases import Phrase, PluralPhrase, RefusalError
from cards.scanning.results import ScanResult, recognise
from cards.scanning.service import PHOTOS, scan_photo
from cards.web import process_pool
from cards.web.heavy_work import result_of
from cards.web.language import say
from cards.web.process_pool import Job
from decks.access import AnyRequest
from decks.formats import lists, writers
from decks.formats.counts import read_counts
from decks.formats.reading import MAX_NAME_LENGTH, Notice, SeveralDecks, printable
from decks.services.pdf_files import read_pdf

MAX_FILES = 6
MAX_WORKBOOK_MEGABYTES = 2
MAX_DOWNLOAD_MEGABYTES = 3
READ_WORKBOOK = Job(workbooks.sheets_as_csv, process_pool.PHOTOS, seconds=10)
READ_PDF = Job(read_pdf, process_pool.PHOTOS, seconds=30)

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|BM.{4}\0{4}|.{4}ftyp", re.DOTALL)
_DATA_DOWNLOAD = re.compile(rb'\s*\{\s*"account"')


@dataclass(frozen=True, slots=True)
class Given:
    text: str
    notices: list[Notice] = field(default_factory=list)
    is_of_loose_cards: bool = False
    """Photos of cards add to a list. Anything else is a whole deck, and replaces it."""


def read_uploads(
    request: AnyRequest, files: "Sequence[UploadedFile[Any]]", catalogue: Catalogue
) -> Given:
    if len(files) > MAX_FILES:
        reason = Phrase("Send at most %(limit)s photos at a time.", limit=MAX_FILES)
        raise RefusalError("too_many_photos", reason)
    if all(map(_is_picture, files)):
        return read_photos(request, cast(Sequence[IO[bytes]], files), catalogue)
    if len(files) > 1:
        raise RefusalError("too_many_files", Phrase("Send one file at a time, or only photos."))
    data = files[0].read(photos.MAX_BYTES + 1)
    if data.startswith(b"%PDF-"):
        return _read_pdf(request, data, catalogue)
    if workbooks.is_workbook(data):
        return _read_workbook(request, data, catalogue)
    if _DATA_DOWNLOAD.match(data):
        return _read_data_download(data, catalogue)
    return Given(lists.file_text(data))


def _is_picture(file: "UploadedFile[Any]") -> bool:
    start = file.read(16)
    file.seek(0)
    return bool(_PICTURE.match(start))


def read_photos(request: AnyRequest, files: Sequence[IO[bytes]], catalogue: Catalogue) -> Given:
    given = _of_codes([code for file in files for code in scan_photo(request, file)])
    if not given.text:
        reason = Phrase(
            "We found no card’s QR code in the photo. Lay the cards out in good light, "
            "with every code showing."
        )
        raise RefusalError("no_cards_in_photo", reason)
    return given


def _of_codes(codes: Sequence[ScanResult]) -> Given:
    """Each card's code is one copy. A deck's code or link goes in as it is."""
    names = [code.card.name for code in codes if code.card]
    decks = [code.text for code in codes if code.kind == "deck"]
    notices = []
    if others := len(codes) - len(names) - len(decks):
        reason = PluralPhrase(
            "%(count)s QR code in the photo is not a card’s, and was left out.",
            "%(count)s QR codes in the photo are not cards’, and were left out.",
            others,
        )
        notices.append(Notice("codes_ignored", reason))
    lines = [*(f"{n} {name}" for name, n in Counter(names).items()), *dict.fromkeys(decks)]
    return Given("".join(f"{line}\n" for line in lines), notices, is_of_loose_cards=not decks)


def _read_pdf(request: AnyRequest, data: bytes, catalogue: Catalogue) -> Given:
    PHOTOS.check(request)
    _require_at_most(photos.MAX_MEGABYTES, data)
    pdf = result_of(request, READ_PDF, data)
    scanned = _of_codes(recognise(pdf.codes))
    if not scanned.text and not pdf.text.strip():
        reason = Phrase("This PDF holds no text, and no QR code of a card or a deck.")
        raise RefusalError("no_cards_in_pdf", reason)
    if not scanned.text:
        return Given(lists.file_text(pdf.text.encode(errors="replace")))
    name = printable(pdf.title, MAX_NAME_LENGTH)
    title = say(Phrase("Name: %(name)s", name=name)) + "\n" if name else ""
    return Given(title + scanned.text, scanned.notices)


def _read_workbook(request: AnyRequest, data: bytes, catalogue: Catalogue) -> Given:
    _require_at_most(MAX_WORKBOOK_MEGABYTES, data)
    sheets = result_of(request, READ_WORKBOOK, data)
    if sum(len(text.encode()) for text in sheets.values()) > lists.MAX_BYTES:
        raise lists.too_large()
    with_cards = {name: text for name, text in sheets.items() if _has_cards(text, catalogue)}
    if len(with_cards) > 1:
        together = (say(Phrase("All the sheets together")), "\n".join(with_cards.values()))
        raise SeveralDecks([*with_cards.items(), together])
    if not sheets:
        raise RefusalError("empty_list", Phrase("There are no cards in this list."))
    name, text = next(iter((with_cards or sheets).items()))
    reason = Phrase("We read only the sheet “%(name)s”.", name=printable(name, 40))
    return Given(text, [Notice("sheets_ignored", reason)] if len(sheets) > 1 else [])


def _has_cards(text: str, catalogue: Catalogue) -> bool:
    try:
        return bool(lists.read_list(text, catalogue).cards)
    except RefusalError:
        return False


def _read_data_download(data: bytes, catalogue: Catalogue) -> Given:
    """The file of "download my data", which holds every deck of its visitor."""
    _require_at_most(MAX_DOWNLOAD_MEGABYTES, data)
    try:
        saved = [
            (str(deck["name"]), deck["cards"]) for deck in json.load(io.BytesIO(data))["decks"]
        ]
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise RefusalError("bad_json", Phrase("This file of your data is damaged.")) from error
    decks = []
    for name, cards in saved[: SeveralDecks.MAX_OFFERED]:
        read_counts(cards, catalogue)  # Refuses what is no deck.
        decks.append((name, writers.as_text(name, cards, catalogue, say)))
    if len(decks) > 1:
        raise SeveralDecks(decks)
    if not decks:
        raise RefusalError("empty_list", Phrase("There are no cards in this list."))
    return Given(decks[0][1])


def _require_at_most(megabytes: int, data: bytes) -> None:
    if len(data) > megabytes << 20:
        reason = Phrase("A file of this kind may be at most %(limit)s MB.", limit=megabytes)
        raise RefusalError("too_large", reason, status=413)
