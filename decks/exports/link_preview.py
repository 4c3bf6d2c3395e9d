"""The picture that a messaging app shows beside a deck's link."""

import io

from PIL import Image

from cards.art.raster import picture_image
from cards.definitions import Card

WIDTH, HEIGHT = 1200, 600
# Left, top and width of each 4:3 picture: one large, and two small beside it.
_PLACES = ((0, 0, 800), (800, 0, 400), (800, 300, 400))


def preview_jpeg(cover: tuple[Card, ...]) -> bytes:
    sheet = Image.new("RGB", (WIDTH, HEIGHT))
    for index, (left, top, width) in enumerate(_PLACES):
        sheet.paste(picture_image(cover[index % len(cover)], width), (left, top))
    file = io.BytesIO()
    sheet.save(file, "JPEG", quality=80)
    return file.getvalue()
