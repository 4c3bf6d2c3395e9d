"""Run by test_new_game_recipe.py, in a copy of the source to which the recipe added Palitos."""

import io
import json
import re
import time

from django.core.management import call_command
from django.test import Client

from tests.support.scratch_site import scratch_site


def visit_pages(browser):
    for path, link in [
        ("/play/", "/play/new/palitos/"),
        ("/track/", "/track/palitos/"),
        ("/rules/", "/rules/palitos/"),
        ("/rules/pindua/", "/rules/palitos/"),
        ("/sitemap.xml", "/rules/palitos/"),
        ("/track/past/", "?game=palitos"),
    ]:
        assert link in browser.get(path).text, path
    assert "Whoever takes the last one wins." in browser.get("/rules/palitos/").text
    assert "Set a table for Palitos" in browser.get("/play/new/palitos/").text
    assert "palitos" in browser.get("/api/v1/schema/").text


def own_turn(browser, page):
    deadline = time.monotonic() + 60
    while not ((now := browser.get(f"{page}live/").json())["canAct"] or now["finished"]):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return now


def beat_the_hard_bot_by_hints(browser):
    page = browser.post("/play/new/palitos/", {"name0": "Ana", "who1": "strong"}).url
    assert "Sticks left: 15" in browser.get(page).text
    while not (now := own_turn(browser, page))["finished"]:
        hinted = browser.get(f"{page}?hint={now['version']}").text
        action = re.search(r'id="play-advice".*?value="(take:\d)"', hinted, re.DOTALL)[1]
        move = {"type": "action", "action": action, "version:int": now["version"]}
        browser.post(f"{page}taps/", move)
    ending = browser.get(page).text
    assert "You win!" in ending
    assert "Ana took sticks: 3." in ending
    file = io.BytesIO(browser.get(f"{page}replay.json").content)
    assert "Sticks left: 15" in browser.post("/play/replay/", {"file": file}, follow=True).text


def keep_score(browser):
    page = browser.post("/track/palitos/", {"name": ["Ana", "Bia"]}).url
    assert "round_won" in browser.get(page).text
    for player in (1, 0, 1, 1):
        browser.post(f"{page}taps/", {"type": "round_won", "player:int": player})
    ending = browser.get(page).text
    assert "1 : 3" in ending
    assert "Bia wins!" in ending
    assert "Bia won a round of sticks" in browser.get(f"{page}log/").text


def simulate():
    printed = io.StringIO()
    call_command("simulate", "palitos", "--games=4", "--workers=2", "--json", stdout=printed)
    assert json.loads(printed.getvalue())["games"] == 4


if __name__ == "__main__":
    with scratch_site():
        client = Client(headers={"Accept-Language": "en", "Host": "localhost"})
        visit_pages(client)
        simulate()
        beat_the_hard_bot_by_hints(client)
        keep_score(client)
    print("done")
