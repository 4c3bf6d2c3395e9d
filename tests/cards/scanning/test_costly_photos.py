import io

import pytest
from PIL import Image, ImageOps

from cards import photos
from cards.phrases import RefusalError
from tests.support.costly_inputs import corner_marks, flat_picture
from tests.support.photos import address, one_code, saved


def test_a_picture_of_corner_marks_is_refused_and_the_next_scan_is_answered(api):
    marks = io.BytesIO(corner_marks(side=4000))
    marks.name = "marks.png"
    refused = api.post("/api/v1/scan/", {"image": marks}, format="multipart")
    assert (refused.status_code, refused.json()["code"]) == (413, "too_costly")
    assert "too many marks" in refused.json()["message"]
    photo = saved(one_code(address("boitata")))
    answered = api.post("/api/v1/scan/", {"image": photo}, format="multipart")
    assert answered.json()["cards"] == ["boitata"]


@pytest.mark.parametrize(
    ("image_format", "name"), [("WEBP", "WebP"), ("AVIF", "AVIF"), ("HEIF", "HEIC"), ("PNG", "PNG")]
)
def test_each_format_has_its_own_limit_on_pixels(image_format, name, monkeypatch):
    monkeypatch.setitem(photos._MEGAPIXELS, image_format, 0.5)
    with pytest.raises(RefusalError, match=f"{name} photos of up to 0.5 megapixels"):
        photos.open_photo(io.BytesIO(flat_picture(image_format, 1)), "L")


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "I;16"])
def test_a_heic_read_in_strips_is_the_one_that_pillow_reads(mode):
    exif = Image.Exif()
    exif[0x0112] = 6  # Taken with the phone upright.
    drawn = Image.linear_gradient("L").resize((601, 333)).convert(mode)
    file = saved(drawn, "HEIF", exif=exif.tobytes(), enc_params={"preset": "ultrafast"})
    whole = ImageOps.exif_transpose(Image.open(file))
    assert whole.size == (333, 601)
    assert (
        photos.open_photo(file, "L").tobytes() == photos._flattened(whole, "L", "white").tobytes()
    )


def test_a_progressive_jpeg_that_would_not_fit_in_memory_is_not_called_damaged(monkeypatch):
    monkeypatch.setattr(photos, "MAX_MEMORY_MEGABYTES", photos.MAX_MEGAPIXELS + 4)
    drawn = Image.new("RGB", (1000, 1000))
    assert photos.open_photo(saved(drawn, progressive=True), "L").size == drawn.size
    with pytest.raises(MemoryError):
        photos.open_photo(saved(drawn, progressive=True, subsampling="4:4:4"), "L")
