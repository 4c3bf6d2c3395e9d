"""Opens a photo that a visitor sent, refusing oversized ones before any pixel is decoded."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from pillow_heif import open_heif, register_heif_opener

from cards.phrases import Phrase, RefusalError

MAX_MEGABYTES = 25
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 100
# Each takes about 400 MB to decode at its limit. The 48 or 50 of a phone's camera must fit.
MAX_MEGAPIXELS_HEIC_PNG = 52
MAX_MEGAPIXELS_WEBP_AVIF = 20
_MEGAPIXELS = {
    "JPEG": MAX_MEGAPIXELS,
    "MPO": MAX_MEGAPIXELS,  # A JPEG with a second picture, such as a phone's depth map.
    **dict.fromkeys(("HEIF", "PNG", "GIF", "BMP"), MAX_MEGAPIXELS_HEIC_PNG),
    **dict.fromkeys(("WEBP", "AVIF"), MAX_MEGAPIXELS_WEBP_AVIF),
}
FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "GIF", "BMP")
# What a job in the pool may take to open a photo and work on it.
MAX_SECONDS = 15
MAX_MEMORY_MEGABYTES = 500
_STRIP_ROWS = 256

register_heif_opener()
Image.MAX_IMAGE_PIXELS = MAX_MEGAPIXELS * 1_000_000


def open_photo(file: IO[bytes], mode: str, paper: str = "white", side: int = 0) -> Image.Image:
    """The photo upright, in `mode` ("L" or "RGB"), with `paper` behind what is transparent.

    With `side`, it is shrunk to fit a square of that many pixels. Call this only in the pool.
    """
    if file.seek(0, io.SEEK_END) > MAX_BYTES:
        reason = Phrase("This photo is larger than %(limit)s MB.", limit=MAX_MEGABYTES)
        raise RefusalError("image_too_large", reason, status=413)
    file.seek(0)
    with _refusing_damage():
        image: Image.Image = Image.open(file, formats=FORMATS)
        limit = _MEGAPIXELS[str(image.format)]
        if image.width * image.height > limit * 1_000_000:
            raise _too_many_pixels(limit, str(image.format))
        if _progressive_megabytes(image) > MAX_MEMORY_MEGABYTES - limit:
            raise MemoryError  # libjpeg would report it as a damaged file.
        image.draft(mode, (2 * side, 2 * side) if side else image.size)
        if image.format == "HEIF":
            photo = _heif_in_strips(file, mode, paper)
        else:
            photo = _flattened(image, mode, paper)
            photo.info = image.info
        del image  # Turning makes a copy, so the decoded colours go first.
        if side:
            photo.thumbnail((side, side))
        ImageOps.exif_transpose(photo, in_place=True)
    return photo


def bare_jpeg(file: IO[bytes], side: int, quality: int) -> tuple[bytes, tuple[int, int]]:
    """A JPEG of the pixels alone, so with no position, camera or comment, and its size."""
    photo = open_photo(file, "RGB", side=side)
    bare, jpeg = Image.frombytes("RGB", photo.size, photo.tobytes()), io.BytesIO()
    bare.save(jpeg, "JPEG", quality=quality, progressive=True, optimize=True)
    return jpeg.getvalue(), bare.size


def has_transparency(file: IO[bytes]) -> bool:
    """Reads the header alone, of a file that `open_photo` has accepted."""
    file.seek(0)
    with _refusing_damage():
        return Image.open(file, formats=FORMATS).has_transparency_data


def _progressive_megabytes(image: Image.Image) -> float:
    """A progressive JPEG is held whole while it is decoded, at two bytes a sample."""
    if not (isinstance(image, JpegImageFile) and image.info.get("progressive")):
        return 0
    samples = [across * down for _, across, down, _ in image.layer]
    return image.width * image.height * 2 * sum(samples) / max(samples) / 1_000_000


def _heif_in_strips(file: IO[bytes], mode: str, paper: str) -> Image.Image:
    """Already upright. Pillow would copy all of the decoded colours first: 200 MB more."""
    file.seek(0)
    heif = open_heif(file)
    pixels = heif.data
    (width, height), stride = heif.size, heif.stride
    photo = Image.new(mode, (width, height))
    for top in range(0, height, _STRIP_ROWS):
        rows = min(_STRIP_ROWS, height - top)
        some = bytes(pixels[top * stride : (top + rows) * stride])
        strip = Image.frombytes(heif.mode, (width, rows), some, "raw", heif.mode, stride)
        photo.paste(_flattened(strip, mode, paper), (0, top))
    return photo


def _flattened(image: Image.Image, mode: str, colour: str) -> Image.Image:
    if image.mode.startswith("I;16"):
        return image.point(lambda shade: shade / 257).convert("L").convert(mode)
    if not image.has_transparency_data:
        image.load()
        return image if image.mode == mode else image.convert(mode)
    layer = image if image.mode in ("LA", "RGBA") else image.convert(f"{mode}A")
    paper = Image.new(mode, image.size, colour)
    paper.paste(layer.convert(mode), mask=layer.getchannel("A"))
    return paper


def _too_many_pixels(limit: int, image_format: str = "JPEG") -> RefusalError:
    reason = Phrase("This photo has more than %(limit)s megapixels.", limit=limit)
    if limit < MAX_MEGAPIXELS:
        reason = Phrase(
            "We read %(format)s photos of up to %(limit)s megapixels. "
            "Send a smaller one, or a JPEG.",
            format={"HEIF": "HEIC", "WEBP": "WebP"}.get(image_format, image_format),
            limit=limit,
        )
    return RefusalError("image_too_large", reason, status=413)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (RefusalError, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MAX_MEGAPIXELS) from error
    except Exception as error:  # Each decoder has its own errors for a damaged file.
        reason = Phrase("This file is not a photo that we can read. Send JPEG, PNG, WebP or HEIC.")
        raise RefusalError("not_an_image", reason) from error
