"""Draws QR codes, black on white with the standard quiet zone."""

import io
from functools import lru_cache
from itertools import groupby

import qrcode
from PIL import Image

QUIET_ZONE = 4
PNG_PIXELS_PER_MODULE = 12


@lru_cache(maxsize=256)
def qr_modules(text: str) -> tuple[tuple[bool, ...], ...]:
    """Rows of modules, True for dark, quiet zone included."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=QUIET_ZONE)
    code.add_data(text)
    return tuple(tuple(map(bool, row)) for row in code.get_matrix())


def dark_runs(text: str) -> list[tuple[int, int, int]]:
    """The column, row and length of each horizontal run of dark modules."""
    runs = []
    for y, row in enumerate(qr_modules(text)):
        x = 0
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                runs.append((x, y, length))
            x += length
    return runs


@lru_cache(maxsize=256)
def qr_svg(text: str) -> str:
    size = len(qr_modules(text))
    path = "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in dark_runs(text))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" '
        f'shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{size}v{size}H0z"/>'
        f'<path fill="#000" d="{path}"/></svg>'
    )


def qr_image(text: str, pixels_per_module: int = PNG_PIXELS_PER_MODULE) -> Image.Image:
    rows = qr_modules(text)
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    side = len(rows) * pixels_per_module
    image = Image.frombytes("L", (len(rows), len(rows)), shades)
    return image.resize((side, side), Image.Resampling.NEAREST)


def qr_png(text: str) -> bytes:
    file = io.BytesIO()
    qr_image(text).convert("1").save(file, "PNG")
    return file.getvalue()
