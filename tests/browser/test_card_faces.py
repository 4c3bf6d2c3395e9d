import pytest
from django.utils import translation

from cards.bundled import bundled_catalogue
from cards.templatetags.card_art import card_face
from tests.browser.checks import assert_usable

LAY_OUT = """async ([html, width]) => {
  document.querySelector("main").innerHTML = html;
  for (const face of document.querySelectorAll(".card-face")) face.style.width = `${width}px`;
  document.body.getBoundingClientRect();
  await document.fonts.ready;
}"""
CUT_OFF = """selector => [...document.querySelectorAll(selector)]
  .filter(part => part.scrollHeight > part.clientHeight + 3
    || part.scrollWidth > part.clientWidth + 1)
  .map(part => part.textContent)"""


@pytest.mark.parametrize(("language", "scheme"), [("pt-br", "light"), ("en", "dark")])
def test_every_face_holds_what_it_shows_at_each_size(visit, language, scheme):
    page = visit("/", color_scheme=scheme)
    with translation.override(language):
        faces = [card_face(card) for card in bundled_catalogue().values()]
    heading = ".card-face__figure, .card-face__name, .card-face__type"
    for width, parts in (
        (60, ".card-face__figure"),
        (150, heading),
        (220, f"{heading}, .card-face__text, .card-face__rules"),
        (320, f"{heading}, .card-face__text, .card-face__rules"),
    ):
        page.evaluate(LAY_OUT, ["".join(faces), width])
        assert page.evaluate(CUT_OFF, parts) == [], width
        assert page.locator(".card-face__text").first.is_visible() == (width > 60)

    page.evaluate(LAY_OUT, ["".join(faces[::7]), 320])
    assert_usable(page)
