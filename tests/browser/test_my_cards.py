"""A player with the box and no account, and the owner who publishes what they read."""

import pytest
from playwright.sync_api import expect

from cards import terms
from cards.bundled import bundled_catalogue
from tests.browser.checks import assert_usable
from tests.browser.icon_check import GUESSED_WRONG, answer, api, asked, keep_deck
from tests.browser.owning import become_owner
from tests.browser.playing import settled
from tests.support.offline import wait_until_sent
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as own:
        yield own


@pytest.fixture(scope="module")
def owners_cookies():
    return []


@pytest.fixture
def owner(visit, server, owners_cookies):
    """The link works once, so a later test borrows the first one's sign-in."""
    if not owners_cookies:
        page = become_owner(visit, server)
        owners_cookies += page.context.cookies()
        return page
    page = visit("/healthz", server=server)
    page.context.add_cookies(owners_cookies)
    return page


def parteira_in_a_tracker(page):
    page.goto("/track/poranduba/")
    page.locator("input[name=name]").first.fill("Ana")
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_text("Fields: can I beat it?").click()
    page.get_by_label("Add a card for Ana").fill("parteira")
    page.get_by_role("option", name="Parteira").click()
    card = page.locator(".field-card summary")
    expect(card).to_contain_text("Parteira")
    return card


@pytest.mark.long
def test_icons_alone_make_a_deck_legal_for_one_visitor_until_the_owner_publishes(
    visit, server, owner
):
    page = keep_deck(visit(server=server), GUESSED_WRONG)
    deck, verdict = page.url, page.locator(".deck-hero")
    expect(verdict).to_contain_text("May not be legal")
    page.get_by_role("link", name="cards to check").tap()
    expect(page.locator("[data-current] h2")).to_have_text("Parteira")
    while card := asked(page):
        answer(page, *["rescue"] * (card == "parteira"))
    wait_until_sent(page)
    page.goto(deck)
    expect(verdict).to_contain_text("Legal deck")
    judged = api(page, f"decks/{deck.split('/')[-2]}/")["verdict"]
    assert (judged["legal"], judged["certain"]) == (True, True)
    entered = {card["slug"]: card["own_values"] for card in api(page, "my-cards/")["results"]}
    assert {name for fields in entered.values() for name in fields} == {"icons"}

    page.get_by_role("button", name="Play this deck").tap()
    settled(page)
    game = page.url
    for piece in page.locator("#hand .piece").all():
        slug = piece.get_attribute("data-slug")
        icons = entered[slug]["icons"] if slug in entered else bundled_catalogue()[slug].icons
        expect(piece.locator(".piece__icons svg")).to_have_count(len(icons))
    expect(parteira_in_a_tracker(page).locator(".card-icon--effect-rescue")).to_be_visible()

    other = visit(deck, server=server)
    expect(other.locator(".deck-hero")).to_contain_text("May not be legal")
    expect(parteira_in_a_tracker(other).locator(".card-icon--effect-search")).to_be_visible()
    # The game holds its host's values, and tells whoever watches how they differ from theirs.
    other.goto(f"{game}cards/")
    differing = other.locator("main details", has_text="Parteira")
    expect(differing).to_contain_text(terms.EFFECTS["rescue"].english)

    owner.goto("/owner/offers/")
    expect(owner.locator("main")).to_contain_text("No offer is waiting")
    page.goto("/my-cards/")
    page.get_by_role("button", name="Offer my values to the site").tap()
    expect(page.locator("main")).to_contain_text("Offered to the site")
    owner.reload()
    assert_usable(owner)
    owner.get_by_role("button", name=f"Take all {len(entered)} undisputed cards").tap()
    owner.get_by_role("link", name="Review and publish").tap()
    expect(owner.locator(".card-change")).to_have_count(len(entered))
    assert owner.evaluate("document.body.scrollHeight") < 1100 + 60 * len(entered)
    assert api(other, "cards/parteira/")["icons"] == ["search"]
    owner.get_by_role("button", name="Publish now").tap()
    expect(owner.locator("main")).to_contain_text("is live")
    other.goto(deck)
    expect(other.locator(".deck-hero")).to_contain_text("Legal deck")


@pytest.mark.soak
def test_the_form_fits_one_screen_and_outlasts_a_lost_signal(visit, server):
    page = visit("/cards/uirapuru/?from=here", server=server)
    page.get_by_role("link", name="My card is different").tap()
    bar = page.locator(".thumb-bar").bounding_box()
    last_icon = page.locator("#ability0 .choice").last.bounding_box()
    assert last_icon["y"] + last_icon["height"] <= bar["y"] + 12  # the bar's padding

    page.get_by_label("Evil Eye", exact=True).check()
    page.get_by_text("What this effect does").first.tap()
    page.fill("#ability0_amount", "3")
    page.get_by_label("Return", exact=True).check()
    expect(page.locator("#ability0_amount")).to_have_value("1")
    page.fill("#strength", "42")
    expect(page.locator("#preview")).to_contain_text("42")
    assert_usable(page)

    page.context.set_offline(True)
    page.get_by_role("button", name="Save only my changes").tap()
    expect(page.locator("#toasts")).to_contain_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Save only my changes").tap()
    expect(page.locator("main")).to_contain_text("From your own card: Strength, Icons.")
    assert page.url.endswith("?from=here")


@pytest.mark.soak
def test_a_double_tap_confirms_one_card(owner):
    owner.goto("/owner/cards/boitata/")
    button = owner.get_by_role("button", name="Confirm, then next")
    spot = button.bounding_box()
    # However slow this machine is, the second half lands while the next page is new.
    owner.add_init_script(
        "addEventListener('animationstart', () => "
        "document.getAnimations().forEach((each) => { each.currentTime = 250; each.pause() }))"
    )
    with owner.expect_navigation():
        button.tap()
    owner.wait_for_function("document.getAnimations().some((each) => each.playState === 'paused')")
    following = owner.url
    owner.evaluate("addEventListener('submit', () => { sessionStorage.sent = 'twice' })")
    owner.touchscreen.tap(spot["x"] + 20, spot["y"] + 20)
    assert (owner.evaluate("sessionStorage.sent"), owner.url) == (None, following)
    owner.goto("/owner/draft/")
    expect(owner.locator(".card-change", has_text="Boitatá")).to_have_count(1)
