import doctest
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import assert_usable

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_manuals_examples_run_as_written(site):
    text, names = MANUAL.read_text().replace("http://localhost:8000", site.url), {}
    exec(re.search(r"```python\n(.*?)```", text, re.DOTALL)[1], names)
    session = "".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, names, MANUAL.name, None, None)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted) == (0, text.count(">>> "))


def test_a_call_can_be_read_and_tried_on_a_phone(visit):
    page = visit("/api/docs/", locale="pt-BR", color_scheme="dark")
    call = page.locator("#operations-scan-scan_create")
    call.locator(".opblock-summary-control").click()
    call.get_by_role("button", name="Try it out").click()
    call.get_by_role("button", name="Execute").click()
    expect(call.locator(".live-responses-table")).to_contain_text("Boitatá")
    assert_usable(page)
