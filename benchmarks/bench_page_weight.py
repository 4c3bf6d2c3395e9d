"""Bytes that a phone downloads for its first story and for each later one, pictures included."""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from cards.bundled import bundled_catalogue
from tests.browser import chromium
from tests.support.server import Server

FIRST_GOAL, NEXT_GOAL = 200_000, 25_000
FIRST_SLUG = "boitata"
LOAD_EVERYTHING = """() => {
  scrollTo(0, document.body.scrollHeight);
  return Promise.all([...document.images].map((i) => { i.loading = "eager"; return i.decode(); }));
}"""


def main() -> None:
    firsts: list[int] = []
    nexts: list[int] = []
    with Server() as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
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
    if max(firsts) > FIRST_GOAL or max(nexts) > NEXT_GOAL:
        sys.exit("Heavier than the goal.")


if __name__ == "__main__":
    main()
