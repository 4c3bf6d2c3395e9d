"""Looking up a card after one visit to the home page, when the site no longer answers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.support.offline import ready_phone
from tests.support.photos import one_code, upload
from tests.support.proxy import FlakyProxy
from tests.support.server import Server


def expect_story(phone, name, words):
    expect(phone.get_by_role("heading", level=1)).to_have_text(name)
    expect(phone.locator(".story__text")).to_contain_text(words)
    expect(phone.locator(".story__head img")).not_to_have_js_property("naturalWidth", 0)


def listed(phone):
    return phone.locator("#results .card-face__name")


def by_scan(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Scan a card").click()
    printed = one_code("https://cartasdecultura.com.br/?p=2986")
    phone.get_by_label("Take a photo").set_input_files(upload(printed))
    expect_story(phone, "Chamado Misterioso", "Death")
    outside = one_code("https://www.cartasdecultura.com.br/saci-cerere/")
    phone.get_by_label("Scan the next").set_input_files(upload(outside))
    expect_story(phone, "Saci-Cererê", "Goeldi")


def by_search(phone):
    phone.goto("/")
    phone.get_by_label("Find a card").fill("sassi")
    phone.keyboard.press("Enter")
    expect(listed(phone)).to_have_text(["Saci Urbano", "Saci Pererê", "Saci-Cererê"])
    expect(phone.get_by_label("Search the cards")).to_have_value("sassi")
    expect(phone.get_by_text("only the cards’ names were searched")).to_be_visible()
    listed(phone).nth(1).click()
    expect_story(phone, "Saci Pererê", "whirlwind")


@pytest.mark.soak
def test_a_card_is_looked_up_while_the_signal_stalls_and_then_with_the_server_stopped(visit):
    with Server() as server, FlakyProxy(server) as proxy:
        phone = ready_phone(visit, proxy)
        phone.goto("/cards/")
        box = phone.get_by_label("Search the cards")
        proxy.mode = "stall"
        box.fill("uirapuru")
        expect(listed(phone)).to_have_text(["Uirapuru"])
        by_scan(phone)
        by_search(phone)

        proxy.mode = "pass"
        server.kill()
        by_scan(phone)
        by_search(phone)

        phone.go_back()
        phone.locator("label", has_text="Night").click()
        expect(listed(phone)).to_have_text(["Saci Urbano"])
        expect(phone).to_have_url(re.compile(r"\?q=sassi&element=night$"))
        assert_usable(phone)
        box.fill("alamo")
        phone.get_by_role("option", name="Alamoa").click()
        expect_story(phone, "Alamoa", "Noronha")

        phone.goto("/scan/")
        table = one_code("http://laptop:8000/tables/abcdefgh/")
        phone.get_by_label("Take a photo").set_input_files(upload(table))
        expect(phone.get_by_role("heading", name="This code needs a connection")).to_be_visible()

        phone.goto("/cards/?q=is:master")
        expect(phone.get_by_role("alert")).to_contain_text("This search needs a connection")
        expect(listed(phone)).to_have_count(0)
        server.start()
        expect(listed(phone)).to_have_text(["Mestra Inezita", "Mestre Carneiro", "Mestre Cascudo"])
