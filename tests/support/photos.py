"""Makes photos of QR codes as a phone would take them."""

import io
import math
import random

from PIL import Image, ImageChops, ImageFilter

from cards.qr import qr_image


def address(slug):
    return f"http://192.168.0.7:8000/c/{slug}"


def table_photo(texts, *, size=(4000, 3000), module=7, blur=1.0, light=1.0, noise=4, seed=1):
    """Codes in rows on a table, each turned at random, under a lamp at one side."""
    chance = random.Random(seed)
    photo = Image.new("L", size, 150)
    columns = math.ceil(math.sqrt(len(texts) * size[0] / size[1])) if len(texts) > 1 else 1
    rows = math.ceil(len(texts) / columns)
    for index, text in enumerate(texts):
        code = qr_image(text, module).point(lambda shade: 30 + shade * 0.8).convert("LA")
        code = code.rotate(chance.uniform(0, 360), Image.Resampling.BICUBIC, expand=True)
        x = (index % columns + 0.5) * size[0] / columns - code.width / 2
        y = (index // columns + 0.5) * size[1] / rows - code.height / 2
        photo.paste(code.convert("L"), (int(x), int(y)), code.getchannel("A"))
    lamp = Image.linear_gradient("L").resize(size).point(lambda s: (255 - s * 0.4) * light)
    photo = ImageChops.multiply(photo.filter(ImageFilter.GaussianBlur(blur)), lamp)
    grain = Image.frombytes("L", size, chance.randbytes(size[0] * size[1]))
    return ImageChops.add(photo, grain.point(lambda s: s * noise * 2 // 255), offset=-noise)


def saved(photo, image_format="JPEG", **options):
    file = io.BytesIO()
    photo.save(file, image_format, **options)
    file.seek(0)
    file.name = f"photo.{image_format.lower()}"
    return file


def one_code(text, **options):
    return table_photo([text], size=(800, 600), **options)


def upload(photo):
    """For Playwright's `set_input_files`."""
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": saved(photo).read()}


def streaked(text, *, module=10, width=2, shade=255, across=False):
    """A code with a printer's streak through two of its corner squares."""
    code = qr_image(text, module).convert("L")
    left = round(module * 6.4)
    code.paste(shade, (left, 0, left + width, code.height))
    return code.transpose(Image.Transpose.TRANSPOSE) if across else code


def on_transparent(text, colour):
    code = qr_image(text).convert("L")
    ink = Image.new("RGBA", code.size, colour)
    ink.putalpha(ImageChops.invert(code))
    return ink
