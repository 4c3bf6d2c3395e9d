import pytest

from decks.notes import notes_html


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
