"""Puts odd text in each part of each call's path, and in each field that its view reads.

The suite tries a seeded sample; `benchmarks.soak_routes` puts every value in every place.
"""

import os
from contextlib import contextmanager
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from django.http import QueryDict
from django.urls import resolve

from tests.security.calls import CALLS, Call

NUL = "a\0b"
ODD_TEXTS = [
    "",
    "9" * 30,
    "9" * 5000,
    "-1",
    "2147483648",
    "1e999",
    "NaN",
    "²٣",
    "a\r\nSet-Cookie: b",
    "%(x)s {0} %",
    "<b>\"'&\\",
    "\u202e\ufeff\U0001f525İß",
    "//[",
    "[[]]",
]
ODD_JSON = [
    *ODD_TEXTS,
    None,
    True,
    -1,
    2**31,
    2**63,
    10**400,
    1.5,
    [],
    [[]],
    {},
    {"": {}},
    "\ud800",
]
IS_THOROUGH = "EVERY_ODD_VALUE" in os.environ


@contextmanager
def noting_fields():
    """The names that a view asks the query and the form for."""
    names = {}

    def noting(method):
        def ask(fields, name, *arguments, **options):
            names[name] = None
            return method(fields, name, *arguments, **options)

        return patch.object(QueryDict, method.__name__, ask)

    with noting(QueryDict.__getitem__), noting(QueryDict.getlist), noting(QueryDict.__contains__):
        yield names


def with_each_part_replaced(value, odd):
    yield odd()
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from ({**value, name: each} for each in with_each_part_replaced(inner, odd))
    elif isinstance(value, list):
        for at, inner in enumerate(value):
            for each in with_each_part_replaced(inner, odd):
                yield [*value[:at], each, *value[at + 1 :]]


def variations(stage, call, text, value):
    """Addresses and contents, each with one part spoilt by `text()` or, in JSON, by `value()`."""
    path, _, query = stage.fill(call.address).partition("?")
    content = stage.content_of(call)
    for part in map(str, resolve(path).kwargs.values()):
        yield {"address": f"{path.replace(part, quote(text(), safe=''), 1)}?{query}"}
    if isinstance(content, dict):
        for spoilt in with_each_part_replaced(content, value):
            if isinstance(spoilt, dict):
                yield {"content": spoilt}
        return
    with noting_fields() as read:
        stage.send(call, call.insider)
    read.pop("csrfmiddlewaretoken", None)
    # The collection has a field for each card, all read alike.
    names = [name for name in {**read, **dict(content)} if not name.startswith("card-")]
    for name in names:
        if call.method == "GET":
            yield {"address": f"{path}?{urlencode({**dict(parse_qsl(query)), name: text()})}"}
        else:
            yield {"content": [*content, (name, text())]}


def spoilers(call):
    if IS_THOROUGH:
        for value in [NUL, *ODD_JSON]:
            text = value if value in (NUL, *ODD_TEXTS) else None
            if text is not None or call.body.startswith("{"):
                yield (lambda text=text: text or ""), (lambda value=value: value)
    elif not call.address.startswith("/admin/") or "/decks/deck/" in call.address:
        chance = Random(str(call))
        yield (
            (lambda: chance.choice([NUL, chance.choice(ODD_TEXTS)])),
            (lambda: chance.choice(ODD_JSON)),
        )


def sample_of(call, every):
    return every if IS_THOROUGH else Random(str(call)).sample(every, min(len(every), 2))


@pytest.mark.parametrize("method", ["GET", "other"])
def test_odd_text_in_a_path_a_query_or_a_field_never_breaks_the_site(stage, method):
    for browser in stage.browsers.values():
        browser.raise_request_exception = False
    faults = {}
    for call in (call for call in CALLS if (call.method == "GET") == (method == "GET")):
        for text, value in spoilers(call):
            for variation in sample_of(call, [*variations(stage, call, text, value)]):
                response = stage.send(call, call.insider, **variation)
                if response.status_code >= 500:
                    cause = repr(response.exc_info[1])[:200]
                    faults[f"{call}: {cause}"] = ascii(variation)[:200]
    assert not faults, "\n".join(f"{fault}\n    {sent}" for fault, sent in faults.items())


@pytest.mark.parametrize("name", ["bogus''%41", "utf-7''%2B2AA-", "utf-8''%00", "hex''%41"])
def test_an_odd_file_name_never_breaks_the_site(client, name):
    part = f"Content-Disposition: form-data; name=file; filename*={name}"
    body = f"--b\r\n{part}\r\n\r\nboitata\r\n--b--"
    for path in ("/decks/import/", "/api/v1/decks/read/"):
        assert (
            client.generic("POST", path, body, "multipart/form-data; boundary=b").status_code < 500
        )


@pytest.mark.parametrize("header", ["Authorization", "Cookie", "Accept-Language", "Origin", "Host"])
def test_odd_headers_never_break_the_site(stage, header):
    call = Call("POST", "/api/v1/tables/<tracker>/events/", {}, '{"type": "undo"}')
    for odd in ("Bearer \xff\xfe", "browser=\xff; sessionid=" + "a" * 5000, "http://[", "," * 5000):
        assert stage.send(call, "holder", **{header: odd}).status_code < 500


@pytest.mark.parametrize("address", ["/admin/decks/deck/?q=%00", "/admin/auth/user/%00/change/"])
def test_a_nul_in_the_admin_is_refused_by_name(owner, address):
    response = owner.get(address)
    assert (response.status_code, "NUL" in response.text) == (400, True)


def test_an_empty_field_name_in_the_admin_is_a_bad_request(owner):
    assert owner.get("/admin/auth/user/1/delete/?_to_field=").status_code == 400
