import pypdfium2
import pytest

from cards.bundled import bundled_catalogue
from cards.printing.sheets import PAPERS, Grid
from cards.scanning.decoding import read_photo
from tests.support.photos import saved

POINTS_PER_MM = 72 / 25.4
PAGE_MM = {"a4": (210, 297), "letter": (216, 279)}


def codes_printed(pdf):
    pictures = (page.render(scale=200 / 72, grayscale=True).to_pil() for page in pdf)
    return sorted(code for picture in pictures for code in read_photo(saved(picture, "BMP")))


@pytest.mark.parametrize(
    ("kind", "paper", "query", "pages"),
    [
        ("labels", "a4", "", 2),
        ("labels", "letter", "element:fire", 1),
        ("cards", "a4", "", 7),
        ("cards", "letter", "kind:toil or element:fire", 1),
    ],
)
def test_every_code_on_a_printed_sheet_reads_back(client, settings, kind, paper, query, pages):
    settings.PUBLIC_URL = "https://poranduba.example"
    pdf = pypdfium2.PdfDocument(client.get(f"/print/{kind}.pdf?paper={paper}&q={query}").content)
    wanted = [
        card.slug
        for card in bundled_catalogue().values()
        if not query
        or card.element == "fire"
        or ("toil" in query and card.challenge_kind == "toil")
    ]
    assert len(pdf) == pages
    assert tuple(round(side / POINTS_PER_MM) for side in pdf[0].get_size()) == PAGE_MM[paper]
    assert codes_printed(pdf) == sorted(f"https://poranduba.example/c/{slug}" for slug in wanted)


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_full_size_cards_fit_each_paper(paper):
    assert len(Grid(PAPERS[paper], 63 * POINTS_PER_MM, 88 * POINTS_PER_MM).cells) == 9


def test_printing_warns_until_the_site_has_a_public_address(client, admin_client, settings):
    assert "an address that may change" in client.get("/print/").text
    assert "PORANDUBA_PUBLIC_URL" not in client.get("/print/").text
    assert "PORANDUBA_PUBLIC_URL" in admin_client.get("/print/").text
    settings.PUBLIC_URL = "https://poranduba.example"
    assert "an address that may change" not in admin_client.get("/print/").text


def test_only_the_ticked_cards_are_printed_and_a_search_ticks_its_cards(client, settings):
    settings.PUBLIC_URL = "https://poranduba.example"
    pdf = client.get("/print/labels.pdf?picked=1&card=tacaca&card=caipora").content
    assert codes_printed(pypdfium2.PdfDocument(pdf)) == [
        f"https://poranduba.example/c/{slug}" for slug in ("caipora", "tacaca")
    ]
    assert client.get("/print/?q=name:tacaca").context["picked"] == {"tacaca"}


@pytest.mark.parametrize("query", ["paper=a3", "q=str>=", "q=str>98", "picked=1", "card=nobody"])
def test_a_bad_choice_comes_back_to_the_form(client, query):
    page = client.get(f"/print/cards.pdf?{query}")
    assert (page.status_code, "field-error" in page.text) == (400, True)
