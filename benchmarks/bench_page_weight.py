"""Bytes that a phone downloads for its first story, for each later one, and for offline use."""

import sys
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from cards.bundled import bundled_catalogue
from tests.browser import chromium
from tests.support.proxy import FlakyProxy
from tests.support.server import Server

FIRST_GOAL, NEXT_GOAL, OFFLINE_GOAL = 200_000, 25_000, 3_000_000
FIRST_SLUG = "boitata"
LOAD_EVERYTHING = """() => {
  scrollTo(0, document.body.scrollHeight);
  return Promise.all([...document.images].map((i) => { i.loading = "eager"; return i.decode(); }));
}"""


def offline_weight(browser: Browser, server: Server) -> int:
    """All that one visit to the home page brings, headers included, counted on the wire."""
    with FlakyProxy(server) as proxy:
        page = browser.new_page(viewport={"width": 360, "height": 740}, locale="pt-BR")
        page.goto(proxy.url)
        page.locator("[data-when=ready]").wait_for(timeout=300_000)
        page.close()
        return proxy.bytes_passed


def main() -> None:
    firsts: list[int] = []
    nexts: list[int] = []
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        offline = offline_weight(browser, server)
        for slug in bundled_catalogue().keys() - {FIRST_SLUG}:
            # A new browser each time, so that only one earlier story has filled its cache.
            page = browser.new_page(viewport={"width": 360, "height": 740}, locale="pt-BR")
            network = page.context.new_cdp_session(page)
            network.send("Network.enable")
            sizes: list[int] = []
            network.on(
                "Network.loadingFinished",
                lambda event, sizes=sizes: sizes.append(event["encodedDataLength"]),
            )
            for story, weights in ((FIRST_SLUG, firsts), (slug, nexts)):
                sizes.clear()
                page.goto(f"{server.url}/cards/{story}/")
                page.evaluate(LOAD_EVERYTHING)
                page.wait_for_load_state("networkidle")
                weights.append(sum(sizes))
            page.close()
    print(f"first story {max(firsts) / 1000:6.1f} KB")
    print(f"next story  {median(nexts) / 1000:6.1f} KB median, {max(nexts) / 1000:.1f} KB at most")
    print(f"offline use {offline / 1000:6.1f} KB")
    if max(firsts) > FIRST_GOAL or max(nexts) > NEXT_GOAL or offline > OFFLINE_GOAL:
        sys.exit("Heavier than the goal.")


if __name__ == "__main__":
    main()
