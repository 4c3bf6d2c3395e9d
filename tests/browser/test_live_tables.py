"""Phones around one table, on a plain-HTTP origin that is not localhost."""

import json
import re
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable


def tap(phone, tap_type, **fields):
    value = json.dumps({"type": tap_type, **fields}, separators=(",", ":"))
    # A button's tap may go on to name the turn or Challenge that it acts on.
    phone.locator(f"button[value^='{value[:-1]}']").first.click()


def counter(phone, path):
    return phone.locator(f"[data-counter='{path}']").first


def status(phone):
    return phone.locator("[data-connection]")


def agree(phones, **totals):
    """Every phone has sent all its taps and shows these totals: `scores_0` is `scores.0`."""
    for phone in phones:
        expect(status(phone)).to_have_attribute("data-waiting", "0")
    for phone in phones:
        for path, total in totals.items():
            expect(counter(phone, path.replace("_", "."))).to_have_text(str(total))


def all_read(phones, ending):
    for phone in phones:
        expect(phone.locator("[data-ending]")).to_contain_text(ending)


def log_of(phone):
    return [line.split(",")[2] for line in fetch_text(phone, "log.csv").splitlines()[1:]]


def fetch_text(phone, path):
    return phone.evaluate("async (path) => (await fetch(path)).text()", path)


def start(visit, game, names=("Ana", "Bia"), **options):
    phone = visit(f"/track/{game}/", **options)
    for number, name in enumerate(names, 1):
        phone.get_by_label(f"Player {number}", exact=True).fill(name)
    phone.get_by_role("button", name="Start").click()
    phone.wait_for_url("**/tables/**")
    return phone


def invitation_of(host):
    host.get_by_role("link", name="Invite").click()
    link = host.get_by_label("Or send the link").input_value()
    code = host.locator("[data-join-code]").inner_text()
    host.keyboard.press("Escape")
    return urlsplit(link).path, code


def three_phones(visit, game, **options):
    """The host, one that scanned the QR code's link, and one that typed the code."""
    host = start(visit, game, **options)
    assert not host.evaluate("isSecureContext")
    path, code = invitation_of(host)
    scanner, typist = visit(path, **options), visit("/join/", **options)
    typist.get_by_label("The table’s code").fill(code.lower())
    typist.keyboard.press("Enter")
    for phone in (host, scanner, typist):
        expect(status(phone)).to_have_text("Live")
    return host, scanner, typist


@pytest.mark.soak
def test_pindua_on_three_phones_with_one_cut_off_and_the_server_killed(visit, stoppable_site):
    server = stoppable_site
    phones = ana, bia, caio = three_phones(visit, "pindua", server=server)
    tap(ana, "score", player=0, suns=4)
    agree(phones, scores_0=2, scores_1=0)

    bia.context.set_offline(True)
    tap(bia, "score", player=1, suns=5)
    tap(bia, "score", player=1, suns=3)
    tap(bia, "score", player=1, suns=4)
    bia.get_by_role("button", name="Undo Bia scored 2 points").click()
    expect(counter(bia, "scores.1")).to_have_text("5")
    expect(status(bia)).to_have_text("Offline · 4 waiting")
    expect(bia.locator("[data-waiting-taps] li").first).to_contain_text("Bia scored 4 points")
    assert_usable(bia)
    tap(caio, "score", player=1, suns=3)
    agree([ana, caio], scores_0=2, scores_1=1)
    bia.context.set_offline(False)
    agree(phones, scores_0=2, scores_1=6)

    server.kill()
    for phone in phones:
        tap(phone, "score", player=0, suns=5)
        expect(status(phone)).to_have_text("Offline · 1 waiting")
    server.start()
    agree(phones, scores_0=14, scores_1=6)

    tap(caio, "end_round")
    all_read(phones, "Ana wins!")
    assert log_of(ana) == [*["score"] * 5, "undo", *["score"] * 3, "end_round"]
    assert_usable(ana)
    ana.get_by_role("button", name="Rematch").click()
    bia.get_by_role("link", name="Go to the rematch").click()
    agree([ana, bia], scores_0=0)
    tap(bia, "score", player=1, suns=3)
    agree([ana, bia], scores_1=1)


@pytest.mark.soak
def test_pin_pon_on_three_phones_explains_a_tap_that_came_too_late(visit):
    phones = ana, bia, caio = three_phones(visit, "pinpon")
    bia.context.set_offline(True)
    tap(bia, "flame")
    tap(ana, "flame")
    expect(counter(bia, "fire")).to_have_text("2")
    bia.context.set_offline(False)
    agree(phones, fire=3)

    bia.context.set_offline(True)
    tap(bia, "flame")
    tap(caio, "arrive")
    all_read([ana, caio], "Everyone wins!")
    bia.context.set_offline(False)
    expect(bia.locator("[data-refused-taps]")).to_contain_text("The game had already ended")
    agree(phones, fire=3)
    bia.get_by_role("button", name="Got it").click()
    expect(bia.locator("[data-refused-taps]")).to_be_hidden()

    ana.get_by_role("button", name="Reopen").click()
    for _ in range(4):
        tap(bia, "flame")
    all_read(phones, "The fire spread too far")


@pytest.mark.soak
def test_poranduba_on_three_phones_never_undoes_an_unseen_tap(visit):
    phones = ana, bia, caio = three_phones(visit, "poranduba")
    tap(ana, "challenge_won", player=0)
    agree(phones, won_0=1)
    bia.context.set_offline(True)
    tap(caio, "challenge_won", player=1)
    tap(caio, "end_turn")
    agree([caio, ana], won_1=1, turn=2)
    bia.wait_for_timeout(600)  # Ana's tap counts as seen once it has shown for half a second.
    bia.locator("[data-undo]").click()
    tap(bia, "end_turn")
    bia.context.set_offline(False)
    expect(bia.locator("[data-refused-taps]")).to_contain_text("It is turn 2 now")
    agree(phones, won_0=0, won_1=1, turn=2)

    # A tap that lands just before the thumb does is as unseen as one that never arrived.
    ana.evaluate("() => { performance.now = () => 0; }")
    tap(ana, "challenge_won", player=0)
    agree(phones, won_0=1)
    tap(caio, "end_turn")
    agree([caio, ana], turn=3)
    ana.locator("[data-undo]").click()
    agree(phones, won_0=0, turn=3)

    needed = int(counter(ana, "won.1").get_attribute("data-max"))
    for _ in range(needed - 1):
        tap(ana, "challenge_won", player=1)
    all_read(phones, "Bia wins!")


def test_names_are_typed_once_and_then_three_taps_lead_from_home_to_a_game(visit):
    phone = visit("/track/poranduba/")
    phone.get_by_label("Teams", exact=True).check()
    expect(phone.locator("input[name=name]:visible")).to_have_count(4)
    expect(phone.get_by_role("button", name="Remove")).to_have_count(0)
    phone.goto("/track/pindua/")
    for name in ("Caio", "Duda"):
        phone.get_by_role("button", name="Add a player").click()
        phone.keyboard.type(name)
    phone.get_by_role("button", name="Remove Player 2").click()
    phone.get_by_role("button", name="Start").click()
    expect(phone).to_have_title(re.compile("Player 1, Caio, Duda"))

    phone.goto("/")
    phone.get_by_role("link", name="Track a game").click()
    phone.locator("a[href='/track/pindua/']").click()
    assert_usable(phone)
    phone.get_by_role("button", name="Start").click()
    expect(phone).to_have_title(re.compile("Player 1, Caio, Duda"))


def test_waiting_taps_outlast_a_cached_reload_other_tabs_and_a_closed_page(visit, site):
    def from_cache(route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            route.fulfill(response=route.fetch(url=site.url + path))
        elif route.request.url == address:
            route.fulfill(body=cached_copy, content_type="text/html")
        else:
            route.abort()

    phone = start(visit, "pindua")
    address, cached_copy = phone.url, fetch_text(phone, ".")
    tap(phone, "score", player=0, suns=4)
    agree([phone], scores_0=2)

    browser = phone.context
    browser.route("**/*", from_cache)
    tap(phone, "score", player=0, suns=3)
    phone.reload()
    expect(counter(phone, "scores.0")).to_have_text("3")
    other_tab = browser.new_page()
    other_tab.goto(address)
    tap(other_tab, "score", player=0, suns=5)
    expect(counter(phone, "scores.0")).to_have_text("7")
    phone.close()
    other_tab.close()

    browser.unroute_all(behavior="ignoreErrors")
    later = browser.new_page()
    with later.expect_response(re.compile("/taps/")):
        later.goto("/track/")
    later.goto(address)
    agree([later], scores_0=7)
    assert log_of(later) == ["score"] * 3


def test_a_failing_server_loses_and_doubles_nothing(visit, site):
    def fail(fault, route):
        if fault == "lost answer":
            route.fetch(url=site.url + urlsplit(route.request.url).path, headers=headers(route))
            route.abort()
        else:
            route.fulfill(status=fault, headers={"Retry-After": "1"}, json={"message": "Busy."})

    def headers(route):
        return {**route.request.all_headers(), "origin": site.url}

    phone = start(visit, "pindua")
    expect(status(phone)).to_have_text("Live")
    for done, fault in enumerate([503, 429, "lost answer"]):
        phone.route("**/taps/*", partial(fail, fault))
        with phone.expect_request(re.compile("/taps/")):
            tap(phone, "score", player=0, suns=4)
        tap(phone, "score", player=0, suns=3)
        expect(status(phone)).to_contain_text("waiting")
        expect(counter(phone, "scores.0")).to_have_text(str(3 * done + 3))
        assert (len(log_of(phone)) > 2 * done) is (fault == "lost answer")
        phone.unroute_all(behavior="wait")
        agree([phone], scores_0=3 * done + 3)
    assert log_of(phone) == ["score"] * 6


def test_a_watcher_without_a_socket_polls_and_sees_the_tools(visit):
    host = start(visit, "pindua")
    tablet = visit("/join/", desktop=True)
    tablet.route_web_socket(re.compile("/ws/"), lambda socket: socket.close())
    tablet.goto(f"{host.url}?large")
    expect(status(tablet)).to_have_text("Connected")
    expect(tablet.locator("#table-board button[name=tap]:enabled")).to_have_count(0)

    host.get_by_text("Names, finish and more").click()
    host.get_by_label("New name for Bia").fill("Beatriz")
    host.keyboard.press("Enter")
    host.get_by_text("Coin, first player, timer").click()
    host.get_by_role("button", name="5:00").click()
    host.get_by_role("button", name="Heads or tails").click()
    toss = host.locator("[data-last-draw]").inner_text()
    assert toss in ("Coin: heads", "Coin: tails")
    expect(tablet.locator("[data-latest]")).to_have_text(toss)
    expect(tablet.locator("[data-countdown]")).to_have_text(re.compile(r"4:\d\d"))
    expect(tablet.locator("#table-board")).to_contain_text("Beatriz")
    assert_usable(host)


def test_the_screen_is_kept_awake_where_browsers_allow(visit):
    phone = start(visit, "pindua", secure=True)
    phone.add_init_script("navigator.wakeLock.request = async (kind) => { window.awake = kind; }")
    phone.reload()
    expect(status(phone)).to_have_text("Live")
    assert phone.evaluate("window.awake") == "screen"


def test_a_game_can_be_tracked_without_javascript(visit):
    phone = start(visit, "pindua", java_script_enabled=False)
    tap(phone, "score", player=1, suns=5)
    expect(counter(phone, "scores.1")).to_have_text("4")
    tap(phone, "score", player=0, suns=5)
    phone.get_by_role("button", name="Undo Ana scored 4 points").click()
    expect(counter(phone, "scores.0")).to_have_text("0")
    tap(phone, "end_round")
    all_read([phone], "Bia wins!")
    phone.get_by_role("link", name="Chart", exact=True).click()
    expect(phone.get_by_role("img", name="The totals, tap by tap")).to_be_visible()
