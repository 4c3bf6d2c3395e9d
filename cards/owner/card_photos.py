"""The owner's photos of their own cards. They are not part of a revision: each shows at once."""

import hashlib
import io
from typing import IO

from django.db import transaction
from PIL import Image

from cards.edition import content_changed
from cards.models import CardPhoto
from cards.photos import opened_photo

LONGEST_SIDE = 1000
_QUALITY = 82


def photo_of(slug: str) -> CardPhoto | None:
    return CardPhoto.objects.defer("jpeg").filter(slug=slug).first()


def store_photo(slug: str, upload: IO[bytes]) -> None:
    with opened_photo(upload, "RGB") as photo:
        photo.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        # Only the pixels are copied, so that no position, camera or comment is published.
        bare = Image.frombytes("RGB", photo.size, photo.tobytes())
    file = io.BytesIO()
    bare.save(file, "JPEG", quality=_QUALITY, progressive=True, optimize=True)
    jpeg = file.getvalue()
    digest = hashlib.sha256(jpeg).hexdigest()[:16]
    values = {"jpeg": jpeg, "digest": digest, "width": bare.width, "height": bare.height}
    with transaction.atomic():
        CardPhoto.objects.update_or_create(slug=slug, defaults=values)
        content_changed()


@transaction.atomic
def remove_photo(slug: str) -> None:
    CardPhoto.objects.filter(slug=slug).delete()
    content_changed()
