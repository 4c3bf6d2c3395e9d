"""Hurried thumbs on one phone."""

import pytest
from playwright.sync_api import expect

from decks.formats.deck_code import encode
from tests.browser.checks import assert_usable
from tests.browser.test_live_tables import agree, log_of
from tests.browser.test_trackers import counter, ending, start, tap
from tests.support.photos import one_code, upload


def middle_of(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def lay(page, name):
    page.get_by_label("Add a card for Ana").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("[data-latest]")).to_contain_text(name)


def test_a_tap_is_painted_before_its_event_is_over(visit):
    page = start(visit, "pindua", ["Ana", "Bia"])
    agree([page], scores_1=0)
    leader = page.get_by_role("button", name="Bia: 5 suns").evaluate(
        "(button) => (button.click(), document.querySelector('.pindua-player--leading').innerText)"
    )
    assert leader.split()[:2] == ["Bia", "4"]


def test_a_double_tap_wins_one_challenge_and_a_plain_win_recalls_the_discards(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"])
    page.get_by_role("button", name="Ana won a Challenge").dblclick()
    agree([page], won_0=1)
    page.get_by_text("Fields: can I beat it?").click()
    lay(page, "Boitatá")
    page.locator(".field-card summary").click()
    page.get_by_role("spinbutton", name="Health").fill("90")
    tap(page, "Correct")
    lay(page, "Serpente Adormecida")
    expect(page.locator("#active-challenge-0")).to_contain_text("Serpente Adormecida")
    page.get_by_role("button", name="Won with these cards").dblclick()
    agree([page], won_0=2)
    assert log_of(page).count("challenge_won") == 2
    expect(page.locator("[data-hasty]")).to_contain_text("Ana won two Challenges in one turn")
    expect(page.locator("[data-undo]")).to_be_in_viewport()

    page.locator("[data-undo]").press("Enter")
    tap(page, "Ana won a Challenge")
    expect(page.locator("#unpaid-0")).to_contain_text("Cheapest to send to the Beleléu: Boitatá.")
    tap(page, "Discard these cards")
    expect(page.locator(".field-card, #unpaid-0")).to_have_count(0)


def test_no_button_comes_under_a_finger_that_keeps_tapping_the_flame(visit):
    page = start(visit, "pinpon", ["Lia"])
    spot = middle_of(page.get_by_role("button", name="One more flame"))
    for _ in range(10):
        page.touchscreen.tap(*spot)
    agree([page], fire=7)
    expect(ending(page)).to_contain_text("The fire spread too far")
    assert log_of(page) == ["flame"] * 6
    assert not page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('a, button')", spot
    )


def test_a_lost_solo_stops_at_turn_seven(visit):
    page = start(visit, "poranduba", ["Ana"], "Solo")
    tap(page, "End the turn", times=7)
    expect(ending(page)).to_contain_text("Turn seven is over")
    expect(counter(page, "turn")).to_have_text("7")


def test_teams_show_who_partners_whom_and_long_names_whole(visit):
    page = visit("/track/poranduba/")
    expect(page.locator(".team-badge:visible")).to_have_count(0)
    page.get_by_label("Teams", exact=True).check()
    expect(page.locator(".team-badge:visible")).to_have_text(["Team 1", "Team 2"] * 2)
    for row, surname in enumerate(["Silva", "Souza", "Santos", "Sales"]):
        page.locator("input[name=name]").nth(row).fill(f"Maria Eduarda de Oliveira {surname}")
    tap(page, "Start")
    names = page.locator(".poranduba-side .button > span")
    expect(names).to_have_count(4)
    assert names.evaluate_all("(all) => all.every((it) => it.scrollWidth <= it.clientWidth)")
    assert_usable(page)


def test_two_players_face_each_other_to_the_end(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"])
    page.get_by_text("Coin, first player, timer").click()
    tap(page, "30:00")
    page.get_by_role("link", name="Face to face").click()
    ana, bia = page.locator("#facing-half-0"), page.locator("#facing-half-1")
    expect(bia).to_have_css("transform", "matrix(-1, 0, 0, -1, 0, 0)")
    ana.get_by_role("button", name="End the turn").click()
    expect(bia.locator("[aria-current]")).to_contain_text("Turn 2")
    tap(page, "Coin")
    for half in (ana, bia):
        expect(half).to_contain_text("Coin: ")
        expect(half.get_by_role("timer")).to_contain_text("29:")
    assert_usable(page)
    tap(page, "Bia won a Challenge", times=3)
    expect(page.locator(".facing__ending")).to_have_text(["Bia wins!"] * 2)
    page.go_back()
    expect(ending(page)).to_contain_text("Bia wins!")


@pytest.mark.parametrize("locale", ["en", "pt-BR"])
def test_the_button_for_a_won_challenge_is_not_cut_short(visit, locale):
    phone = visit("/track/poranduba/", locale=locale)
    phone.locator("form[data-start]").evaluate("form => form.submit()")
    label = phone.locator(".poranduba-side .button > span").first
    label.evaluate("() => document.fonts.ready")
    assert label.evaluate("it => it.scrollWidth <= it.clientWidth")


def test_decks_are_picked_and_scanned_and_their_cards_tapped_onto_the_field(visit):
    page = visit("/track/poranduba/")
    tap(page, "Pick a deck for Player 1")
    choice = page.locator("[data-site-decks] button").first
    name = choice.inner_text()
    assert_usable(page)
    choice.press("Enter")
    expect(page.get_by_label("Deck of Player 1")).to_have_value(name)
    page.get_by_role("button", name="Pick a deck for Player 2").press("Enter")
    page.get_by_role("button", name="Scan a deck").press("Enter")
    code = one_code(encode({"boitata": 3, "serpente-adormecida": 1}))
    page.locator("#deck-picker input").last.set_input_files(upload(code))
    expect(page.get_by_label("Deck of Player 2")).to_have_value("Scanned deck")
    tap(page, "Start")
    page.get_by_text("Fields: can I beat it?").click()
    expect(page.locator("#field-0-deck button").first).to_be_visible()
    page.locator("#field-1-deck").get_by_role("button", name="Boitatá").click()
    expect(page.locator("#field-1 .field-card b")).to_have_text(["Boitatá"])
    assert_usable(page)
