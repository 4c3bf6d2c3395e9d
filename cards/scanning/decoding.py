"""Finds every QR code in a photo."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

import zxingcpp
from PIL import Image, ImageChops, ImageFilter

from cards.photos import has_transparency, open_photo
from cards.web.child_process import step_limit

# The clean-up filters are sized for about twelve megapixels.
WORKING_PIXELS = 13_000_000
SMALL_PIXELS = 2_100_000
FRAME_SIDE = 1280
SMALLEST_SIDE = 64
_QR_ONLY = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)


@dataclass(frozen=True)
class _Code:
    text: str
    x: float
    y: float
    side: float

    def overlaps(self, other: "_Code") -> bool:
        return math.dist((self.x, self.y), (other.x, other.y)) < max(self.side, other.side) / 2


def read_photo(file: IO[bytes]) -> list[str]:
    """The text of each code, from the top; two copies of a card give two entries."""
    found = _read_on(file, "white")
    if not found and has_transparency(file):
        found = _read_on(file, "black")  # The code may be drawn in white.
    return [code.text for code in sorted(found, key=lambda code: (code.y, code.x))]


def _read_on(file: IO[bytes], paper: str) -> list[_Code]:
    found: list[_Code] = []
    photo = open_photo(file, "L", paper)
    for version in _versions(photo):
        for code in _codes(version, photo.width / version.width):
            if not any(map(code.overlaps, found)):
                found.append(code)
    return found


def read_frame(file: IO[bytes]) -> list[str]:
    """One quick look at a camera frame; if it fails, another frame follows."""
    return [code.text for code in _codes(open_photo(file, "L", side=FRAME_SIDE), 1)]


def _versions(photo: Image.Image) -> Iterator[Image.Image]:
    """The photo as it is, then cleaned for dim light, for blur and for a printer's streaks."""
    yield photo
    pixels = photo.width * photo.height
    if pixels > WORKING_PIXELS:
        photo = _scaled(photo, math.sqrt(WORKING_PIXELS / pixels))
    elif pixels < SMALL_PIXELS:
        photo = _scaled(photo, 2)
    light = photo.filter(ImageFilter.BoxBlur(24))
    smooth = photo.filter(ImageFilter.BoxBlur(1))
    yield ImageChops.subtract(smooth, light, scale=0.25, offset=128)
    yield smooth.filter(ImageFilter.UnsharpMask(radius=4, percent=400, threshold=0))
    # A blur wider than a streak and narrower than a code's square mends it, so try each octave.
    while min(photo.size) >= 2 * SMALLEST_SIDE:
        photo = photo.reduce(2)
        yield photo.filter(ImageFilter.BoxBlur(1))


def _scaled(photo: Image.Image, factor: float) -> Image.Image:
    size = (max(1, round(photo.width * factor)), max(1, round(photo.height * factor)))
    return photo.resize(size, Image.Resampling.BICUBIC)


def _codes(picture: Image.Image, scale: float) -> Iterator[_Code]:
    if max(picture.size) > 0xFFFF:  # The decoder's own limit on a side.
        return
    # Twenty times an honest search. The decoder tries every three corner marks that it sees.
    with step_limit(1 + picture.width * picture.height / 15_000_000):
        barcodes = zxingcpp.read_barcodes(picture, _QR_ONLY, text_mode=zxingcpp.TextMode.Plain)
    for barcode in barcodes:
        near, far = barcode.position.top_left, barcode.position.bottom_right
        yield _Code(
            text=barcode.text.replace("\0", "\N{REPLACEMENT CHARACTER}"),
            x=(near.x + far.x) / 2 * scale,
            y=(near.y + far.y) / 2 * scale,
            side=math.dist((near.x, near.y), (far.x, far.y)) / math.sqrt(2) * scale,
        )
