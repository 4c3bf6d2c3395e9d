from PIL import Image
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.checks import assert_usable
from tests.support.photos import address, one_code, saved, table_photo, upload


def test_a_photo_opens_its_story_and_the_next_scan_is_one_tap_away(visit):
    page = visit("/")
    page.get_by_role("link", name="Scan a card").click()
    expect(page.get_by_text("only over HTTPS")).to_be_visible()
    page.get_by_label("Take a photo").set_input_files(upload(one_code(address("boitata"))))
    expect(page.get_by_role("heading", level=1)).to_have_text("Boitatá")

    printed = one_code("https://cartasdecultura.com.br/?p=511")
    expect(page.get_by_label("Scan the next")).to_be_visible()
    page.get_by_label("Scan the next").set_input_files(upload(printed))
    expect(page.get_by_role("heading", level=1)).to_have_text("Parteira")

    page.goto("/scan/")
    expect(page.locator("#recent-scans a")).to_have_text(["Parteira", "Boitatá"])


def test_a_large_photo_is_shrunk_and_still_shows_every_code(visit):
    texts = [address("boitata"), address("boitata"), address("tacaca"), "<b>olá</b>"]
    heavy = saved(table_photo(texts, size=(2400, 1800)), "BMP").read()
    page = visit("/scan/")
    with page.expect_request("**/api/v1/scan/") as sent:
        page.get_by_label("Choose a photo").set_input_files(
            {"name": "table.bmp", "mimeType": "image/bmp", "buffer": heavy}
        )
    expect(page.get_by_role("heading", name="3 cards in this photo")).to_be_visible()
    assert int(sent.value.header_value("content-length")) < len(heavy) / 2
    expect(page.locator(".scanned-text")).to_have_text("<b>olá</b>")
    assert_usable(page)

    page.get_by_label("Choose a photo").set_input_files(upload(Image.new("L", (99, 99))))
    expect(page.get_by_role("alert")).to_contain_text("no QR code")


def test_the_live_camera_opens_a_story_and_a_refusal_falls_back(visit, playwright, tmp_path):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(saved(one_code(address("uirapuru")).convert("RGB")).read() * 3)
    browser = chromium.launch(
        playwright,
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
        "--deny-permission-prompts",
    )
    page = visit("/scan/", browser=browser, secure=True, permissions=["camera"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Uirapuru")
    expect(page.get_by_role("link", name="Scan the next")).to_be_visible()

    refused = visit("/scan/", browser=browser, secure=True)
    expect(refused.get_by_text("The camera was refused")).to_be_visible()
    expect(refused.get_by_label("Take a photo")).to_be_enabled()
    browser.close()


def test_scanning_works_without_javascript(visit):
    page = visit("/scan/", java_script_enabled=False)
    page.get_by_label("Photo of one or more").set_input_files(upload(one_code(address("caipora"))))
    page.get_by_role("button", name="Read the photo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Caipora")
