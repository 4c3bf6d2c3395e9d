import pytest

from decks.notes import notes_html
from tests.support.costly_inputs import COSTLY_NOTES


def test_markdown_is_rendered_below_the_pages_own_headings():
    html = notes_html("# Plano\n**forte** [regras](/rules/)")
    assert "<h3>Plano</h3>" in html
    assert '<strong>forte</strong> <a href="/rules/" rel="nofollow ugc noreferrer">' in html


@pytest.mark.parametrize(
    ("notes", "unwanted"),
    [
        ("<script>alert(1)</script>", "<script"),
        ("<img src=x onerror=alert(1)>", "<img"),
        ("![](https://elsewhere.example/a.png)", "<img"),
        ("[a](javascript:alert(1))", "href"),
        ("[a](JaVa&#115;cript:alert(1))", "href"),
        ("<data:image/png;base64,AA>", "href"),
        ("| a |\n| -: |\n| b |", "style"),
    ],
)
def test_notes_run_nothing_and_load_nothing(notes, unwanted):
    assert unwanted not in notes_html(notes)


@pytest.mark.parametrize("kind", COSTLY_NOTES)
def test_notes_that_would_swell_open_whole_as_plain_text_and_name_the_limit(kind):
    notes = COSTLY_NOTES[kind] + "\n\n<b>The end"
    html = notes_html(notes)
    assert len(notes) <= 10_000
    assert len(html) < 5 * len(notes)
    assert ("3000 cells" if "table" in kind else "50000 characters") in html
    assert "&lt;b&gt;The end" in html


def test_a_long_honest_table_is_still_a_table():
    notes = "|Card|Copies|Why|\n|-|-|-|\n" + "|Saci|3|Fast|\n" * 600
    assert notes_html(notes).count("<td>") == 1800


@pytest.mark.parametrize("typed", ["Boitatá", "boitata", " BOI-TATÁ "])
def test_a_name_in_double_brackets_links_to_its_card(typed):
    html = notes_html(f"Jogue **[[{typed}]]** cedo")
    assert '<strong><a href="/cards/boitata/" data-card-link="boitata"' in html
    assert ">Boitatá</a></strong> cedo" in html


@pytest.mark.parametrize("notes", ["[[saci]]", "[[ninguém]]", "[[ ]]", "`[[Boitatá]]`", "[[<b>]]"])
def test_brackets_that_name_no_one_card_stay_as_typed(notes):
    html = notes_html(notes)
    assert ("[[" in html, "<a" in html, "<b>" in html) == (True, False, False)
