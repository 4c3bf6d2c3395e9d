"""What a PDF holds. Our checklist has its deck code, and our card sheets a QR code a card."""

import io
from dataclasses import dataclass

import pypdfium2

from cards.phrases import Phrase, RefusalError
from cards.scanning.decoding import read_photo
from decks.formats.lists import MAX_BYTES

MAX_PAGES = 25
_PAGE_PIXELS = 2400  # along the longer side: 200 dpi on A4


@dataclass(frozen=True, slots=True)
class PdfContents:
    title: str
    text: str
    codes: list[str]


def read_pdf(data: bytes) -> PdfContents:
    """For a child process: PDFium is not safe in threads, and a page can be slow to draw."""
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            if len(pdf) > MAX_PAGES:
                reason = Phrase("A PDF may have at most %(limit)s pages.", limit=MAX_PAGES)
                raise RefusalError("too_many_pages", reason, status=413)
            text = "\n".join(page.get_textpage().get_text_bounded()[:MAX_BYTES] for page in pdf)
            codes = [code for page in pdf for code in _codes_on(page)]
            return PdfContents(pdf.get_metadata_value("Title"), text[: MAX_BYTES + 1], codes)
    except pypdfium2.PdfiumError as error:
        reason = Phrase("This PDF is damaged, or locked with a password.")
        raise RefusalError("bad_pdf", reason) from error


def _codes_on(page: pypdfium2.PdfPage) -> list[str]:
    file = io.BytesIO()
    scale = _PAGE_PIXELS / max(*page.get_size(), 1)
    page.render(scale=scale, grayscale=True).to_pil().save(file, "BMP")
    return read_photo(file)
