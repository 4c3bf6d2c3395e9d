"""HTTPS through real nginx, configured by the very text of docs/hosting.md."""

import http.client
import io
import json
import re
import shlex
import sqlite3
import ssl
from contextlib import closing

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from urllib3 import encode_multipart_formdata

from poranduba_site.management.commands import serve
from tests.browser.chromium import HOME_NETWORK_HOST as HOST
from tests.support.calls import PATIENCE, get, open_tracker, tap
from tests.support.server import CHECKOUT, Server
from tests.support.services import Nginx

MANUAL = (CHECKOUT / "docs" / "hosting.md").read_text()


def configuration(proxy, server):
    text = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    for documented, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{server.port}",
        "listen 80": f"listen 127.0.0.1:{proxy.plain_port}",
        "listen 443": f"listen 127.0.0.1:{proxy.port}",
        "/etc/letsencrypt/live/poranduba.example/fullchain.pem": str(proxy.certificate),
        "/etc/letsencrypt/live/poranduba.example/privkey.pem": str(proxy.private_key),
        "/var/log/nginx": str(proxy.folder),
        "https://poranduba.example": proxy.url,
        "poranduba.example": HOST,
    }.items():
        assert documented in text
        text = text.replace(documented, ours)
    return text


@pytest.fixture(scope="module")
def site():
    proxy = Nginx(HOST)
    proxy.url = f"https://{HOST}:{proxy.port}"
    server = Server("--quiet", PORANDUBA_PUBLIC_URL=proxy.url, PORANDUBA_RATE_LIMITS="on")
    (proxy.folder / "site.conf").write_text(configuration(proxy, server))
    with server, proxy:
        server.proxy = proxy
        yield server


def ask(site, path, *, via, source="127.0.0.1", method="GET", body=None, **headers):
    """`source` is any loopback address, to stand for another visitor."""
    options = {"timeout": PATIENCE, "source_address": (source, 0)}
    if via == "https":
        trust = ssl.create_default_context(cafile=site.proxy.certificate)
        trust.check_hostname = False
        link = http.client.HTTPSConnection("127.0.0.1", site.proxy.port, context=trust, **options)
    else:
        port = site.port if via == "no proxy" else site.proxy.plain_port
        link = http.client.HTTPConnection("127.0.0.1", port, **options)
    headers = {name.replace("_", "-"): value for name, value in {"Host": HOST, **headers}.items()}
    with closing(link):
        link.request(method, path, body, headers)
        answer = link.getresponse()
        answer.body = answer.read()
    return answer


def test_a_phone_starts_a_tracker_by_form_and_hears_it_by_socket(site, browser):
    with closing(browser.new_context(ignore_https_errors=True, locale="en")) as phone:
        page = phone.new_page()
        page.goto(f"{site.proxy.url}/track/pindua/")
        page.get_by_role("button", name="Start", exact=True).click()
        expect(page.locator("[data-connection]")).to_contain_text("Live")
        assert page.url.startswith(f"{site.proxy.url}/tables/")
        assert all(cookie["secure"] for cookie in phone.cookies())

        table = open_tracker(site)
        with page.expect_websocket() as opened:
            page.goto(table["host_url"])
        assert opened.value.url.startswith(f"wss://{HOST}")
        frames = []
        opened.value.on("framereceived", lambda frame: frames.append(frame))
        expect(page.locator("[data-connection]")).to_contain_text("Live")
        tap(site, table)
        expect(page.locator('[data-counter="scores.0"]')).to_have_text("2")
        assert '{"version": 1}' in frames


def test_qr_codes_hold_the_public_address_and_a_large_photo_gets_through(site):
    code = ask(site, "/cards/boitata/qr.png", via="https")
    assert code.headers["Strict-Transport-Security"].startswith("max-age=31536000")
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.body)).convert("L"))
    assert found.text == f"{site.proxy.url}/c/boitata"

    body, kind = encode_multipart_formdata({"image": ("qr.png", code.body + bytes(20_000_000))})
    scan = ask(site, "/api/v1/scan/", via="https", method="POST", body=body, Content_Type=kind)
    assert json.loads(scan.body)["cards"] == ["boitata"]


def test_plain_requests_are_redirected_unless_they_are_local(site):
    for via in ("http", "no proxy"):
        answer = ask(site, "/cards/", via=via)
        assert (answer.status, answer.headers["Location"]) == (301, f"{site.proxy.url}/cards/")
    assert get(site, "/cards/").status_code == 200
    assert ask(site, "/healthz", via="no proxy", Host="10.0.0.5:8000").status == 200


@pytest.mark.parametrize(("via", "visitor"), [("https", "127.0.0.2"), ("no proxy", "127.0.0.3")])
def test_limits_count_the_real_visitor_whatever_they_claim(site, via, visitor):
    def status(source, claim):
        claims = {"X_Forwarded_For": f"192.0.2.{claim}", "X_Forwarded_Proto": "https"}
        return ask(site, "/accounts/data.json", via=via, source=source, **claims).status

    assert any(status(visitor, claim) == 429 for claim in range(255))
    assert status("127.0.0.4", 0) == 200


def test_the_documented_service_runs_our_command():
    _program, name, *arguments = shlex.split(re.search(r"ExecStart=(.*)", MANUAL)[1])
    options = serve.Command().create_parser("poranduba", name).parse_args(arguments)
    assert (name, options.host, options.quiet) == ("serve", "127.0.0.1", True)


def test_no_log_holds_a_key_even_when_the_site_is_down(site):
    table = open_tracker(site)
    link = table["host_url"].removeprefix(site.proxy.url)
    assert ask(site, link, via="http").status == 301
    assert ask(site, link, via="https", Referer=table["host_url"]).status == 302
    assert ask(site, link, via="https", method="POST").status == 403
    with closing(sqlite3.connect(site.data_dir / "db.sqlite3")) as database:
        database.execute("DROP TABLE tables_table")
    assert ask(site, link, via="https").status == 500
    site.stop()
    assert ask(site, link, via="https").status == 502
    site.proxy.stop()
    logs = site.log + "".join(path.read_text() for path in site.proxy.folder.glob("*.log"))
    assert "GET /tables 502" in logs
    assert "no such table" in logs
    for secret in (table["key"], table["id"], "/accounts/owner/"):
        assert secret not in logs
