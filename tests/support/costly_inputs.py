"""Small inputs that pass every limit on size, and would cost much time or memory to handle."""

import io

from PIL import Image, ImageDraw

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
