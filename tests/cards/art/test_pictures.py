import gzip
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from PIL import ImageChops

from cards.art.addresses import back_url, picture_url, sprite_url
from cards.art.palettes import PALETTES
from cards.art.pictures import ART_FOLDER, emblem_files, picture_of
from cards.art.raster import icon_image, picture_image
from cards.bundled import bundled_catalogue
from cards.definitions import Element
from cards.outside_box import known_cards
from tests.cards.art.samples import TOIL, WONDER

SHAPES = {"svg", "g", "defs", "symbol", "use", "path", "circle", "ellipse"}


def test_every_card_has_an_emblem_of_its_own():
    assert set(emblem_files()) == set(known_cards(bundled_catalogue()))
    assert len({file.read_text() for file in emblem_files().values()}) == 55 + 28


def test_drawings_are_plain_shapes_that_the_content_security_policy_allows():
    for file in ART_FOLDER.rglob("*.svg"):
        nodes = list(ElementTree.parse(file).iter())
        ids = {f"#{node.get('id')}" for node in nodes}
        assert {node.tag.partition("}")[2] for node in nodes} <= SHAPES, file
        assert not any("style" in node.attrib for node in nodes), file
        assert {node.get("href") for node in nodes} - {None} <= ids, file


def test_every_picture_is_well_formed_and_light():
    for card in known_cards(bundled_catalogue()).values():
        svg = picture_of(card).svg
        ElementTree.fromstring(svg)
        assert len(gzip.compress(svg.encode())) < 5000, card.slug


def test_added_cards_get_different_emblems():
    middle = (45, 15, 115, 105)
    first, second = (
        picture_image(replace(WONDER, slug=slug), 160).crop(middle) for slug in ("one", "two")
    )
    changed = ImageChops.difference(first, second).convert("L").histogram()[60:]
    assert sum(changed) > 1000


def test_a_picture_follows_the_element_and_ignores_the_numbers():
    assert picture_url(replace(WONDER, strength=1)) == picture_url(WONDER)
    fiery = picture_of(replace(WONDER, element=Element.FIRE))
    assert fiery.digest != picture_of(WONDER).digest
    assert PALETTES["fire"].tiles[3] in fiery.svg


def test_only_challenges_wear_chita():
    assert "#chita" in picture_of(TOIL).svg
    assert "#chita" not in picture_of(WONDER).svg


def test_frames_match_the_site_tokens():
    tokens = Path(finders.find("css/tokens.css")).read_text()
    for name in PALETTES.keys() - {"plain"}:
        assert f"--{name}: {PALETTES[name].frame};" in tokens


def test_pixels_come_at_the_size_and_colour_asked_for():
    assert picture_image(WONDER, 400).size == (400, 300)
    heart = icon_image("health", 48, "#ff0000")
    assert heart.getpixel((24, 24)) == (255, 0, 0, 255)
    assert heart.getpixel((0, 47))[3] == 0


def test_drawings_are_served_compressed_and_cached_for_ever(client):
    for url in (picture_url(WONDER), sprite_url(), back_url()):
        response = client.get(url, headers={"Accept-Encoding": "gzip"})
        assert response["Content-Type"] == "image/svg+xml"
        assert "immutable" in response["Cache-Control"]
        assert "Cookie" not in response["Vary"]
        assert gzip.decompress(response.content).startswith(b"<svg")


def test_an_old_address_gets_the_current_picture_but_not_to_keep(client):
    drawing = picture_of(WONDER)
    response = client.get(picture_url(WONDER).replace(drawing.digest, "0123456789"))
    assert response.text == drawing.svg
    assert response["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["plaid/boitata.1.svg", "fire/nobody.1.svg", "fire/back.1.svg"])
def test_an_unknown_picture_is_not_found(client, path):
    assert client.get(f"/art/{path}").status_code == 404
