"""Pindua and Pin Pon! on screen, and what the frame does for every game."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.games import new_bot
from companion.games.pindua import rules
from tests.browser.checks import assert_usable
from tests.browser.playing import my_move, settled, sit, start_game, without_waiting
from tests.support.server import Server

STEADY = {"bot": "steady"}


def version_on(page):
    return int(page.get_attribute("[data-play]", "data-version"))


def tap_suns(page, action):
    verb, *places = action.split(":")
    if verb == "flip-all":
        page.click("#pindua-flip-all")
    for place in places * (2 if verb == "flip" else 1):
        page.click(f"#pindua-sun-{place}")


def good_move(game, seat):
    seen = game.look(seat)
    return new_bot("pindua", "steady").choose(seen["state"], seen["actions"])


@pytest.mark.soak
def test_pindua_is_played_to_its_end_by_tapping_then_replayed_and_played_again(visit, site):
    game = start_game(site, "pindua", ["Ana", *[STEADY] * 5])
    page = sit(visit, game.seat_path(0))
    table = game.look()["state"]["table"]
    alike = next(move for move, made in rules.OUTCOMES[table].items() if made == table)
    tap_suns(page, alike)
    expect(page.locator(".toast")).to_contain_text("a move must change the pattern")
    page.click("[data-hint]")
    expect(page.locator(".pindua-card.is-hint").first).to_be_visible()
    assert_usable(page)

    while my_move(page):
        tap_suns(page, good_move(game, 0))
    state = game.look()["state"]
    assert state["pile"] == 0
    expect(page.locator("[data-ending]")).to_contain_text(f"Ana {state['scores'][0]}")

    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Next step").click()
    expect(page.locator("[data-caption]")).to_contain_text("Ana")
    page.locator("[name=step]").press("End")
    expect(page.locator("[data-ending]")).to_be_visible()
    assert_usable(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the replay").click()
    page.goto("/play/replay/")
    page.set_input_files("[type=file]", download.value.path())
    page.get_by_role("button", name="Watch it").click()
    expect(page.locator(".pindua-scores")).to_contain_text("Ana")

    page.goto(game.path)
    page.get_by_role("button", name="Play again").click()
    page.wait_for_url(lambda url: game.id not in url)
    assert my_move(page)
    assert version_on(page) == 0


def test_pin_pon_is_started_and_played_to_an_end_by_keyboard_alone(visit):
    page = without_waiting(visit("/play/", desktop=True))

    def press(selector):
        for _ in range(40):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    press("[action$='pinpon/'] button")
    settled(page)
    press("#pinpon-roll")
    while my_move(page):  # From here on, the focus is put on whatever comes next.
        expect(page.locator("[data-focus]:focus")).to_have_count(1)
        page.keyboard.press("Enter")
    expect(page.locator("[data-ending]")).to_be_focused()


@pytest.mark.parametrize(
    ("die", "outcome", "words"),
    [(["bell"], "won", "put the fire out"), (["flame"], "lost", "safe")],
)
def test_pin_pon_has_both_endings(visit, site, die, outcome, words):
    game = start_game(site, "pinpon", ["Ana", STEADY], die=die)
    page = sit(visit, game.seat_path(0))
    while my_move(page):
        page.locator("#pinpon-roll, .is-choice").last.click()
    expect(page.locator(f".pinpon-scene--{outcome}")).to_be_visible()
    expect(page.locator("[data-ending]")).to_contain_text(words)
    assert_usable(page)


def test_an_invited_phone_joins_and_a_move_outlasts_a_lost_connection(visit):
    host = without_waiting(visit("/play/new/pindua/"))
    host.fill("[name=name0]", "Ana")
    host.select_option("[name=who1]", "invite")
    host.get_by_role("button", name="Start the game").click()
    link = host.input_value("#invitation-link-1")
    assert "localhost" not in link
    watcher = visit(host.url)
    guest = sit(visit, link)
    expect(host.locator(".play-invitation")).to_have_count(0)
    expect(host.locator(".pindua-goal--own")).to_have_count(0)
    for page in (host, watcher):
        page.click("[data-to-the-game]")
    settled(host)

    host.click("#pindua-flip-all")
    assert my_move(guest)
    guest.context.set_offline(True)
    tap_suns(guest, "flip:0")
    expect(guest.locator("[data-trouble]")).to_contain_text("No connection")
    guest.context.set_offline(False)
    assert my_move(host)
    guest.reload()
    settled(guest)
    assert version_on(host) == version_on(guest) == 3
    expect(watcher.locator("#play-log")).to_contain_text("Player 2 flipped sun 1.")
    expect(watcher.locator(".pindua-goal--own")).to_have_count(0)

    guest.click("#play-menu-button")
    guest.get_by_text("Stop playing").click()
    assert_usable(guest)
    guest.get_by_role("button", name="Give up").click()
    expect(host.locator("[data-ending]")).to_contain_text("You win!")


def test_one_phone_hides_each_hand_between_turns(visit):
    page = without_waiting(visit("/play/new/pindua/?who1=here&name0=Ana&name1=Bia"))
    page.get_by_role("button", name="Start the game").click()
    hand = page.locator(".pindua-goal--own")
    for name, move in [("Ana", "flip-all"), ("Bia", "flip:0")]:
        expect(page.locator(".play-curtain")).to_contain_text(f"Pass the phone to {name}")
        expect(hand).to_have_count(0)
        assert my_move(page)
        expect(hand).to_be_visible()
        tap_suns(page, move)
    assert my_move(page)
    page.reload()
    expect(page.locator(".play-curtain")).to_be_visible()
    expect(hand).to_have_count(0)


def test_a_double_tap_rolls_once_and_the_die_is_shown_before_the_fire_grows(visit, site):
    game = start_game(site, "pinpon", ["Ana"], die=["flame"])
    page = visit(game.seat_path(0), reduced_motion="no-preference")
    page.click("[data-take-seat]")
    settled(page)
    page.evaluate("""() => document.addEventListener("play:beat", () => {
        (window.fires ??= []).push(document.querySelector(".pinpon-fire").dataset.value);
        (window.captions ??= []).push(document.querySelector("[data-caption]").textContent);
    })""")
    page.dblclick("#pinpon-roll")
    expect(page.locator("[data-play]")).to_have_attribute("data-version", "1")
    settled(page)
    assert page.evaluate("window.fires") == ["1", "2"]
    assert page.evaluate("window.captions[0]") == "The die is rolling…"
    assert game.look()["version"] == 1


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.soak
def test_a_bots_turn_outlives_its_server_and_no_process_does(visit):
    with Server() as server:
        game = start_game(server, "pindua", ["Ana", {"bot": "strong"}], bot_pause=2)
        page = sit(visit, game.seat_path(0), server=server)
        page.click("[data-hint]")
        expect(page.locator("#play-advice")).to_be_visible()
        # The server, the child that thought, and the resource tracker of `multiprocessing`.
        assert len(living_in_group(server.process.pid)) == 3
        page.click("#pindua-flip-all")
        expect(page.locator("#play-status")).to_contain_text("Computer is playing")
        server.process.kill()  # The server alone, not its group.
        server.process.wait()
        wait_until(lambda: not living_in_group(server.process.pid))

        def stored_version():
            with closing(sqlite3.connect(server.data_dir / "db.sqlite3")) as database:
                return database.execute("SELECT version FROM tables_table").fetchone()[0]

        page.context.set_offline(True)
        server.start()
        wait_until(lambda: stored_version() == 2)  # With no visitor asking.
        page.context.set_offline(False)
        assert my_move(page)
        assert version_on(page) == 2
        server.stop()
        wait_until(lambda: not living_in_group(server.process.pid))


def living_in_group(leader):
    living = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, group = path.read_text().rpartition(")")[2].split()[:3]
            if int(group) == leader and state != "Z":
                living.append(path)
    return living
