"""The owner's photos of their own cards. They are not part of a revision: each shows at once."""

import hashlib
from typing import IO

from django.db import transaction
from django.http import HttpRequest

from cards import photos
from cards.edition import content_changed
from cards.models import CardPhoto
from cards.web.heavy_work import result_of
from cards.web.process_pool import PHOTOS, Job

LONGEST_SIDE = 1000
_QUALITY = 82
SHRINK = Job(photos.bare_jpeg, PHOTOS, photos.MAX_SECONDS, photos.MAX_MEMORY_MEGABYTES)


def photo_of(slug: str) -> CardPhoto | None:
    return CardPhoto.objects.defer("jpeg").filter(slug=slug).first()


def store_photo(slug: str, upload: IO[bytes], request: HttpRequest | None = None) -> None:
    jpeg, (width, height) = result_of(
        request or HttpRequest(), SHRINK, upload, LONGEST_SIDE, _QUALITY
    )
    digest = hashlib.sha256(jpeg).hexdigest()[:16]
    values = {"jpeg": jpeg, "digest": digest, "width": width, "height": height}
    with transaction.atomic():
        CardPhoto.objects.update_or_create(slug=slug, defaults=values)
        content_changed()


@transaction.atomic
def remove_photo(slug: str) -> None:
    CardPhoto.objects.filter(slug=slug).delete()
    content_changed()
