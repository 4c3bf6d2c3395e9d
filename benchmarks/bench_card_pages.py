"""Requests per second of a story page and the catalogue, as a share of an empty view's.

The goal holds for visitors with no card values of their own, whether or not they have a cookie.
One who has entered a whole box costs a query on each page, and has a goal of their own.
"""

import json
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from benchmarks.request_rates import Kinds, compare_with_empty_view, get
from cards.bundled import bundled_catalogue
from tests.support.server import Server

GOAL = 0.5
OWN_VALUES_GOAL = 0.25
_TOKEN = "t" * 32


def cookies_after_entering_a_box(server: Server) -> str:
    jar = CookieJar()
    browser, cookies = build_opener(ProxyHandler({}), HTTPCookieProcessor(jar)), ""
    for slug, card in bundled_catalogue().items():
        figures = {"strength": 4, "health": 4} if card.stays_on_field else {}
        fields = {"icons": [], **figures}
        headers = {
            "Content-Type": "application/json",
            "Cookie": f"csrftoken={_TOKEN}; {cookies}",
            "X-CSRFToken": _TOKEN,
        }
        address = f"{server.url}/api/v1/my-cards/{slug}/"
        browser.open(Request(address, json.dumps(fields).encode(), headers, method="PUT")).close()
        cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in jar)
    return cookies


def stories(cookies: str = "") -> list[bytes]:
    return [get(f"/cards/{slug}/", cookies) for slug in bundled_catalogue()]


def kinds_on(server: Server) -> Kinds:
    own = cookies_after_entering_a_box(server)
    return {
        "story pages": stories(),
        "catalogue": [get("/cards/")],
        "stories, cookie": stories("browser=has-decks-but-no-values"),
        "stories, own": stories(own),
        "catalogue, own": [get("/cards/", own)],
    }


def main() -> None:
    own_goals = dict.fromkeys(("stories, own", "catalogue, own"), OWN_VALUES_GOAL)
    compare_with_empty_view(kinds_on, GOAL, own_goals)


if __name__ == "__main__":
    main()
