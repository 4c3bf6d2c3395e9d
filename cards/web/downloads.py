"""Files for the browser to save."""

from django.http import HttpResponse
from django.utils.text import slugify

from cards.csv_writer import Rows, csv_file


def download(content: bytes | str, name: str, extension: str, content_type: str) -> HttpResponse:
    """`name` may be a user's text: only its plain letters and digits reach the header."""
    stem = slugify(name)[:60] or "poranduba"
    headers = {"Content-Disposition": f'attachment; filename="{stem}.{extension}"'}
    return HttpResponse(content, content_type=content_type, headers=headers)


def csv_download(rows: Rows, name: str, *, portuguese: bool = False) -> HttpResponse:
    return download(csv_file(rows, portuguese=portuguese), name, "csv", "text/csv; charset=utf-8")
