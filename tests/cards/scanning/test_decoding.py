import io
import struct
import zlib
from collections import Counter

import pytest
from PIL import Image

from cards import photos
from cards.bundled import bundled_catalogue
from cards.phrases import RefusalError
from cards.scanning.decoding import read_frame, read_photo
from tests.support.photos import address, on_transparent, one_code, saved, streaked, table_photo

BOITATA = address("boitata")


def test_a_deck_of_54_tilted_codes_reads_in_full_with_repeats_counted():
    deck = [address(slug) for slug in list(bundled_catalogue())[:18]] * 3
    assert Counter(read_photo(saved(table_photo(deck)))) == Counter(deck)


@pytest.mark.parametrize("trouble", [{"blur": 2.8}, {"light": 0.12, "blur": 2.2}, {"noise": 40}])
def test_blur_dim_light_and_noise_lose_no_code(trouble):
    field = [address(slug) for slug in list(bundled_catalogue())[:12]]
    photo = table_photo(field, size=(2000, 1500), **trouble)
    assert sorted(read_photo(saved(photo, quality=85))) == sorted(field)


@pytest.mark.parametrize("image_format", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_each_format_of_a_phone_reads(image_format):
    assert read_photo(saved(one_code(BOITATA).convert("RGB"), image_format)) == [BOITATA]


@pytest.mark.parametrize(
    ("orientation", "order"), [(1, "ab"), (2, "ab"), (3, "ba"), (4, "ba"), (6, None), (7, None)]
)
def test_exif_orientation_is_followed(orientation, order):
    exif = Image.Exif()
    exif[0x0112] = orientation
    read = "".join(read_photo(saved(table_photo("ab", size=(300, 600)), exif=exif)))
    assert read == order if order else sorted(read) == ["a", "b"]


@pytest.mark.parametrize("colour", ["black", "white"])
def test_a_code_on_a_transparent_picture_reads(colour):
    assert read_photo(saved(on_transparent(BOITATA, colour), "PNG")) == [BOITATA]


@pytest.mark.parametrize(("module", "width"), [(5, 1), (10, 2), (10, 3), (20, 4), (40, 10)])
@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize("shade", [0, 255])
def test_a_code_crossed_by_a_printers_streak_reads(module, width, across, shade):
    code = streaked(BOITATA, module=module, width=width, shade=shade, across=across)
    assert read_photo(saved(code, "PNG")) == [BOITATA]


def test_sixteen_bit_shades_are_not_clipped():
    deep = one_code(BOITATA).convert("I").point(lambda shade: shade * 257).convert("I;16")
    assert read_photo(saved(deep, "PNG")) == [BOITATA]


def test_a_camera_frame_reads():
    assert read_frame(saved(one_code(BOITATA))) == [BOITATA]


@pytest.mark.parametrize("size", [(1, 1), (70_000, 1), (200, 200)])
def test_a_picture_without_codes_gives_none(size):
    assert read_photo(saved(Image.new("L", size), "PNG")) == []


@pytest.mark.parametrize("content", [b"", b"%PDF-1.4", b"<svg/>", "truncated"])
def test_a_file_that_is_no_whole_photo_is_refused(content):
    if content == "truncated":
        content = saved(one_code(BOITATA)).read()[:2000]
    with pytest.raises(RefusalError, match="not a photo"):
        read_photo(io.BytesIO(content))


def png_header(width, height):
    """A PNG that states a size and has no pixels, so decoding it would fail otherwise."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0), b"IDAT"]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return io.BytesIO(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("height", "complaint"),
    [(5_200, "not a photo"), (5_201, "PNG.* 52 mega"), (90_000, "100 mega")],
)
def test_too_many_pixels_are_refused_before_decoding(height, complaint):
    with pytest.raises(RefusalError, match=complaint):
        read_photo(png_header(10_000, height))


def test_past_25_megabytes_is_refused():
    photo = saved(one_code(BOITATA)).read()
    assert read_photo(io.BytesIO(photo.ljust(photos.MAX_BYTES))) == [BOITATA]
    with pytest.raises(RefusalError, match="25 MB") as refusal:
        read_photo(io.BytesIO(photo.ljust(photos.MAX_BYTES + 1)))
    assert refusal.value.status == 413
