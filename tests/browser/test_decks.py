import re

import pytest
from playwright.sync_api import expect

from decks.ready_made import bundled_decks
from tests.browser.checks import assert_usable
from tests.support.offline import wait_until_sent


def start_deck(visit, start="Start empty", **options):
    page = visit("/decks/new/", **options)
    page.get_by_label("Deck name").fill("Roda de Fogo")
    page.get_by_role("button", name=start).click()
    page.wait_for_url("**/build/")
    return page


def plus(page, slug):
    return page.locator(f"#card-{slug} [data-change='1']")


def copies(page, slug):
    return page.locator(f"#card-{slug} [data-copies]")


def wait_until_saved(page):
    expect(page.locator("[data-saving]")).to_have_text("All saved")


def stored(page):
    deck_id = page.url.split("/")[4]
    return page.evaluate("path => fetch(path).then(r => r.json())", f"/api/v1/decks/{deck_id}/")


def test_a_deck_goes_from_empty_to_legal_on_a_phone_and_its_link_is_read_only(visit):
    page, wanted = start_deck(visit), bundled_decks()["fogo-no-mato"]["cards"]
    for slug, count in wanted.items():
        plus(page, slug).click(click_count=count)
    expect(page.locator("[data-counter=main]")).to_contain_text("40/40")
    expect(page.locator("[data-counter=challenges]")).to_be_in_viewport()
    expect(page.locator("[data-summary]")).to_have_text("Legal as far as we know")
    expect(page.locator("#card-boitata")).to_contain_text("Limit of 3 copies")
    page.locator("[data-show=deck]").tap()
    expect(page.locator("#line-boitata")).to_be_visible()
    assert_usable(page)
    page.get_by_role("link", name="Done").tap()

    friend = visit(page.get_by_label("Link to read it").input_value())
    expect(friend.get_by_role("heading", level=1)).to_have_text("Roda de Fogo")
    assert stored(friend)["cards"] == wanted
    expect(friend.get_by_role("link", name="Edit", exact=True)).to_have_count(0)
    assert friend.goto(friend.url + "build/").status == 403

    page.get_by_role("link", name="Share").tap()
    page.get_by_role("dialog").get_by_role("link", name="let a friend edit").press("Enter")
    page.wait_for_url("**/share/")
    assert_usable(page)
    friend.goto(page.get_by_label("Link to edit it").input_value())
    expect(friend).to_have_url(re.compile(r"/build/$"))


def test_ten_fast_taps_count_as_ten_through_lost_answers_and_a_reload(visit):
    page = start_deck(visit)
    plus(page, "parteira").click(click_count=10)
    expect(copies(page, "parteira")).to_have_text("10")
    wait_until_saved(page)

    def lose_the_answer(route):
        request = route.request
        route.fetch(
            url=re.sub(r"//[^:]+", "//127.0.0.1", request.url),
            headers={
                name: value for name, value in request.all_headers().items() if name != "origin"
            },
        )
        route.abort()

    page.route("**/taps/", lose_the_answer)
    plus(page, "boitata").click(click_count=10)
    expect(page.locator("[data-saving]")).to_contain_text("No connection")
    expect(copies(page, "boitata")).to_have_text("10")
    assert stored(page)["cards"]["boitata"] >= 1
    page.reload()
    page.unroute_all(behavior="wait")
    wait_until_sent(page)
    assert stored(page)["cards"] == {"parteira": 10, "boitata": 10}


def test_the_builder_works_without_javascript(visit):
    page = start_deck(visit, java_script_enabled=False)
    page.get_by_role("searchbox").fill("2 boit")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("button", name="+2 Boitatá").click()
    expect(copies(page, "boitata")).to_have_text("2")
    plus(page, "boitata").click()
    expect(page.locator("[data-counter=main]")).to_contain_text("3/40")
    expect(page.locator("#card-boitata")).to_contain_text("Limit of 3 copies")


def test_keyboard_entries_typed_without_a_pause_all_land(visit):
    page = start_deck(visit, desktop=True)
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("3 boit\n2 caipora\ntacaca\n-1 boit\n")
    expect(page.locator("[data-counter=main]")).to_contain_text("5/40")
    page.keyboard.type("1 saci")
    expect(page.locator(".is-chosen")).to_contain_text("Saci")
    first = page.locator(".is-chosen").get_attribute("data-card")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    (second,) = {"saci-urbano", "saci-perere"} - {first}
    expect(page.locator(f"#line-{second}")).to_be_visible()
    wait_until_saved(page)
    assert stored(page)["cards"] == {"boitata": 2, "caipora": 2, "tacaca": 1, second: 1}


@pytest.mark.soak
def test_publish_fork_edit_in_two_tabs_and_restore(visit):
    author = start_deck(visit, "Start from the starter deck")
    author.goto(author.url.replace("build", "share"))
    author.get_by_label("Deck name").fill("Cortejo de Jaraguá")
    author.get_by_label("Sign it as").fill("Cuca")
    author.get_by_role("button", name="Publish in the gallery").tap()
    expect(author.get_by_text("Published!")).to_be_visible()

    one = visit("/decks/gallery/")
    one.get_by_label("Deck, author or card").fill("jaragua")
    expect(one.locator(".deck-tile")).to_have_count(1)
    one.get_by_role("link", name="Cortejo de Jaraguá").tap()
    one.wait_for_load_state()
    one.get_by_role("button", name="Like").tap()
    expect(one.get_by_role("button", name="Like 1")).to_have_attribute("aria-pressed", "true")
    one.get_by_role("button", name="Make my own copy").tap()
    one.wait_for_url("**/build/")

    # On another phone, since a second tab would simply follow the new name.
    two = visit("/", storage_state={"cookies": one.context.cookies(), "origins": []})
    two.goto(one.url)
    for tab in (one, two):
        plus(tab, "parteira").tap()
        wait_until_saved(tab)
    for tab, name in ((one, "Primeira aba"), (two, "Segunda aba")):
        tab.get_by_label("Deck name").fill(name)
        expect(tab.locator("[data-saving]")).not_to_have_text("Saving…")
    expect(copies(two, "parteira")).to_have_text("3")
    expect(two.get_by_role("alert")).to_contain_text("Primeira aba")
    expect(two.get_by_label("Deck name")).to_have_value("Segunda aba")
    assert stored(two)["name"] == "Primeira aba"
    two.get_by_role("button", name="Save mine instead").tap()
    wait_until_saved(two)
    assert stored(two)["name"] == "Segunda aba"

    two.goto(two.url.replace("build", "history"))
    assert_usable(two)
    two.get_by_role("button", name="Restore").last.tap()
    expect(two.get_by_role("heading", level=1)).to_have_text("Cortejo de Jaraguá")
    expect(two.locator(".deck-hero")).to_contain_text("by Cuca")
    assert stored(two)["legal"]


def test_a_second_tap_on_a_slow_network_starts_no_second_deck(visit):
    page = visit("/decks/new/")
    sent = []
    # 204 leaves the page in place, as an answer that has not come yet would.
    page.route("**/decks/new/", lambda route: (sent.append(route), route.fulfill(status=204)))
    start = page.locator("[name=start][value=empty]")
    with page.expect_response("**/decks/new/"):
        start.click()
    expect(page.locator("html")).to_have_class(re.compile("busy"))
    start.click()
    page.wait_for_timeout(300)
    assert len(sent) == 1
