"""Steps shared by the journeys through played games."""

import json
import urllib.request
from urllib.parse import urlsplit

NO_WAITING = "localStorage.setItem('play-pace', '0')"
READY = "[data-play][data-ready]"

# The API lets nobody choose a seed, so these tables are opened inside the server's own code.
OPEN_TABLES = """
import json
from unittest.mock import patch
from django.test import Client
opened = []
for seed, sent in json.loads({!r}):
    with patch("companion.play.opening.secret_seed", return_value=seed):
        answer = Client().post("/api/v1/tables/", sent, "application/json", HTTP_HOST="localhost")
    opened.append(answer.json())
print(json.dumps(opened))
"""


def call_api(server, path, sent=None, key=None):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key or ''}"}
    body = None if sent is None else json.dumps(sent).encode()
    request = urllib.request.Request(f"{server.url}/api/v1/{path}", body, headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        return json.load(answer)


class StartedGame:
    def __init__(self, server, opened):
        self.server, self.opened, self.id = server, opened, opened["id"]
        self.path = f"/tables/{self.id}/"

    def seat_path(self, seat):
        return f"{self.path}seat/{self.opened['seat_keys'][seat]}/"

    def invite_path(self, seat):
        return urlsplit(self.opened["invites"][seat]).path

    def look(self, seat=None, path=""):
        key = None if seat is None else self.opened["seat_keys"][seat]
        return call_api(self.server, f"tables/{self.id}/{path}", key=key)


def start_game(server, game, players, **options):
    sent = {"kind": "play", "game": game, "players": players, "options": options}
    return StartedGame(server, call_api(server, "tables/", sent))


def start_seeded_games(server, orders):
    """Each order is a seed and what to send to the API."""
    printed = server.run("shell", "-c", OPEN_TABLES.format(json.dumps(orders)))
    return [StartedGame(server, opened) for opened in json.loads(printed.splitlines()[-1])]


def without_waiting(page):
    """From the next page on, moves are shown at once instead of one by one."""
    page.evaluate(NO_WAITING)
    return page


def without_pictures(page):
    """With no graphics card, drawing the cards' mosaics is much of what a long game costs."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setBlockedURLs", {"urls": ["*/art/*/*.svg"]})
    return page


def sit(visit, path, *, pictures=True, **options):
    """A browser of its own, seated by an invitation or a seat's link."""
    page = without_waiting(visit(path, **options))
    if not pictures:
        without_pictures(page)
    page.click("[data-take-seat]")
    settled(page)
    return page


def settled(page):
    page.wait_for_selector(READY, state="attached")


def my_move(page):
    """Waits until this browser may move, lifting the curtain if need be. False at the end."""
    wanted = f"{READY}:is([data-can-act], [data-finished], :has([data-reveal]))"
    while True:
        state = page.locator(wanted).evaluate("root => ({...root.dataset})")
        if "canAct" in state or "finished" in state:
            return "canAct" in state
        page.click("[data-reveal]")
