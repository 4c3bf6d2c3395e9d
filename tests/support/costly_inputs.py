"""Small inputs that pass every limit on size, and would cost much time or memory to handle."""

import io
import math

from PIL import Image, ImageDraw
from pillow_heif import register_heif_opener

register_heif_opener()

_WIDE_HEADER = "|a" * 200 + "|\n" + "|-" * 200 + "|\n"
COSTLY_NOTES = {
    "a table of short rows": _WIDE_HEADER + "b\n" * 3900,
    "a table in a quote": "".join(f"> {line}\r" for line in _WIDE_HEADER.split()) + "> b\r" * 2000,
    "several tables": (_WIDE_HEADER + "b\n" * 10 + "\n") * 11,
    "a long link, repeated": "[a]: /" + "x" * 5000 + "\n\n" + "[a] " * 1200,
}


def corner_marks(side: int = 3000, module: int = 2) -> bytes:
    """A PNG tiled with a QR code's corner mark. A decoder tries every three of them."""
    mark = Image.new("1", (9 * module, 9 * module), 1)
    for inset, shade in ((1, 0), (2, 1), (3, 0)):
        near, far = inset * module, (9 - inset) * module - 1
        ImageDraw.Draw(mark).rectangle((near, near, far, far), fill=shade)
    sheet = Image.new("1", (side, side), 1)
    for x in range(0, side, mark.width):
        for y in range(0, side, mark.height):
            sheet.paste(mark, (x, y))
    file = io.BytesIO()
    sheet.save(file, "PNG")
    return file.getvalue()


def flat_picture(image_format: str, megapixels: int) -> bytes:
    """One colour, so that the file is tiny."""
    quick: dict[str, dict[str, object]] = {
        "WEBP": {"lossless": True, "method": 0},
        "AVIF": {"speed": 10},
        "HEIF": {"tile_size": 512, "enc_params": {"preset": "ultrafast"}},
    }
    side, file = math.isqrt(megapixels * 1_000_000), io.BytesIO()
    Image.new("RGB", (side, side), "red").save(file, image_format, **quick.get(image_format, {}))
    return file.getvalue()
