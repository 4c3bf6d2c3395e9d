from io import BytesIO

import pypdfium2
import pytest
import zxingcpp
from django.utils import translation
from reportlab.pdfgen.canvas import Canvas

from cards.art.printed import CARD_HEIGHT, CARD_WIDTH, draw_card
from tests.cards.art.samples import CROWDED, TOIL, UNFINISHED, WONDER

MARGIN = 20


def page_with(draw, *args, **options):
    file = BytesIO()
    canvas = Canvas(file, pagesize=(CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN))
    draw(canvas, *args, MARGIN, MARGIN, **options)
    canvas.save()
    return pypdfium2.PdfDocument(file.getvalue())[0]


def inked_area(page):
    return page.render().to_pil().convert("L").point(lambda shade: 255 * (shade < 240)).getbbox()


def test_a_printed_card_has_its_words_and_its_provisional_mark():
    with translation.override("pt-br"):
        text = page_with(draw_card, WONDER).get_textpage().get_text_range()
    for words in ("Curupira", "Visagem · Terra", "4*", "Resposta rápida", "valores provisórios"):
        assert words in text
    assert "7*" not in text


def test_the_qr_code_reads_back_at_the_real_size():
    address = "http://192.168.100.200:8000/c/mestra-do-jogo-da-espada"
    image = page_with(draw_card, TOIL, qr_text=address).render(200 / 72).to_pil()
    assert [code.text for code in zxingcpp.read_barcodes(image)] == [address]


@pytest.mark.parametrize("card", [CROWDED, *UNFINISHED[:3]])
def test_a_card_fills_63_by_88_millimetres_and_no_more(card):
    assert inked_area(page_with(draw_card, card)) == pytest.approx((20, 20, 199, 270), abs=1)
