import re

import pytest

from tests import translatable

pytestmark = pytest.mark.django_db

BUTTON = re.compile(r"<b>(.*?)</b>")


def test_every_button_that_the_guide_names_exists_in_both_languages():
    entries = [(*key[:2], forms[0]) for key, forms, _ in translatable.translations()]
    labels = {(english, ours) for context, english, ours in entries if context != "guide"}
    named = {
        pair
        for context, english, ours in entries
        if context == "guide"
        for pair in zip(BUTTON.findall(english), BUTTON.findall(ours), strict=True)
    }
    assert len(named) > 20
    assert named - labels == set()


@pytest.mark.parametrize(
    ("language", "heading"), [("pt-BR", "Usar sem sinal"), ("en", "Use it with no signal")]
)
def test_the_guide_is_in_the_readers_language(client, language, heading):
    assert heading in client.get("/guide/", headers={"Accept-Language": language}).text


def test_the_example_of_a_guess_bears_an_asterisk(client):
    assert "<sup>*</sup>" in client.get("/guide/").text.split('id="different"')[1]


@pytest.mark.parametrize("page", ["/", "/cards/", "/sitemap.xml"])
def test_the_guide_can_be_found(client, page):
    assert "/guide/" in client.get(page).text
