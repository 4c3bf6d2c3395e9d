from playwright.sync_api import expect

from tests.support.calls import api


def test_a_pdf_that_waits_shows_its_place_until_it_has_downloaded(visit):
    page, held, seen = visit("/print/"), [], []
    page.route("**/labels.pdf?*", lambda route: held.append(route))
    page.route("**/queue/", lambda route: route.fulfill(json={"ahead": 3, "done": False}))
    # Playwright reads nothing from a page that is navigating, so the page reports by itself.
    page.on("console", lambda message: seen.append(message.text))
    page.evaluate(
        """() => new MutationObserver(() => console.log(toasts.textContent.trim()))
            .observe(toasts, { childList: true, subtree: true })"""
    )
    with page.expect_console_message(lambda message: "queue" in message.text):
        page.get_by_role("button", name="Labels as PDF").click(no_wait_after=True)
    assert seen[:2] == ["Working on it…", "In the queue: 3 requests ahead of yours."]
    with page.expect_download(timeout=120_000) as download:
        held[0].continue_()
    assert download.value.path().read_bytes().startswith(b"%PDF")
    with page.expect_response(lambda answer: "/queue/" in answer.url and answer.json()["done"]):
        page.unroute("**/queue/")
    expect(page.locator("#toasts")).to_be_empty()


def test_a_decks_picture_that_waits_says_so(visit, site):
    deck = api(site, "POST", "decks/", {"name": "Rio", "cards": {"boitata": 1}}).json()
    page, held = visit("/decks/", desktop=True), []
    page.route("**/deck.jpg", lambda route: held.append(route))
    page.goto(f"/decks/{deck['id']}/export/", wait_until="domcontentloaded")
    expect(page.locator("#toasts")).to_have_text("Working on it…")
    held[0].continue_()
    expect(page.locator("#toasts")).to_be_empty(timeout=120_000)
