import io
from dataclasses import replace

import pytest
import resvg_py
import zxingcpp
from django.utils.html import escape
from PIL import Image

from cards.bundled import bundled_catalogue
from cards.catalogue import publish
from cards.models import StoryOverride
from cards.rules_text import rules_lines
from cards.stories import bundled_story
from cards.views.story import MAX_RELATED

BOX = bundled_catalogue()


def decoded(png):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(png)).convert("L"))]


@pytest.mark.parametrize("language", ["en", "pt-br"])
def test_every_card_has_its_rules_story_and_sources(client, language):
    for card in BOX.values():
        page = client.get(f"/cards/{card.slug}/", headers={"Accept-Language": language}).text
        story = bundled_story(card.slug)
        expected = [
            *(line.text for line in rules_lines(card, language)),
            *story.paragraphs_in(language),
            *(source.url for source in story.sources),
            *(f"/cards/{slug}/" for slug in story.related[:MAX_RELATED]),
        ]
        assert [text for text in expected if escape(text) not in page] == []


def test_every_qr_code_leads_to_its_own_card(client):
    for slug in BOX:
        svg = client.get(f"/cards/{slug}/qr.svg").text
        drawn = bytes(resvg_py.svg_to_bytes(svg_string=svg, width=200, skip_system_fonts=True))
        address = f"http://testserver/c/{slug}"
        assert decoded(client.get(f"/cards/{slug}/qr.png").content) == decoded(drawn) == [address]
        assert client.get(address).url == f"/cards/{slug}/"


def test_codes_follow_the_public_address(client, settings):
    client.get("/cards/boitata/qr.png")
    settings.PUBLIC_URL = "https://cartas.example"
    assert decoded(client.get("/cards/boitata/qr.png").content) == [
        "https://cartas.example/c/boitata"
    ]


@pytest.mark.parametrize("path", ["/c/purrinha/", "/c/PURRINHA", "/cards/Porrinha/"])
def test_near_addresses_reach_the_story(client, path):
    assert client.get(path, follow=True).redirect_chain[-1] == ("/cards/purrinha/", 302)


def test_an_unknown_card_offers_near_ones(client, listed):
    assert client.get("/c/boitatta", follow=True).status_code == 404
    assert listed("/cards/boitatta/") == ["boitata", "boitata-boi"]
    assert client.get("/cards/boitatta/qr.png").status_code == 404


def test_provisional_values_are_named_until_they_are_confirmed(client, listed):
    guessed = replace(BOX["boitata"], strength=41, provisional=("strength",))
    publish({**BOX, "boitata": guessed}.values(), "", 1)
    page = client.get("/cards/boitata/").text
    assert "<strong>41*</strong>" in page
    assert "* Provisional: Strength." in page

    publish({**BOX, "boitata": replace(guessed, strength=42, provisional=())}.values(), "", 2)
    page = client.get("/cards/boitata/").text
    assert "<strong>42</strong>" in page
    assert "* Provisional:" not in page
    assert listed(q="str=42") == ["boitata"]


def test_an_added_card_needs_no_story_and_its_text_stays_text(client, added_card):
    page = client.get("/cards/cuca/").text
    assert "Nobody has told this card" in page
    assert "=Cuca &lt;b&gt;" in page
    assert "<b>" not in page
    assert "<i>" not in page
    assert 'href="/cards/lobisomem-porco/"' in page
    assert client.get("/cards/cuca/preview.png").status_code == 200


def test_the_owners_story_replaces_ours_in_its_language_until_deleted(client, listed):
    ours = escape(bundled_story("boitata").paragraphs["pt-br"][0])
    assert listed(q="zeppelin") == []
    edit = StoryOverride.objects.create(slug="boitata", language="en", text="A zeppelin.\r\n\r\n<2")
    assert "A zeppelin.</p><p data-spoken>&lt;2</p>" in client.get("/cards/boitata/").text
    assert ours in client.get("/cards/boitata/", headers={"Accept-Language": "pt-br"}).text
    assert listed(q="zeppelin") == ["boitata"]
    edit.delete()
    assert listed(q="zeppelin") == []


def test_only_our_own_text_is_said_to_come_from_a_language_model(client):
    assert "Written by a language model" in client.get("/cards/boitata/").text
    StoryOverride.objects.create(slug="boitata", language="en", text="As my gran told it.")
    assert "language model" not in client.get("/cards/boitata/").text
    in_portuguese = client.get("/cards/boitata/", headers={"Accept-Language": "pt-br"})
    assert "modelo de linguagem" in in_portuguese.text


def test_an_added_cards_only_story_serves_both_languages(client, added_card):
    StoryOverride.objects.create(slug="cuca", language="pt-br", text="Ela vem pegar.")
    assert "<p data-spoken>Ela vem pegar.</p>" in client.get("/cards/cuca/").text


def test_a_shared_link_has_a_picture(client):
    address = "http://testserver/cards/boitata/preview.png"
    assert f'property="og:image" content="{address}"' in client.get("/cards/boitata/").text
    assert Image.open(io.BytesIO(client.get(address).content)).size == (1200, 630)
