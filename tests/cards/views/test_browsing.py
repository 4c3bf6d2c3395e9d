import csv
import io
import re

import pytest
from django.test import Client
from django.urls import resolve

from cards.bundled import bundled_catalogue
from cards.definitions import Effect
from cards.lookup import find_cards
from cards.outside_box import outside_cards

BOX = bundled_catalogue()
HTMX = {"HX-Request": "true"}


def test_the_catalogue_lists_the_box_in_either_view(listed):
    assert listed() == listed(view="table") == [*BOX, *outside_cards()]


def test_filters_narrow_each_other_and_choices_within_one_widen(listed):
    assert listed(element=["water", "earth"], category="folk", q="é:mestre") == [
        "mestra-inezita",
        "mestre-cascudo",
    ]
    assert listed(kind="toil", order="-name") == [
        "perna-pra-que-te-quero",
        "enterros-e-botijas",
        "aguas-de-itororo",
    ]


@pytest.mark.parametrize("card", BOX.values(), ids=BOX)
def test_every_spelling_of_a_card_finds_it_first(card, db):
    for name in (card.name.upper(), card.slug, *card.other_spellings):
        assert find_cards(name)[0] == card


def test_a_card_found_by_its_story_shows_the_passage(client):
    assert "<mark>Pantanal" in client.get("/cards/", {"q": "pantanal"}).text


def test_typing_gets_only_the_results_and_a_tidy_address(client):
    sent = {"q": "saci", "region": "", "order": "relevance", "view": "table"}
    response = client.get("/cards/", sent, headers=HTMX)
    assert response["HX-Replace-Url"] == "/cards/?q=saci&view=table"
    assert "Saci Urbano" in response.text
    assert "<html" not in response.text
    assert "<html" in client.get("/cards/", sent).text


def test_a_bad_query_is_kept_and_its_fault_marked(db):
    page = Client().get("/cards/", {"q": "<b> elemento:lava"}).text
    assert "&lt;b&gt; elemento:<mark>lava</mark>" in page
    assert "tente água, terra, fogo, vento ou noite (no caractere 14)" in page
    assert 'value="&lt;b&gt; elemento:lava"' in page


@pytest.mark.parametrize("query", ["element=lava", "order=%00", "q=%00%ff(", "q=" + "a" * 501])
def test_bad_parameters_get_a_reason(client, query):
    assert 'role="alert"' in client.get(f"/cards/?{query}", headers=HTMX).text
    assert client.get(f"/cards/all.csv?{query}").status_code == 400


def test_topics_list_their_cards(client, listed):
    assert listed("/cards/element/fire/") == [c.slug for c in BOX.values() if c.element == "fire"]
    assert listed("/cards/effect/swap/") == [c.slug for c in BOX.values() if Effect.SWAP in c.icons]
    assert listed("/cards/effect/normal/") == [c.slug for c in BOX.values() if c.is_normal]
    assert set(listed("/cards/region/pernambuco/")) < set(listed("/cards/region/northeast/"))
    assert client.get("/cards/region/atlantis/").status_code == 404


def test_suggestions_are_names_only_and_can_be_limited(client):
    def suggested(**parameters):
        return [c["slug"] for c in client.get("/cards/suggest.json", parameters).json()["cards"]]

    assert suggested(q="lobizomem") == ["lobisomem-porco", "lobisomem-touro"]
    assert suggested(q="lobi", among="-category:challenge") == ["lobisomem-porco"]
    assert suggested(q="pantanal") == suggested(q="element:fire (") == suggested() == []


def test_a_random_card_obeys_the_search(client):
    seen = {client.get("/cards/search/random/", {"q": "name:saci"}).url for _ in range(40)}
    assert seen == {"/cards/saci-urbano/", "/cards/saci-perere/"}
    assert client.get("/cards/search/random/", {"q": "xyzzy"}).url == "/cards/"


def test_downloads_hold_every_card_and_no_formula(client, added_card):
    whole = client.get("/cards/all.json").json()
    assert (whole["revision"], [c["slug"] for c in whole["cards"]]) == (2, [*BOX, "cuca"])
    text = client.get("/cards/all.csv").content.decode("utf-8-sig")
    rows = {row["slug"]: row for row in csv.DictReader(io.StringIO(text))}
    assert list(rows) == [*BOX, "cuca"]
    assert rows["cuca"]["name"] == "'=Cuca <b>"
    assert (rows["mestre-cascudo"]["health"], rows["mestre-cascudo"]["icons"]) == ("5", "swap")


def test_crawlers_are_led_to_every_story(client):
    assert "Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").text
    sitemap = client.get("/sitemap.xml").text
    for path in re.findall("<loc>http://testserver(.*?)</loc>", sitemap):
        resolve(path)
    assert all(f"<loc>http://testserver/cards/{slug}/</loc>" in sitemap for slug in BOX)


def test_a_type_is_found_in_plain_words(listed):
    assert "mestra-inezita" in listed(q="mestre")
    assert set(listed(q="visagem de fogo")[:3]) == set(listed(category="wonder", element="fire"))
