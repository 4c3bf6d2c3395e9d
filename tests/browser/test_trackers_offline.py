"""Keeping score with the server really stopped, or behind a proxy that loses its answers."""

import csv
import io
import json
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.test_live_tables import (
    agree,
    counter,
    fetch_text,
    invitation_of,
    log_of,
    start,
    status,
)
from tests.browser.test_trackers import ending, flames, tap, undo
from tests.support.offline import ready_phone, wait_until_sent
from tests.support.proxy import FlakyProxy


def start_from_home(phone, game, *names):
    phone.goto("/")
    phone.get_by_role("link", name="Track a game").click()
    phone.locator(f"a[href='/track/{game}/']").click()
    for row, name in enumerate(names):
        phone.locator("input[name=name]").nth(row).fill(name)
    tap(phone, "Start")
    expect(phone.locator("#table-board")).to_be_visible()


def stored_games(phone):
    """By table, oldest first: its game, who won, and when it began."""
    games = {}
    for row in csv.DictReader(io.StringIO(fetch_text(phone, "/track/past.csv"))):
        game = games.setdefault(row["table"], {**row, "winners": []})
        game["winners"] += [row["player"]] * (row["won"] == "1")
    return sorted(games.values(), key=lambda game: game["started"])


def play_pindua(phone):
    start_from_home(phone, "pindua", "Ana", "Bia")
    tap(phone, "Ana: 4 suns, +2")
    tap(phone, "Bia: 5 suns, +4")
    expect(phone.locator(".pindua-player--leading")).to_contain_text("Bia")
    expect(counter(phone, "cards_left")).to_have_text("25")
    undo(phone, "Bia scored 4 points")
    expect(phone.locator(".pindua-player--leading")).to_contain_text("Ana")
    phone.get_by_text("Referee: is this move allowed?").click()
    phone.get_by_role("button", name="Flip 3").click()
    expect(phone.get_by_role("button", name="Flip 3")).to_contain_text("Undoes the last move")
    tap(phone, "End the round and see who won")
    expect(ending(phone)).to_contain_text("Ana wins!")
    phone.reload()
    tap(phone, "Reopen")
    phone.get_by_role("button", name="Bia: 5 suns").press("Enter")
    tap(phone, "End the round and see who won")
    expect(ending(phone)).to_contain_text("Bia wins!")


def play_pin_pon(phone):
    start_from_home(phone, "pinpon", "Lia", "Teo")
    phone.get_by_text("Mirror the road").click()
    tap(phone, "red car", times=12)
    expect(phone.locator("#pinpon-chance")).to_contain_text("needs a connection")
    tap(phone, "One more flame", times=2)
    expect(flames(phone)).to_have_count(3)
    for place in (1, 3, 5, 7, 9):
        phone.locator(f"#pinpon-car-{place}").click()
    expect(phone.get_by_role("img", name="10: the fire engine")).to_be_visible()
    phone.locator("#pinpon-car-11").click()
    expect(ending(phone)).to_contain_text("Everyone wins")


def play_poranduba_twice(phone):
    start_from_home(phone, "poranduba", "Ana", "Bia")
    phone.get_by_text("Fields: can I beat it?").click()
    phone.get_by_label("Add a card for Ana").fill("boitata")
    phone.keyboard.press("Enter")
    card = phone.locator("#field-0 .field-card")
    card.locator("summary").click()
    card.get_by_role("spinbutton", name="Strength").fill("41")
    card.get_by_role("button", name="Correct").click()
    expect(phone.locator("#field-0-totals b").first).to_have_text("41")
    tap(phone, "End the turn")
    expect(phone.locator(".turn-order [aria-current]")).to_have_text("Bia")
    assert_usable(phone)
    tap(phone, "Bia won a Challenge", times=3)
    expect(ending(phone)).to_contain_text("Bia wins!")

    phone.get_by_role("button", name="Rematch").press("Enter")
    expect(counter(phone, "won.1")).to_have_text("0")
    phone.get_by_label("Add a card for Ana").fill("boitata")
    phone.keyboard.press("Enter")
    expect(phone.locator("#field-0-totals b").first).to_have_text("41")
    tap(phone, "Ana won a Challenge")


@pytest.mark.soak
def test_every_tracker_is_played_with_the_server_stopped_and_stored_once(visit, stoppable_site):
    server = stoppable_site
    phone = ready_phone(visit, server)
    server.kill()
    for play in (play_pindua, play_pin_pon, play_poranduba_twice):
        play(phone)
    phone.goto("/")
    expect(phone.locator("#phone-games li")).to_have_count(4)
    phone.locator("#phone-games a").first.click()
    expect(counter(phone, "won.0")).to_have_text("1")
    expect(status(phone)).to_contain_text("Offline")

    back_at = datetime.now().astimezone()
    server.start()
    wait_until_sent(phone)
    phone.wait_for_url("**/tables/*/")
    games = stored_games(phone)
    assert [(game["game"], game["winners"]) for game in games] == [
        ("pindua", ["Bia"]),
        ("pinpon", ["Lia", "Teo"]),
        ("poranduba", ["Bia"]),
        ("poranduba", []),
    ]
    assert all(datetime.fromisoformat(game["finished"]) < back_at for game in games[:2])
    assert log_of(phone) == ["add_cards", "challenge_won"]
    assert json.loads(fetch_text(phone, "/api/v1/cards/boitata/"))["strength"] == 41
    guest = visit(invitation_of(phone)[0], server=server)
    expect(counter(guest, "won.0")).to_have_text("1")
    expect(guest.locator("#field-0-totals b").first).to_have_text("41")


@pytest.mark.long
def test_stalled_and_dropped_answers_store_nothing_twice(visit, stoppable_site):
    server = stoppable_site
    with FlakyProxy(server) as proxy:
        phone = ready_phone(visit, proxy)
        openings = []

        def lose_the_first_answer(route):
            answer = route.fetch()
            openings.append(answer.json()["id"])
            route.fulfill(response=answer) if len(openings) > 1 else route.abort()

        phone.route("**/api/v1/tables/", lose_the_first_answer)
        start_from_home(phone, "pindua", "Ana", "Bia")
        phone.wait_for_url("**/tables/*/")
        assert len(openings) > len(set(openings)) == 1
        for played, mode in enumerate(["drop", "stall"], 1):
            proxy.mode = mode
            tap(phone, "Ana: 4 suns, +2")
            tap(phone, "End the round and see who won")
            phone.get_by_role("button", name="Rematch").press("Enter")
            phone.get_by_role("button", name="Bia: 3 suns").press("Enter")
            expect(status(phone)).to_contain_text("Offline")
            assert any("/taps/" in line for line in proxy.lost_answers)
            proxy.lost_answers.clear()
            proxy.mode = "pass"
            wait_until_sent(phone)
            phone.wait_for_url("**/tables/*/")
            assert log_of(phone) == ["score"]
            totals = [game["totals"] for game in stored_games(phone)]
            assert len(totals) == played + 1
        assert sorted(totals) == ["Ana: 0; Bia: 1", "Ana: 2; Bia: 0", "Ana: 2; Bia: 1"]


@pytest.mark.soak
def test_two_phones_diverge_with_no_server_and_then_agree(visit, stoppable_site):
    server = stoppable_site
    with FlakyProxy(server) as weak_signal:
        ana = start(visit, "poranduba", server=server)
        bia = visit(invitation_of(ana)[0], server=weak_signal)
        tap(ana, "Ana won a Challenge")
        agree([ana, bia], won_0=1)
        weak_signal.mode = "refuse"
        server.kill()
        for name in ("End the turn", "Ana won a Challenge", "Bia won a Challenge"):
            tap(ana, name)
        tap(bia, "Ana won a Challenge")
        tap(bia, "Coin")
        expect(counter(bia, "turn")).to_have_text("1")

        server.start()
        agree([ana], won_0=2)
        weak_signal.mode = "pass"
        agree([bia, ana], won_0=2, won_1=1, turn=2)
        expect(bia.locator("[data-refused-taps]")).to_contain_text("already been counted")
        expect(bia.locator("[data-missed-taps] li")).to_have_text(
            ["Ana ended turn 1", "Ana won a Challenge", "Bia won a Challenge"]
        )
        expect(ana.locator("[data-latest]")).to_contain_text("Coin: ")
        assert_usable(bia)

        # Each begins the rematch by itself, and they end up in the same one.
        weak_signal.mode = "refuse"
        for phone in (ana, bia):
            phone.get_by_text("Names, finish and more").click()
            tap(phone, "New game, same players")
        bia.get_by_role("button", name="Bia won a Challenge").press("Enter")
        weak_signal.mode = "pass"
        agree([bia, ana], won_0=0, won_1=1)
        assert urlsplit(bia.url).path == urlsplit(ana.url).path


def test_a_tap_counts_when_the_signal_fails_halfway_through_loading_the_page(visit):
    phone = start(visit, "poranduba")
    phone.route("**/js/trackers/poranduba/*", lambda route: route.abort())
    phone.route("**/offline/ping/", lambda route: route.abort())
    phone.reload()
    tap(phone, "Bia won a Challenge")
    phone.unroute_all()
    agree([phone], won_1=1)
    assert log_of(phone) == ["challenge_won"]


def test_taps_that_release_0_1_0_left_waiting_still_arrive(visit):
    phone = start(visit, "poranduba")
    address = urlsplit(phone.url).path
    table = address.split("/")[2]
    taps = {
        "a1": {"type": "challenge_won", "player": 1},
        "a2": {"type": "add_cards", "player": 0, "slugs": ["boitata"]},
        "a3": {"type": "end_turn"},
        "a4": {"type": "undo", "target": "a3"},
    }
    now = phone.evaluate("localStorage.clear(), Date.now()")
    for at, (event_id, sent) in enumerate(taps.items(), now):
        entry = {
            "id": event_id,
            "table": table,
            "url": f"{address}taps/",
            "at": at,
            "tap": sent,
            "says": "",
        }
        key = f"poranduba.tap.{table}.{event_id}"
        phone.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(entry)])
    with phone.expect_response(lambda response: "/taps/" in response.url):
        phone.goto("/rules/")
    phone.goto(address)
    agree([phone], won_1=1, turn=1)
    assert log_of(phone) == [sent["type"] for sent in taps.values()]
