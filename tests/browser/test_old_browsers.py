"""Chromium, with what iOS 15.4, Chrome 100 and Firefox 115 lack taken away."""

import re

from playwright.sync_api import expect

from tests.browser.playing import call_api
from tests.browser.test_trackers import tap

NEWER_CSS = re.compile(
    r"cqw|dvh|@container|:has\b|color-mix|subgrid|\b(rotate|scale|translate)(?=:)"
)
WITHOUT_NEWER_SCRIPT = """
delete HTMLFormElement.prototype.requestSubmit;
for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
delete AbortSignal.timeout;
delete Object.groupBy;
CSS.supports = () => false;
window.WebSocket = class {
  static OPEN = 1;
  constructor() { throw new DOMException("", "SecurityError"); }
};
"""


def old_phone(visit):
    def spoil(route):
        if route.request.resource_type != "stylesheet":
            return route.continue_()
        answer = route.fetch(url=route.request.url.replace("mesa.test", "127.0.0.1"))
        return route.fulfill(response=answer, body=NEWER_CSS.sub(r"\g<0>x", answer.text()))

    page = visit("/healthz")
    page.add_init_script(WITHOUT_NEWER_SCRIPT)
    page.route("**/*.css", spoil)
    return page


def parts_of_the_card(page):
    return page.locator(".card-face--worded").first.evaluate(
        """face => ["frame", "picture", "name", "text"].flatMap(part => {
            const box = face.querySelector(`.card-face__${part}`).getBoundingClientRect();
            return [box.width, box.height];
        })"""
    )


def test_an_old_phone_shows_cards_sends_taps_and_imports_a_file(visit, site):
    phone = old_phone(visit)
    phone.goto("/cards/boitata/")
    expect(phone.locator(".card-face--worded .card-face__text").first).to_be_visible()
    expect(phone.locator("#old-browser")).to_be_hidden()
    new = parts_of_the_card(visit("/cards/boitata/"))
    assert all(abs(a - b) < 2 for a, b in zip(parts_of_the_card(phone), new, strict=True))

    phone.goto("/play/new/pindua/")
    for players in (3, 2):
        phone.locator(f"[name=players][value='{players}']").dispatch_event("click")
        expect(phone.locator("[data-seat]:visible")).to_have_count(players)

    phone.goto("/track/pindua/")
    phone.locator("input[name=name]").first.fill("Ana")
    tap(phone, "Start")
    with phone.expect_response("**/taps/**"):
        tap(phone, "Ana: 4 suns, +2")
    assert call_api(site, f"tables/{phone.url.split('/')[4]}/")["state"]["scores"] == [2, 0]

    phone.goto("/decks/import/")
    upload = {"name": "deck.txt", "mimeType": "text/plain", "buffer": b"3 Boitata"}
    phone.locator("[name=file]").set_input_files(upload)
    expect(phone.get_by_role("button", name="Save the deck")).to_be_visible()


def test_an_older_browser_is_told_so_and_can_read_a_story(visit):
    page = visit("/healthz")
    page.add_init_script("delete window.structuredClone; delete window.HTMLDialogElement")
    page.route(
        "**/*.js",
        lambda route: (
            route.continue_()
            if "start.js" in route.request.url and "fallbacks" in route.request.url
            else route.abort()
        ),
    )
    page.goto("/cards/boitata/")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Boitatá")


def test_an_installed_iphone_app_shares_a_download_and_stays_on_its_page(visit):
    page = visit("/healthz")
    page.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => {
            window.shared = [files[0].name, await files[0].text()];
        };"""
    )
    page.goto("/decks/fogo-no-mato/export/", wait_until="networkidle")
    page.locator("a[href$='deck.txt']").click()
    page.get_by_role("button", name="Save or share").click()
    name, text = page.wait_for_function("() => window.shared").json_value()
    assert (name, text.splitlines()[0]) == ("fogo-no-mato.txt", "Name: Fogo no Mato")
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    page.locator("form[action$='checklist.pdf'] button").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("checklist.pdf")
    assert page.url.endswith("/export/")


def test_the_screen_is_kept_awake_from_a_tap_where_only_a_tap_may_ask(visit):
    page = visit("/healthz")
    page.add_init_script(
        """window.locks = 0;
        navigator.wakeLock = { async request() {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            window.locks += 1;
            return { released: false };
        } };"""
    )
    page.goto("/track/pinpon/")
    tap(page, "Start")
    tap(page, "One more flame", times=2)
    assert page.evaluate("window.locks") == 1
