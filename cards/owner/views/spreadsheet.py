"""The catalogue as a file: download, upload, preview, publish."""

from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from cards.card_files.rows import MAX_BYTES, MAX_MEGABYTES
from cards.card_files.writing import as_csv, as_json
from cards.owner.access import owner_only
from cards.owner.draft import load_draft, newest_catalogue
from cards.owner.importing import preview_file, publish_cards
from cards.owner.views.revisions import after_publishing
from cards.phrases import Phrase, RefusalError
from cards.records import card_from_record, card_to_record
from cards.web.downloads import download
from cards.web.heavy_work import result_of
from cards.web.process_pool import PHOTOS, Job
from cards.workbooks import sheets_as_csv

READ_WORKBOOK = Job(sheets_as_csv, PHOTOS, seconds=10)
_FILE_NAME = "poranduba-catalogue"
_SALT = "cards.owner.spreadsheet"


@owner_only
@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, {})
    file = request.FILES.get("file")
    if file is None:
        return _page(request, {"errors": [Phrase("Choose the spreadsheet’s file first.")]}, 400)
    try:
        preview = preview_file(
            file.read(MAX_BYTES + 1), lambda data: result_of(request, READ_WORKBOOK, data)
        )
    except RefusalError as refusal:
        return _page(request, {"errors": [refusal.reason]}, refusal.status)
    reading = preview.reading
    notices = [notice.message for notice in reading.notices]
    if reading.errors:
        errors = [error.message for error in reading.errors]
        return _page(request, {"errors": errors, "notices": notices}, 422)
    # The changes travel with the page, so that what is published is what was previewed.
    records = [card_to_record(card) for card in reading.cards.values()]
    context = {
        "before": preview.before,
        "after": preview.after,
        "changes": preview.changes,
        "notices": notices,
        "note": file.name,
        "previewed": signing.dumps([preview.before.revision, records], salt=_SALT, compress=True),
    }
    return render(request, "cards/owner/import.html", context)


@owner_only
@require_POST
def publish_previewed(request: HttpRequest) -> HttpResponse:
    try:
        revision, records = signing.loads(request.POST.get("previewed", ""), salt=_SALT)
        cards = map(card_from_record, records)
        return after_publishing(
            request, publish_cards(cards, request.POST.get("note", ""), revision)
        )
    except signing.BadSignature:
        return _page(request, {"errors": [Phrase("Choose the spreadsheet’s file first.")]}, 400)
    except RefusalError as refusal:
        return _page(request, {"errors": [refusal.reason]}, refusal.status)


def _page(request: HttpRequest, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context = {**context, "draft": load_draft(), "megabytes": MAX_MEGABYTES}
    return render(request, "cards/owner/spreadsheet.html", context, status=status)


@owner_only
@require_safe
def export_csv(request: HttpRequest) -> HttpResponse:
    data = as_csv(newest_catalogue(), portuguese=get_language() == "pt-br")
    return download(data, _FILE_NAME, "csv", "text/csv; charset=utf-8")


@owner_only
@require_safe
def export_json(request: HttpRequest) -> HttpResponse:
    return download(as_json(newest_catalogue()), _FILE_NAME, "json", "application/json")
