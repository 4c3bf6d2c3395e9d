from urllib.parse import urlsplit

import pytest
from PIL import Image
from pillow_heif import register_heif_opener
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.checks import assert_usable
from tests.support.offline import wait_until
from tests.support.photos import (
    address,
    on_transparent,
    one_code,
    saved,
    streaked,
    table_photo,
    upload,
)

API = "**/api/v1/scan/"
NO_DECODER = "Worker = class extends Worker { constructor() { super('/static/missing.js') } }"
NO_SERVER = """
const send = fetch;
fetch = (url, ...rest) => (/scan/.test(url) ? Promise.reject(Error()) : send(url, ...rest));
"""
# Chromium's test cameras have no torch, and nothing ends their tracks: this lets a test do both.
WATCH_CAMERAS = """
window.tracks = [];
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wishes) => {
  const stream = await open(wishes);
  const [track] = stream.getVideoTracks();
  track.getCapabilities = () => ({ torch: true });
  track.applyConstraints = async ({ advanced }) => Object.assign(track, advanced[0]);
  tracks.push(track);
  return stream;
};
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


def choose(page, picture, image_format="PNG"):
    kind = f"image/{image_format.lower()}"
    file = {"name": "photo", "mimeType": kind, "buffer": saved(picture, image_format).read()}
    page.get_by_label("Choose a photo").set_input_files(file)


def title(page):
    return page.get_by_role("heading", level=1)


def scanner_with(visit, script, **options):
    page = visit("/healthz", **options)
    page.add_init_script(script)
    page.goto("/scan/")
    return page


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


def test_with_no_decoder_a_large_photo_is_shrunk_and_sent_to_the_server(visit):
    texts = [address("boitata"), address("boitata"), address("tacaca"), "<b>olá</b>"]
    heavy = saved(table_photo(texts, size=(2400, 1800)), "BMP").read()
    page = scanner_with(visit, NO_DECODER)
    with page.expect_request(API) as sent:
        page.get_by_label("Choose a photo").set_input_files(
            {"name": "table.bmp", "mimeType": "image/bmp", "buffer": heavy}
        )
    expect(page.get_by_role("heading", name="3 cards in this photo")).to_be_visible()
    assert int(sent.value.header_value("content-length")) < len(heavy) / 2
    expect(page.locator(".scanned-text")).to_have_text("<b>olá</b>")
    assert_usable(page)

    page.get_by_label("Choose a photo").set_input_files(upload(Image.new("L", (99, 99))))
    expect(page.get_by_role("alert")).to_contain_text("no QR code")


def test_on_plain_http_the_phone_reads_hard_pictures_by_itself(visit):
    page = scanner_with(visit, NO_SERVER)
    hosts = set()
    page.context.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
    hard = [on_transparent(address("caipora"), colour) for colour in ("white", "black")]
    hard += [
        streaked(address("caipora")),
        streaked(address("caipora"), module=30, width=8, across=True),
    ]
    for picture in hard:
        choose(page, picture)
        expect(title(page)).to_have_text("Caipora")
        page.go_back()
    assert hosts - {""} == {urlsplit(page.url).netloc}


def test_a_photo_that_the_phone_cannot_open_is_read_by_the_server(visit):
    register_heif_opener()
    page = visit("/scan/")
    choose(page, one_code(address("tacaca")).convert("RGB"), "HEIF")
    expect(title(page)).to_have_text("Tacacá")


@pytest.mark.parametrize("keeps_pages", [False, True], ids=["reloaded", "back-forward cache"])
def test_the_cards_of_a_dim_photo_survive_back(visit, playwright, keeps_pages):
    off = ["--disable-back-forward-cache"] * keeps_pages
    browser = chromium.launch(playwright, ignore_default_args=off)
    texts = [address(slug) for slug in ("boitata", "tacaca", "boitata", "alamoa")] * 2
    texts.append("https://cartasdecultura.com.br/cuca/")
    page = scanner_with(visit, NO_SERVER, browser=browser)
    choose(page, table_photo(texts, size=(1800, 1350), light=0.12, blur=2.2), "JPEG")
    expect(page.get_by_role("heading", name="8 cards in this photo")).to_be_visible()
    page.evaluate("window.isSamePage = true")
    page.get_by_role("link", name="Alamoa").first.click()
    expect(title(page)).to_have_text("Alamoa")
    page.go_back(wait_until="commit")
    page.wait_for_selector(".scanned-cards")
    assert page.evaluate("Boolean(window.isSamePage)") is keeps_pages
    shown = (
        "(selector) => [...document.querySelectorAll(selector)].map((it) => it.value ?? it.href)"
    )
    assert page.evaluate(shown, "#scan-results [name=text]") == ["4 Boitatá\n2 Tacacá"]
    assert page.evaluate(shown, "[data-publisher]") == ["https://cartasdecultura.com.br/cuca"]
    browser.close()


def test_the_camera_comes_back_and_offers_its_lenses_and_torch(visit, playwright):
    browser = chromium.launch(playwright, "--use-fake-device-for-media-stream=device-count=2")
    page = scanner_with(visit, WATCH_CAMERAS, browser=browser, secure=True, permissions=["camera"])

    def only_live_track_is(number):
        states = ["ended"] * (number - 1) + ["live"]
        wait_until(page, "(states) => tracks.map((it) => it.readyState).join() == states", states)
        expect(page.get_by_text("Point the camera")).to_be_visible()

    only_live_track_is(1)
    page.get_by_label("Torch").click()
    expect(page.get_by_label("Torch")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("tracks[0].torch") is True
    assert_usable(page)

    first_lens = page.evaluate("tracks[0].label")
    page.get_by_label("Switch lens").click()
    only_live_track_is(2)
    page.evaluate("tracks[1].dispatchEvent(new Event('ended'))")
    only_live_track_is(3)
    page.evaluate("setHidden(true)")
    assert page.evaluate("tracks[2].readyState") == "ended"
    page.evaluate("setHidden(false)")
    only_live_track_is(4)
    assert first_lens not in page.evaluate("tracks.slice(1).map((it) => it.label)")
    browser.close()


def test_the_live_camera_opens_a_story_and_a_refusal_falls_back(visit, playwright, tmp_path):
    film = tmp_path / "camera.mjpeg"
    film.write_bytes(saved(one_code(address("uirapuru")).convert("RGB")).read() * 3)
    browser = chromium.launch(
        playwright,
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
        "--deny-permission-prompts",
    )
    page = scanner_with(visit, NO_SERVER, browser=browser, secure=True, permissions=["camera"])
    expect(page.get_by_role("heading", level=1)).to_have_text("Uirapuru")
    expect(page.get_by_role("link", name="Scan the next")).to_be_visible()

    no_decoder = scanner_with(
        visit, NO_DECODER, browser=browser, secure=True, permissions=["camera"]
    )
    expect(title(no_decoder)).to_have_text("Uirapuru")

    refused = visit("/scan/", browser=browser, secure=True)
    expect(refused.get_by_text("The camera was refused")).to_be_visible()
    expect(refused.get_by_label("Take a photo")).to_be_enabled()
    browser.close()


def test_scanning_works_without_javascript(visit):
    page = visit("/scan/", java_script_enabled=False)
    page.get_by_label("Photo of one or more").set_input_files(upload(one_code(address("caipora"))))
    page.get_by_role("button", name="Read the photo").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Caipora")
