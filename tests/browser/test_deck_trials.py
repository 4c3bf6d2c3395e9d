from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def test_the_builders_charts_follow_it_and_the_deck_is_put_to_the_test(visit):
    page = visit("/decks/new/", desktop=True)
    page.get_by_role("button", name="Start from the starter deck").click()
    charts = page.locator(".live-charts")
    for change, size in (("1", 41), ("-1", 40)):
        page.locator(f"#card-boitata [data-change='{change}']").click()
        expect(charts).to_contain_text(f"{size} of the 40")
    page.get_by_role("link", name="Done").click()
    page.get_by_role("button", name="Ask the coach").click()
    expect(page.locator("#review").get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("row", name="Fogo no Mato")).to_contain_text("%", timeout=60_000)
    assert_usable(page)
    page.get_by_role("link", name="Solo, other rivals").click()
    page.get_by_role("button", name="Start the test").click()
    expect(page.locator("#duel").get_by_role("progressbar")).to_be_visible()
    expect(page.locator("#solo")).to_contain_text("Allowing for luck", timeout=60_000)
    expect(page.locator(".reaches > li")).to_have_count(14)
    assert_usable(page)
