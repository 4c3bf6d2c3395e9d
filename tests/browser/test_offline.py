"""The installed app, on localhost. Stopping the server is the one sure way to be offline."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from cards.bundled import bundled_catalogue
from cards.outside_box import known_cards
from tests.browser.checks import assert_usable
from tests.browser.test_decks import start_deck
from tests.browser.test_live_tables import counter, tap
from tests.browser.test_offline_decks import decks_named, start_from_the_home_page
from tests.browser.test_scanning import choose
from tests.browser.test_trackers_offline import start_from_home, stored_games
from tests.support.offline import KEPT, ready_phone, wait_until
from tests.support.photos import one_code
from tests.support.server import Server

OFFER_TO_INSTALL = """dispatchEvent(
  Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }))"""


@pytest.mark.long
def test_one_visit_is_enough_for_all_three_jobs_even_after_a_new_release(visit):
    with Server() as server:
        phone = ready_phone(visit, server)
        # Make what is kept look like an earlier release's, and let the worker install anew.
        phone.goto("/cards/boitata/")
        phone.evaluate(
            """async () => {
              await (await navigator.serviceWorker.ready).unregister();
              await caches.delete((await caches.keys()).find((name) => name.endsWith("-personal")));
              await (await caches.open("poranduba-old-personal")).put("/", new Response("old"));
            }"""
        )
        phone.goto("about:blank")
        phone.goto("/")
        wait_until(phone, "caches.has('poranduba-old-personal').then((has) => !has)")
        wait_until(phone, "Boolean(navigator.serviceWorker.controller)")
        app = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
        assert (app["errors"], app["manifest"]["display"]) == ([], "kStandalone")

        server.kill()
        phone.reload()
        phone.get_by_role("link", name="Scan a card").tap()
        choose(phone, one_code(f"{server.url}/c/uirapuru"))
        expect(phone.get_by_role("heading", level=1)).to_have_text("Uirapuru")
        phone.goto("/c/uirapuru")
        assert phone.locator("main img").first.evaluate("(i) => i.decode().then(() => true)")
        start_from_the_home_page(phone, "Do bar")
        start_from_home(phone, "pindua", "Ana", "Bia")
        tap(phone, "score", player=0, suns=5)
        expect(counter(phone, "scores.0")).to_have_text("4")
        phone.goto("/play/")
        expect(phone.get_by_role("heading", level=1)).to_have_text("No connection")
        phone.get_by_role("link", name="See what is kept on this phone").tap()
        expect(phone.locator("[data-unsent]")).to_contain_text("3 changes are not sent yet")
        expect(phone.locator("[data-unsent-count]")).to_have_text("3")

        server.start()
        expect(phone.locator("[data-unsent]")).to_be_hidden()
        assert len(decks_named(server, "Do bar")) == len(stored_games(phone)) == 1


@pytest.mark.soak
def test_the_home_page_says_when_it_is_ready_and_asks_for_lasting_storage(visit):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) Version/15.4 Safari/604.1"
    phone = visit("/cards/boitata/", secure=True, service_workers="allow", user_agent=iphone)
    assert phone.evaluate("navigator.serviceWorker.getRegistrations()") == []
    phone.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    phone.goto("/")
    ready = phone.get_by_text("Ready to work with no connection", exact=True)
    expect(ready).to_be_visible(timeout=180_000)
    assert phone.evaluate(KEPT, "/cards/uirapuru/")
    wait_until(phone, "window.asked")
    phone.locator("[data-install-steps]").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    assert_usable(phone)

    phone.keyboard.press("Escape")
    phone.evaluate(OFFER_TO_INSTALL)
    phone.locator("[data-install]").tap()
    assert phone.evaluate("window.prompted")


def test_deleting_all_my_data_empties_the_phone_on_plain_http_too(visit):
    page = start_deck(visit)
    wait_until(page, "localStorage.length")
    page.goto("/accounts/erase/")
    page.get_by_role("checkbox").check()
    page.get_by_role("main").get_by_role("button").tap()
    page.wait_for_url("**/accounts/")
    wait_until(page, "localStorage.length === 0")
    page.goto("/")
    expect(page.get_by_text("pages need a connection to open")).to_be_visible()


LIVE_LINKS = """() => [...document.links]
  .filter((a) => a.origin === location.origin && !a.matches("[aria-disabled=true], [data-open]"))
  .filter((a) => !a.closest("[hidden], .needs-network"))
  .map((a) => a.pathname + a.search)"""


@pytest.mark.soak
def test_with_the_server_stopped_no_link_leads_to_a_dead_end(visit):
    with Server() as server:
        phone = ready_phone(visit, server)
        phone.goto("/decks/new/")
        phone.get_by_role("button", name="Start from the starter deck").tap()
        phone.wait_for_url("**/build/")
        server.kill()

        waiting, seen, stories = ["/"], set(), 0
        while waiting:
            address = waiting.pop()
            path = urlsplit(address).path
            if path in seen:
                continue
            seen.add(path)
            is_story = path.split("/")[-2] in known_cards(bundled_catalogue())
            stories += is_story
            if is_story and stories > 3:  # They share a template.
                assert phone.evaluate(KEPT, path)
                continue
            phone.goto(address)
            expect(phone.locator(".site-nav [href='/play/']")).to_have_attribute(
                "aria-disabled", "true"
            )
            title = phone.get_by_role("heading", level=1).text_content()
            assert title not in ("No connection", "We cannot show this deck"), address
            waiting += phone.evaluate(LIVE_LINKS)
        assert {"/scan/", "/decks/new/", "/track/", "/rules/pindua/"} <= seen
        assert any(path.endswith("/build/") for path in seen)
        assert stories == len(known_cards(bundled_catalogue()))

        phone.goto("/")
        play = phone.get_by_role("link", name="Play now")
        expect(play).to_be_disabled()
        play.dispatch_event("click")
        expect(phone.locator(".toast")).to_contain_text("No connection")
        server.start()
        play.tap()
        phone.wait_for_url("**/play/")
