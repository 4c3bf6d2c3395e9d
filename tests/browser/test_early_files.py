"""Files that are chosen on a slow network, before the page's scripts have arrived."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser.owning import become_owner
from tests.browser.test_trackers import start
from tests.support.photos import address, table_photo, upload
from tests.support.server import Server

DECK = {"name": "deck.txt", "mimeType": "text/plain", "buffer": b"2 Boitata"}


def choose_early(page, path, picker, file):
    held = []
    # The first of the deferred scripts, for which all the others wait.
    page.route("**/fallbacks/start.js", lambda route: held.append(route), times=1)
    page.goto(path, wait_until="commit")
    page.locator(picker).first.set_input_files(file)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()


def test_a_deck_is_read_and_back_does_not_send_it_again(visit):
    page = visit("/healthz")
    choose_early(page, "/decks/import/", "[name=file]", DECK)
    expect(page.get_by_role("button", name="Save the deck")).to_be_visible()

    page.goto("/decks/import/")
    page.set_input_files("[name=file]", DECK)
    expect(page.get_by_role("button", name="Save the deck")).to_be_visible()
    page.go_back()
    expect(page.locator("[name=file]")).to_have_value("")
    expect(page.locator("[data-waiting]")).to_be_hidden()


def test_a_photo_fills_a_tracked_field(visit):
    page = start(visit, "poranduba", ["Ana", "Bia"])
    path, photo = page.url, table_photo([address("boitata"), address("caipora")], size=(1200, 600))
    page.goto("/healthz")
    choose_early(page, path, "#field-0 [data-field-photo]", upload(photo))
    expect(page.locator("#field-0 .field-card")).to_have_count(2)


def test_the_owners_photo_of_a_card_is_sent(visit):
    with Server() as server:
        page, photo = become_owner(visit, server), upload(Image.effect_noise((300, 400), 60))
        choose_early(page, "/owner/cards/boitata/", "#card-photo [type=file]", photo)
        expect(page.locator("#card-photo img")).to_be_visible()
