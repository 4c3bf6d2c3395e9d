"""Opens a photo that a visitor sent, refusing oversized ones before any pixel is decoded."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from cards.phrases import Phrase, RefusalError

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 100
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP")

register_heif_opener()
Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 1_000_000

# The largest photo takes hundreds of megabytes while it is decoded.
_decoders = threading.BoundedSemaphore(2)


@contextmanager
def opened_photo(file: IO[bytes], mode: str, paper: str = "white") -> Iterator[Image.Image]:
    """The photo upright, in `mode` ("L" or "RGB"), with `paper` behind what is transparent."""
    if file.seek(0, io.SEEK_END) > MAX_BYTES:
        reason = Phrase("This photo is larger than %(limit)s MB.", limit=MAX_MEGABYTES)
        raise RefusalError("image_too_large", reason, status=413)
    file.seek(0)
    with _refusing_damage():
        image = Image.open(file, formats=FORMATS)
        if image.width * image.height > MAX_MEGAPIXELS * 1_000_000:
            raise Image.DecompressionBombError
    with _decoders:
        with _refusing_damage():
            image.draft(mode, image.size)
            ImageOps.exif_transpose(image, in_place=True)
            photo = _flattened(image, mode, paper)
        yield photo


def has_transparency(file: IO[bytes]) -> bool:
    """Reads the header alone, of a file that `opened_photo` has accepted."""
    file.seek(0)
    with _refusing_damage():
        return Image.open(file, formats=FORMATS).has_transparency_data


def _flattened(image: Image.Image, mode: str, colour: str) -> Image.Image:
    if image.mode.startswith("I;16"):
        return image.point(lambda shade: shade / 257).convert("L").convert(mode)
    if not image.has_transparency_data:
        return image.convert(mode)
    layer = image.convert(f"{mode}A")
    paper = Image.new(mode, image.size, colour)
    paper.paste(layer.convert(mode), mask=layer.getchannel("A"))
    return paper


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError as error:
        reason = Phrase("This photo has more than %(limit)s megapixels.", limit=MAX_MEGAPIXELS)
        raise RefusalError("image_too_large", reason, status=413) from error
    except Exception as error:  # Each decoder has its own errors for a damaged file.
        reason = Phrase("This file is not a photo that we can read. Send JPEG, PNG, WebP or HEIC.")
        raise RefusalError("not_an_image", reason) from error
