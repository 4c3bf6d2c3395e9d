"""The played table at 360 x 640 and on a laptop: what must stay in view, Back, and undo."""

from playwright.sync_api import expect

from companion.games import new_game
from tests.browser.checks import assert_usable
from tests.browser.playing import (
    my_move,
    settled,
    sit,
    start_game,
    start_seeded_games,
    without_waiting,
)

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
CRAMPED_CARDS = """() => [...document.querySelectorAll("#cloth .piece, #dock .piece")]
    .filter((piece) => {
        const { width, height } = piece.getBoundingClientRect();
        const name = piece.querySelector(".piece__name");
        const isCut = name.offsetWidth < 40 || name.scrollHeight > name.clientHeight + 2;
        return Math.min(width, height) < 48 || (isCut && !piece.closest(".goal"));
    }).map((piece) => piece.id)"""
HEARD_TONES = """window.tones = 0;
    OscillatorNode.prototype.start = () => { window.tones += 1; };
    OscillatorNode.prototype.stop = () => {};"""


def guided_game(visit):
    page = without_waiting(visit("/play/", viewport=SMALL_PHONE))
    page.get_by_role("button", name="Learn by playing").click()
    settled(page)
    return page


def test_a_card_is_read_played_and_taken_back_with_the_field_and_the_challenge_in_view(visit):
    page = guided_game(visit)
    assert page.evaluate(CRAMPED_CARDS) == []
    expect(page).to_have_title("● Your turn · Poranduba · Poranduba")
    page.click("#hand .piece--hinted")
    expect(page.locator("#reader")).to_contain_text("1/2 with it")
    for part in ("#goal", ".seat--near .slots", "#reader [name=action]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert_usable(page)
    page.click("#reader [name=action]")
    expect(page.locator(".seat--near .piece")).to_have_count(1)
    page.click("#play-undo")
    expect(page.locator("#hand .piece")).to_have_count(8)
    expect(page.locator("#play-undo")).to_have_count(0)

    page.click("#hand .piece--hinted")
    page.click("#reader [name=action]")
    expect(page.locator("#play-undo")).to_be_visible()
    page.click("#do-end")
    expect(page.locator("#play-recap")).to_contain_text("Computer played")
    expect(page.locator("#play-recap")).to_be_in_viewport(ratio=1)
    expect(page.locator("#play-undo")).to_have_count(0)

    page.click("#hand .piece")
    address = page.url
    page.get_by_role("link", name="My card is different").click()
    page.wait_for_url("**/my-cards/edit/*/?next=*")
    page.go_back()
    page.wait_for_url(address)


def test_back_closes_what_is_open_and_then_leaves(visit):
    page = guided_game(visit)
    address = page.url
    for opener, opened in [("#goal .goal__text", "#reader"), ("#play-menu-button", "#play-menu")]:
        page.click(opener)
        expect(page.locator(opened)).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator(opened)).to_be_hidden()
        assert page.url == address
    page.click("#play-menu-button")
    page.get_by_text("Stop playing").click()
    expect(page.get_by_role("button", name="Give up")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    page.evaluate("history.back()")
    page.wait_for_url("**/play/")
    expect(page).to_have_title("(1) Play · Poranduba")


def deal_with_a_long_search():
    """A seed whose first turn can search the deck, under a Challenge with a long text."""
    for seed in range(2000):
        game = new_game("poranduba", seed=seed, first_seat=0)
        challenge = game.view(0)["seats"][0]["challenge"]["slug"]
        for action in game.legal_actions() if challenge == "promessa-da-iara" else ():
            after = game.copy()
            after.apply(action)
            if after.view(0)["decision"]["kind"] == "search" and len(after.legal_actions()) > 12:
                return seed, action
    raise AssertionError("No such deal.")


def sit_before_a_long_search(visit, site, viewport, tables=1):
    """The card in hand that starts the search, and a page at each table of that deal."""
    seed, action = deal_with_a_long_search()
    order = {"kind": "play", "game": "poranduba", "players": ["Ana", "Bia"]}
    games = start_seeded_games(site, [(seed, order | {"options": {"first_seat": 0}})] * tables)
    pages = [sit(visit, game.seat_path(0), viewport=viewport, locale="pt-BR") for game in games]
    return f"#hand-{action.removeprefix('play:')}", pages


def assert_a_pick_moves_nothing(page, row):
    before = page.locator(row).bounding_box()
    page.click(f"{row} .piece--pickable")
    expect(page.locator(".picker--open [data-read-last]")).to_be_visible()
    assert page.locator(row).bounding_box() == before
    expect(page.locator("#goal")).to_be_in_viewport(ratio=0.99)


def test_choosing_among_cards_keeps_them_still_and_the_challenge_in_view(visit, site):
    card, (searching, discarding) = sit_before_a_long_search(visit, site, SMALL_PHONE, tables=2)
    searching.click(card)
    searching.click("#reader [name=action]")
    assert_a_pick_moves_nothing(searching, "#tray")
    searching.click("[data-hint]")
    expect(searching.locator("#play-advice")).to_be_visible()
    expect(searching.locator("#goal")).to_be_in_viewport(ratio=0.99)

    discarding.click("#do-end")
    expect(discarding.locator("#hand .piece--pickable")).to_have_count(8)
    assert_a_pick_moves_nothing(discarding, "#hand")


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def test_turning_the_phone_upright_shows_the_field(visit, site):
    card, (page,) = sit_before_a_long_search(visit, site, SIDEWAYS)
    page.click(card)
    page.click("#reader [name=action]")
    expect(page.locator("#tray")).to_be_visible()

    # Sideways the page itself scrolls, and the address bar that slides away resizes it.
    page.click("#goal .goal__text")
    page.evaluate("scrollTo({top: 10000, behavior: 'instant'})")
    resize(page, SIDEWAYS | {"height": 362})
    expect(page.locator("#reader [data-leave]")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")

    resize(page, SMALL_PHONE)
    for part in ("#goal", ".seat--near .slots"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_losing_the_connection_moves_nothing_on_the_table(visit):
    page = guided_game(visit)
    parts = [page.locator(part) for part in ("#play-head", "#goal", "#hand")]
    before = [part.bounding_box() for part in parts]
    page.route("**/taps/?*", lambda route: route.abort())
    page.evaluate("document.querySelector('#do-end').click()")
    notice = page.locator("[data-trouble]")
    expect(notice).to_be_in_viewport(ratio=1)
    assert [part.bounding_box() for part in parts] == before
    head, cloth, box = before[0], page.locator("#cloth").bounding_box(), notice.bounding_box()
    assert head["y"] + head["height"] <= box["y"] < box["y"] + box["height"] <= cloth["y"] + 2


def test_the_card_beside_a_wide_table_is_never_out_of_date(visit):
    page = guided_game(visit)
    page.set_viewport_size({"width": 1366, "height": 768})
    page.click("#hand .piece--hinted")
    expect(page.locator("#preview")).to_contain_text("0/2 now, 1/2 with it")
    page.mouse.move(0, 0)  # Else the next card slides under the pointer, and is shown.
    page.locator("#reader [name=action]").press("Enter")
    expect(page.locator(".seat--near .piece")).to_have_count(1)
    expect(page.locator("#preview")).not_to_contain_text("0/2 now")


def test_in_teams_nothing_covers_a_hand_or_a_field(visit, site):
    game = start_game(site, "poranduba", ["Ana", "Bia", "Caio", "Davi"], first_seat=1)
    page = sit(visit, game.seat_path(0), desktop=True, viewport={"width": 1366, "height": 768})
    dock = page.locator("#dock").bounding_box()
    for part in page.locator(".slots, .seat__hand").all():
        expect(part).to_be_in_viewport(ratio=1)
        box = part.bounding_box()
        assert box["y"] + box["height"] <= dock["y"]
    expect(page.locator("#hand .piece--idle")).to_have_count(0)
    page.set_viewport_size(SMALL_PHONE)
    assert page.evaluate(CRAMPED_CARDS) == []


def test_sound_is_off_until_it_is_asked_for(visit, site):
    game = start_game(site, "pindua", ["Ana", {"bot": "steady"}])
    page = sit(visit, game.seat_path(0))
    page.evaluate(f"() => {{ {HEARD_TONES} }}")
    page.click("#pindua-flip-all")
    page.wait_for_selector("[data-play][data-version='2'][data-ready]")
    assert page.evaluate("tones") == 0
    page.click("#play-menu-button")
    page.click("#play-sound")
    page.keyboard.press("Escape")
    page.click("[data-hint]")
    page.get_by_role("button", name="Do that").click()
    page.wait_for_function("() => tones > 1")


def test_pin_pon_answers_a_wrong_tap_and_ends_without_words(visit, site):
    game = start_game(site, "pinpon", ["Ana"], die=["flame"])
    page = sit(visit, game.seat_path(0))
    marks = """() => {
        document.querySelector("#pinpon-place-3").click();
        return [...document.querySelectorAll("[data-wrong], [data-right]")].map((it) => it.id);
    }"""
    assert page.evaluate(marks) == ["pinpon-place-3", "pinpon-roll"]
    while my_move(page):
        page.click("#pinpon-roll")
    expect(page.locator(".toast")).to_have_count(0)
    expect(page.locator(".pinpon-ending")).to_be_in_viewport(ratio=1)
