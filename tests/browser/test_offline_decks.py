"""Decks on a phone alone: with the server really stopped, and through a failing proxy."""

import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from decks.starter import starter_deck
from tests.browser.checks import assert_usable
from tests.browser.test_deck_page import answer, asked
from tests.browser.test_decks import copies, plus, start_deck, stored, wait_until_saved
from tests.support.offline import ready_phone, wait_until, wait_until_sent
from tests.support.proxy import FlakyProxy

KEPT_DIGEST = """async () => {
  const answers = [await caches.match("/cards/data.json"), await fetch("/cards/data.json?fresh")];
  const [kept, fresh] = await Promise.all(answers.map((answer) => answer.json()));
  return kept.own_digest === fresh.own_digest;
}"""


@pytest.fixture
def server(stoppable_site):
    return stoppable_site


def decks_named(server, name):
    """Straight from the database, where a second copy would show even if nobody held it."""
    (path,) = server.data_dir.glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT cards FROM decks_deck WHERE name = ?", [name])
        return [json.loads(cards) for (cards,) in rows]


def start_from_the_home_page(phone, name):
    phone.goto("/")
    phone.get_by_role("link", name="Build a deck").tap()
    phone.get_by_label("Deck name").fill(name)
    phone.get_by_role("button", name="Start from the starter deck").dblclick()
    expect(phone.locator("[data-counter=main]")).to_contain_text("40/40")


def swap(phone):
    phone.get_by_role("searchbox").fill("2 boit")
    phone.get_by_role("searchbox").press("Enter")
    expect(phone.locator("[data-summary]")).to_have_text("1 rule to meet")
    phone.locator("#card-parteira [data-change='-1']").tap()
    return {slug: n for slug, n in (starter_deck() | {"boitata": 2}).items() if slug != "parteira"}


@pytest.mark.soak
def test_a_deck_is_built_with_the_server_stopped_and_stored_once_when_it_returns(visit, server):
    phone = ready_phone(visit, server)
    server.kill()
    start_from_the_home_page(phone, "Sem sinal")
    wanted = swap(phone)
    phone.get_by_label("Deck name").fill("Sem sinal nenhum")
    phone.get_by_role("link", name="Done").tap()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Sem sinal nenhum")
    phone.reload()
    expect(phone.locator("[data-card=boitata] [data-copies]")).to_have_text("2")
    assert_usable(phone)
    phone.get_by_role("link", name="cards to check").tap()
    expect(phone.locator("[data-current]")).to_be_visible()
    checked = []
    while slug := asked(phone):
        answer(phone)
        checked.append(slug)
    phone.goto("/decks/")
    expect(phone.locator(".deck-tile:visible .badge--good")).to_have_text("Legal deck")
    expect(phone.locator(".deck-tile:visible")).to_contain_text(["Sem sinal nenhum"])
    expect(phone.get_by_text("Not sent yet")).to_be_visible()

    server.start()
    wait_until_sent(phone)
    assert decks_named(server, "Sem sinal nenhum") == [wanted]
    assert decks_named(server, "Sem sinal") == []
    own = phone.request.get("/api/v1/my-cards/").json()["results"]
    assert {card["slug"]: card["own_values"] for card in own} == {s: {"icons": []} for s in checked}
    wait_until(phone, KEPT_DIGEST)
    phone.get_by_role("link", name="Edit Sem sinal nenhum").tap()
    phone.wait_for_url(re.compile(r"/decks/\w{16}/build/$"))
    expect(copies(phone, "boitata")).to_have_text("2")


@pytest.mark.soak
@pytest.mark.parametrize("mode", ["drop", "stall"])
def test_a_deck_whose_answers_are_lost_is_stored_once(visit, server, mode):
    with FlakyProxy(server) as proxy:
        phone = ready_phone(visit, proxy)
        proxy.mode, proxy.only = mode, "POST "
        start_from_the_home_page(phone, mode)
        wanted = swap(phone)
        expect(phone.locator("[data-saving]")).to_contain_text("No connection")
        assert decks_named(server, mode) == [starter_deck()]

        proxy.only = "/taps/"
        while not any("/taps/" in line for line in proxy.lost_answers):
            phone.wait_for_timeout(100)
        proxy.only = ""
        phone.reload()
        expect(copies(phone, "boitata")).to_have_text("2")
        proxy.mode = "pass"
        wait_until_sent(phone)
        assert decks_named(server, mode) == [wanted]

        # A deck that is not on the phone opens by itself once the site answers.
        other = start_deck(visit, server=server).url.split("/")[4]
        proxy.mode, proxy.only = mode, ""
        phone.goto(f"/decks/{other}/")
        expect(phone.get_by_text("keeps only your own decks")).to_be_visible()
        proxy.mode = "pass"
        expect(phone.get_by_role("heading", level=1)).to_have_text("Roda de Fogo")


@pytest.mark.soak
def test_a_deck_made_elsewhere_is_read_and_edited_offline_and_both_changes_count(visit, server):
    phone = ready_phone(visit, server)
    laptop = visit("/decks/new/", server=server, secure=True, desktop=True)
    laptop.get_by_label("Deck name").fill("De casa")
    laptop.get_by_role("button", name="Start empty").click()
    plus(laptop, "caipora").click()
    wait_until_saved(laptop)
    phone.context.add_cookies(laptop.context.cookies())
    phone.reload()
    listed = "caches.match('/decks/mine.json').then((r) => r.json()).then((l) => l.decks.length)"
    wait_until(phone, listed)
    plus(laptop, "caipora").click()
    wait_until_saved(laptop)

    server.kill()
    phone.goto("/decks/")
    phone.get_by_role("link", name="De casa", exact=True).tap()
    expect(phone.locator("[data-card=caipora] [data-copies]")).to_have_text("1")
    phone.get_by_role("link", name="Edit").tap()
    plus(phone, "tacaca").tap()
    server.start()
    expect(copies(phone, "caipora")).to_have_text("2")
    assert decks_named(server, "De casa") == [{"caipora": 2, "tacaca": 1}]


def test_taps_that_the_first_release_left_waiting_arrive_from_any_page(visit):
    page = start_deck(visit)
    builder = page.url
    page.goto("/rules/")
    for number, change in ((9, 3), (10, -1)):
        tap = {"card": "boitata", "change": change, "stream": "old-stream", "number": number}
        key = f"deck-tap:{builder.split('/')[4]}:old-stream:{number}"
        page.evaluate("(item) => localStorage.setItem(...item)", [key, json.dumps(tap)])
    page.context.clear_cookies(name="csrftoken")
    page.reload()
    wait_until_sent(page)
    page.goto(builder)
    assert stored(page)["cards"] == {"boitata": 2}


def test_a_refused_save_says_so_keeps_the_changes_and_has_a_way_out(visit):
    page = start_deck(visit)
    first = page.url
    page.context.clear_cookies(name="browser")
    plus(page, "boitata").click(click_count=2)
    expect(page.locator("[data-saving]")).to_contain_text("Not saved")
    expect(page.get_by_role("alert")).to_contain_text("takes its edit link")
    expect(copies(page, "boitata")).to_have_text("2")
    page.get_by_role("button", name="Save as a new deck").tap()
    page.wait_for_url(lambda url: url != first)
    assert (stored(page)["name"], stored(page)["cards"]) == ("Roda de Fogo", {"boitata": 2})


def test_a_new_name_shows_in_another_tab_and_after_done_and_back(visit):
    page = start_deck(visit)
    other = page.context.new_page()
    other.goto(page.url)
    page.get_by_label("Deck name").fill("Ciranda")
    page.get_by_role("link", name="Done").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ciranda")
    expect(other.get_by_label("Deck name")).to_have_value("Ciranda")
    page.go_back()
    expect(page.get_by_label("Deck name")).to_have_value("Ciranda")
    wait_until_saved(page)


@pytest.mark.soak
def test_one_offline_phone_scans_the_deck_on_another(visit, server):
    mine, theirs = ready_phone(visit, server), ready_phone(visit, server)
    server.kill()
    start_from_the_home_page(mine, "Para passar")
    wanted = swap(mine)
    mine.get_by_role("link", name="Done").tap()
    mine.get_by_role("button", name="Show its QR code").tap()
    photo = mine.get_by_role("img", name="This deck’s QR code").screenshot()

    theirs.get_by_role("link", name="Scan a card").tap()
    file = {"name": "photo", "mimeType": "image/png", "buffer": photo}
    theirs.get_by_label("Choose a photo").set_input_files(file)
    expect(theirs.locator("[data-card=boitata] [data-copies]")).to_have_text("2")
    theirs.get_by_role("button", name="Keep it in my decks").tap()
    theirs.get_by_label("Deck name").fill("Recebido")
    theirs.get_by_role("link", name="Done").tap()
    server.start()
    wait_until_sent(theirs)
    assert decks_named(server, "Recebido") == [wanted]
