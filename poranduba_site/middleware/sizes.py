"""How large a request's body may be."""

from django.urls import Resolver404, resolve

from cards import photos
from cards.phrases import Phrase, RefusalError

MEGABYTE = 1024 * 1024
# Each leaves room for the rest of the form around the largest file.
MAX_BODY_MEGABYTES = 3
MAX_PHOTO_BODY_MEGABYTES = photos.MAX_MEGABYTES + 1
PHOTO_ROUTES = frozenset(
    {
        "decks_api:read",
        "api_scan",
        "owner:photo",
        "scan:scan",
        "decks:import",
        "decks:import_into",
    }
)


def check_body_size(path: str, size: int) -> None:
    if size <= MAX_BODY_MEGABYTES * MEGABYTE:
        return
    limit = MAX_PHOTO_BODY_MEGABYTES if _takes_photos(path) else MAX_BODY_MEGABYTES
    if size > limit * MEGABYTE:
        reason = Phrase("That is too much to send at once. The limit is %(limit)s MB.", limit=limit)
        raise RefusalError("too_large", reason, status=413)


def _takes_photos(path: str) -> bool:
    try:
        return resolve(path).view_name in PHOTO_ROUTES
    except Resolver404:
        return False
