"""What tests and benchmarks ask of a real server."""

import json
import re
import secrets
import time

import requests
from websockets.sync.client import connect

PATIENCE = 60
PASSWORD = "a long way to the river"


def browser():
    session = requests.Session()
    session.trust_env = False
    session.headers["Accept-Language"] = "en"
    return session


def get(server, path, **options):
    return browser().get(server.url + path, timeout=PATIENCE, allow_redirects=False, **options)


def api(server, method, path, body=None, key=""):
    url, headers = f"{server.url}/api/v1/{path}", {"Authorization": f"Bearer {key}".strip()}
    return browser().request(method, url, json=body, headers=headers, timeout=PATIENCE)


def open_tracker(server):
    table = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
    return api(server, "POST", "tables/", table).json()


def tap(server, table, event_id=None):
    event = {"event_id": event_id or secrets.token_hex(), "type": "score", "player": 0, "suns": 4}
    return api(server, "POST", f"tables/{table['id']}/events/", event, table["key"])


def socket_to(server, table):
    address = f"ws://127.0.0.1:{server.port}/ws/tables/{table['id']}/"
    return connect(address, proxy=None, open_timeout=PATIENCE)


def heard(socket):
    return json.loads(socket.recv(PATIENCE))["version"]


def _send_form(session, url, form):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', session.get(url).text)[1]
    return session.post(url, {**form, "csrfmiddlewaretoken": token}, allow_redirects=False)


def sign_up(session, server, name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return _send_form(session, f"{server.url}/accounts/signup/", form)


def sign_in(session, server, name):
    form = {"login": name, "password": PASSWORD}
    return _send_form(session, f"{server.url}/accounts/login/", form)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.1)
    return outcome
