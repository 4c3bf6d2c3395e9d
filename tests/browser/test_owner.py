import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from cards.qr import qr_image
from decks.starter import starter_deck
from tests.browser.checks import assert_usable
from tests.browser.owning import become_owner
from tests.support.photos import address, saved
from tests.support.server import Server


@pytest.fixture
def server():
    with Server() as own:
        yield own


def as_upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def correct_by_phone(page):
    confirmed = int(re.search(r"(\d+) of 55 confirmed", page.inner_text("main"))[1])
    page.get_by_role("link", name="Scan or find a card").click()
    code = saved(qr_image(address("la-ursa"), 8), "PNG").read()
    page.wait_for_selector("[data-take].button--primary")
    page.get_by_label("Take a photo").set_input_files(as_upload("code.png", code))
    page.wait_for_url("**/owner/cards/la-ursa/*")

    page.fill("#strength", "40")
    page.get_by_role("button", name="Strength: go up one").click()
    expect(page.locator("#ability0_amount")).to_be_hidden()
    page.get_by_label("Rescue", exact=True).check()
    page.get_by_text("What this effect does").first.click()
    page.locator(".control:has(#ability0_amount) [data-step='1']").click()
    page.get_by_text("Name, element and the rest").click()
    page.get_by_label("Master", exact=True).check()
    expect(page.locator("#preview")).to_contain_text(re.compile("41.*Master.*Beleléu", re.S))
    photo = saved(Image.effect_noise((900, 1200), 60)).read()
    page.get_by_label("Choose a photo").set_input_files(as_upload("card.jpg", photo))
    expect(page.locator("#card-photo img")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Confirm, then next").click()
    expect(page.locator("main")).to_contain_text(f"{confirmed + 1} of 55 confirmed")

    page.get_by_role("link", name="Review and publish").click()
    expect(page.locator("main")).to_contain_text("1 saved deck would stop being legal")
    assert_usable(page)
    page.get_by_role("button", name="Publish now").click()
    expect(page.locator("main")).to_contain_text("Revision 2 is live")


def correct_by_spreadsheet(page):
    page.get_by_role("link", name="Spreadsheet").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Spreadsheet (CSV)").click()
    text = Path(download.value.path()).read_text("utf-8-sig")
    edited = text.replace("La Ursa,folk,earth,yes,41,", "La Ursa,Gente,TERRA,não,42,")
    page.set_input_files("#file", as_upload("cartas.csv", edited.encode("cp1252")))
    page.get_by_role("button", name="Preview the changes").click()
    expect(page.locator(".card-change ins")).to_have_text(["No", "42"])
    page.get_by_role("button", name="Publish now").click()
    expect(page.locator("main")).to_contain_text("Revision 3 is live")


def assert_the_site_follows(reader, deck, strength, legal):
    reader.goto(f"/cards/?q=str={strength}")
    expect(reader.locator("main")).to_contain_text("La Ursa")
    reader.goto("/cards/la-ursa/")
    expect(reader.locator(".story__figures strong").first).to_have_text(str(strength))
    expect(reader.locator("main")).to_contain_text("All these values are confirmed")
    reader.goto(f"/decks/{deck['id']}/")
    expect(reader.get_by_text("it is no longer legal")).to_have_count(0 if legal else 1)


@pytest.mark.soak
def test_an_owner_corrects_a_card_by_phone_and_by_spreadsheet(visit, server):
    reader = visit("/healthz", server=server)
    decks = f"{server.url}/api/v1/decks/"
    deck = reader.request.post(decks, data={"name": "Box", "cards": starter_deck()}).json()
    photos = []
    reader.on("request", lambda request: "/photo-" in request.url and photos.append(request.url))
    page = become_owner(visit, server)
    assert_usable(page)

    correct_by_phone(page)
    assert_the_site_follows(reader, deck, strength=41, legal=False)
    broken = reader.request.get(f"{decks}{deck['id']}/").json()
    assert broken["cards"] == deck["cards"]
    assert "too_many_masters" in [problem["code"] for problem in broken["verdict"]["problems"]]

    correct_by_spreadsheet(page)
    assert_the_site_follows(reader, deck, strength=42, legal=True)

    assert photos == []
    reader.goto("/cards/la-ursa/")
    with reader.expect_response("**/photo-*.jpg"):
        reader.get_by_text("Photo of the printed card").click()

    # `visit` fails the test if the admin breaches the content security policy.
    admin_links = page.locator("main a[href^='/admin/']").evaluate_all(
        "all => all.map(a => a.href)"
    )
    assert len(admin_links) == 4
    for link in [
        *admin_links,
        f"/admin/decks/deck/{deck['id']}/change/",
        "/owner/cards/la-ursa/story/",
    ]:
        assert page.goto(link).ok
        expect(page.locator("#content h1")).to_be_visible()
