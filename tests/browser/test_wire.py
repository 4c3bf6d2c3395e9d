"""What only a real server shows: slow, chunked and oversized bodies, and the socket's handshake."""

import json
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse

import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.table_client import TableClient

PATIENCE = 30
JSON = "Content-Type: application/json"


def begin(site, request_line, *headers, body=b""):
    wire = socket.create_connection(("127.0.0.1", site.port), PATIENCE)
    head = [f"{request_line} HTTP/1.1", "Host: mesa.test", "Accept-Language: pt-BR", *headers]
    wire.sendall("\r\n".join([*head, "", ""]).encode() + body)
    return wire


def answer_on(wire):
    with wire:
        response = HTTPResponse(wire)
        response.begin()
        return response.status, json.loads(response.read())


def test_an_oversized_body_is_refused_before_any_of_it_is_sent(site):
    status, body = answer_on(begin(site, "POST /api/v1/scan/", f"Content-Length: {10**10}"))
    assert (status, body["code"]) == (413, "too_large")
    assert "O limite é de 26 MB." in body["message"]


def test_a_browser_that_sends_too_much_is_shown_why(visit):
    page = visit("/play/replay/", java_script_enabled=False)
    file = {"name": "game.json", "mimeType": "application/json", "buffer": bytes(4 * 1024 * 1024)}
    page.set_input_files("input[type=file]", file)
    page.locator("main form button").click()
    expect(page.locator("main")).to_contain_text("The limit is 3 MB.")


def test_a_chunked_body_is_read_whole(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=PATIENCE)) as connection:
        chunks = iter([b'{"cards": {"boi', b'tata": 2}}'])
        headers = {"Content-Type": "application/json"}
        connection.request("POST", "/api/v1/decks/validate/", chunks, headers)
        assert json.load(connection.getresponse())["cards"] == {"boitata": 2}


def test_forty_slow_uploads_hold_nobody_up_and_then_succeed(site):
    body = b'{"cards": {"boitata": 2}}'
    head = ("POST /api/v1/decks/validate/", JSON, f"Content-Length: {len(body)}")
    with ExitStack() as stack:
        slow = [stack.enter_context(begin(site, *head, body=body[:9])) for _ in range(40)]
        assert answer_on(begin(site, *head, body=body))[0] == 200
        for wire in slow:
            wire.sendall(body[9:])
        assert {answer_on(wire)[0] for wire in slow} == {200}


def test_bytes_that_no_address_may_hold_are_a_bad_request(site):
    with begin(site, "GET /api/v1/cards/?q=Boitatá") as wire:
        assert wire.recv(100).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize("claim", ["charset=rot13", "charset=utf-7", "charset*=bogus''%41"])
def test_text_is_read_as_utf8_whatever_it_claims(site, claim):
    body = "text=Boitatá%2B2AA-".encode()
    kind = f"Content-Type: application/x-www-form-urlencoded; {claim}"
    wire = begin(site, "POST /api/v1/scan/?a=%41", kind, f"Content-Length: {len(body)}", body=body)
    assert answer_on(wire)[1]["codes"][0]["text"] == "Boitatá+2AA-"


def test_a_socket_tells_a_program_the_version_and_turns_another_sites_page_away(site):
    with closing(TableClient(site)) as table:
        address = f"ws://127.0.0.1:{site.port}/ws/tables/{table.table_id}/"
        with connect(address, proxy=None, open_timeout=PATIENCE) as live:
            assert json.loads(live.recv(PATIENCE)) == {"version": 0}
            table.close()
            table.tap()
            assert json.loads(live.recv(PATIENCE)) == {"version": 1}
    with pytest.raises(InvalidStatus) as refusal:
        connect(address, origin="http://elsewhere.test", proxy=None, open_timeout=PATIENCE)
    assert json.loads(refusal.value.response.body)["code"] == "wrong_origin"
