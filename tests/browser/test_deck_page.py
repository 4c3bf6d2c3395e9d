"""A deck on a phone: its page, checking its icons, sharing it and swapping a card."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from decks.formats import deck_code
from decks.ready_made import bundled_decks
from decks.starter import starter_deck
from tests.browser.checks import assert_usable
from tests.browser.icon_check import FIRE, GUESSED_WRONG, answer, api, asked, keep_deck
from tests.support.offline import ready_phone, wait_until_sent
from tests.support.photos import one_code, upload

SHARE_SHEET = """
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => {
      window.shared = [...(window.shared ?? []), { url, types: files?.map((file) => file.type) }];
    };
"""


def test_the_icon_check_takes_a_double_tap_two_icons_a_step_back_and_a_scan(visit):
    page = keep_deck(visit(), GUESSED_WRONG)
    expect(page.locator(".deck-hero")).to_contain_text("May not be legal")
    expect(page.get_by_role("button", name="Play this deck")).to_be_enabled()
    page.get_by_role("link", name="17 cards to check").tap()
    expect(page.locator("[data-current] h2")).to_have_text("Parteira")
    assert_usable(page)

    page.locator("[data-icon=swap]").dblclick(delay=40)
    second = asked(page)
    expect(page.locator("[data-left]")).to_have_text("16 cards to check")
    page.get_by_role("button", name="Go back").tap()
    expect(page.locator("[data-icon=swap]")).to_have_attribute("aria-pressed", "true")
    answer(page, "pause", "return")
    assert asked(page) == second

    page.get_by_role("button", name="Scan a card").tap()
    page.get_by_label("Choose a photo").set_input_files(
        upload(one_code("http://x.test/c/curucucu"))
    )
    expect(page.locator("[data-current] h2")).to_have_text("Curucucu")
    answer(page)
    assert asked(page) == second
    assert GUESSED_WRONG[second] == 3

    page.get_by_role("link", name="Stop").tap()
    expect(page.locator(".deck-hero")).to_contain_text("15 cards to check")
    assert sorted(api(page, "cards/parteira/")["icons"]) == ["pause", "return"]
    assert api(page, "my-cards/")["count"] == 2
    page.go_back()
    page.go_back(wait_until="commit")
    expect(page.locator(".deck-hero")).to_contain_text("15 cards to check")


@pytest.mark.soak
def test_icons_are_checked_with_the_server_stopped_and_arrive_later(visit, stoppable_site):
    server = stoppable_site
    page = keep_deck(ready_phone(visit, server), FIRE)
    deck = page.url
    page.get_by_role("link", name="Edit", exact=True).tap()
    page.locator("[data-summary]").wait_for()
    server.kill()
    page.goto(deck)
    page.get_by_role("link", name="17 cards to check").tap()
    expect(page.locator("[data-left]")).to_have_text("17 cards to check")
    cards = []
    while card := asked(page):
        cards.append(card)
        answer(page, "swap")
    expect(page.get_by_role("heading", name="This deck is not legal")).to_be_visible()
    expect(page.locator("[data-saving]")).to_contain_text("Kept on this phone")
    page.get_by_role("link", name="See the deck").tap()
    expect(page.locator("[data-reader] [data-standing]")).to_contain_text("Not legal")
    server.start()
    wait_until_sent(page)
    assert [api(page, f"cards/{card}/")["icons"] for card in cards] == [["swap"]] * 2


def test_the_whole_box_fits_two_screens_and_a_card_opens_in_place(visit):
    page = keep_deck(visit(locale="en"), starter_deck())
    page.reload()
    last = page.locator(".card-row").last.bounding_box()
    assert last["y"] + last["height"] < 2.1 * page.viewport_size["height"]
    page.get_by_role("link", name="Boitatá").tap()
    expect(page.get_by_role("dialog", name="Boitatá")).to_be_visible()
    assert_usable(page)
    page.get_by_role("link", name="My card is different").tap()
    page.wait_for_url("**/my-cards/edit/boitata/?next=*")


def test_share_opens_the_phones_sheet_or_else_offers_its_own_ways(visit):
    local = visit("/decks/redemoinho/")
    local.get_by_role("link", name="Share").tap()
    dialog = local.get_by_role("dialog", name="Redemoinho")
    expect(dialog).to_contain_text("only for phones on this network")
    message = unquote(dialog.get_by_role("link", name="WhatsApp").get_attribute("href"))
    assert message.endswith(deck_code.encode(bundled_decks()["redemoinho"]["cards"]))
    assert_usable(local)

    # As a site with a public address draws it.
    local.add_init_script(SHARE_SHEET)
    local.reload()
    local.locator("#share").evaluate(
        "(it) => { delete it.dataset.explains; it.dataset.link = 'https://poranduba.example/d'; }"
    )
    local.get_by_role("link", name="Share").dblclick()
    local.wait_for_function("() => window.shared || document.querySelector('#share').open")
    if not local.evaluate("window.shared"):  # The picture was slow, so it asks for a new tap.
        local.get_by_role("button", name="Send…").tap()
    local.wait_for_function("() => window.shared")
    sent = {"url": "https://poranduba.example/d", "types": ["image/jpeg"]}
    assert local.evaluate("window.shared") == [sent]


def test_a_card_is_swapped_in_a_full_deck_and_the_notes_are_previewed(visit):
    page = keep_deck(visit(), FIRE)
    deck_id = page.url.split("/")[4]
    page.get_by_role("link", name="Edit", exact=True).tap()
    page.locator("[data-show=deck]").tap()
    page.locator("#line-boitata a").tap()
    page.get_by_role("button", name="Swap for…").tap()
    expect(page.locator("#card-purrinha")).to_be_hidden()
    assert_usable(page)
    page.get_by_role("button", name="Swap in: Rendeira").dblclick()
    expect(page.locator("#line-rendeira [data-copies]")).to_have_text("1")
    expect(page.locator("[data-counter=main]")).to_contain_text("40/40")
    expect(page.locator("[data-saving]")).to_have_text("All saved")
    assert api(page, f"decks/{deck_id}/")["cards"] == FIRE | {"boitata": 2, "rendeira": 1}
    page.get_by_role("button", name="Undo").press("Enter")
    expect(page.locator("#line-boitata [data-copies]")).to_have_text("3")

    page.get_by_label("Notes").fill("Abra com **[[boitata]]** <img src=x>")
    page.get_by_text("Preview", exact=True).tap()
    expect(page.locator(".deck-notes strong a")).to_have_text("Boitatá")
    expect(page.locator(".deck-notes")).to_contain_text("<img src=x>")


def test_odds_name_a_bad_number_instead_of_keeping_the_last_answer(visit):
    page = visit("/decks/redemoinho/analysis/")
    for typed in ("", "0"):
        page.get_by_label("How many, at least").fill("1")
        expect(page.locator(".odds__chance")).to_be_visible()
        page.get_by_label("How many, at least").fill(typed)
        page.get_by_label("Chance of drawing").select_option("boitata")
        expect(page.locator("#odds .field-error")).to_contain_text("How many")
        expect(page.locator(".odds__chance")).to_have_count(0)


def test_the_print_page_says_which_cards_it_will_print(visit):
    page = visit("/print/")
    page.get_by_text("Choose the cards").tap()
    page.get_by_role("button", name="None").tap()
    expect(page.get_by_role("button", name="Labels as PDF")).to_be_disabled()
    for name in ("Caipora", "Tacacá"):
        page.get_by_label(name).check()
    expect(page.locator("[data-picked]")).to_have_text("2 cards to print: Caipora, Tacacá.")
    assert_usable(page)
