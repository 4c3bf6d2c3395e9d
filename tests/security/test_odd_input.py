"""Puts odd text in each part of each call's path, and in each field that its view reads.

The suite tries a seeded sample; `benchmarks.soak_routes` puts every value in every place.
"""

import os
from contextlib import contextmanager
from itertools import product
from random import Random
from unittest.mock import patch
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from django.http import QueryDict
from django.urls import resolve

from tests.security.calls import CALLS, Call

# Those most likely to do harm come first.
ODD_TEXTS = [
    *("a\0b", "9" * 30, "²٣", "", "9" * 5000, "-1", "2147483648", "1e999", "NaN", "//[", "[[]]"),
    *("a\r\nSet-Cookie: b", "%(x)s {0} %", "<b>\"'&\\", "\u202e\ufeff\U0001f525İß", "\ufdfa" * 40),
]
ODD_JSON = [[[]], 2**63, None, {"": {}}, True, -1, 2**31, 10**400, 1.5, [], {}, "\ud800"]
IN_EVERY_PLACE = int(os.environ.get("ODD_VALUES", 0))
CALLS_IN_THE_SAMPLE = [
    call for call in CALLS if not call.address.startswith("/admin/") or "/deck/" in call.address
]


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


def with_each_part_replaced(whole, odd):
    parts = whole.items() if isinstance(whole, dict) else enumerate(whole)
    for key, part in parts:
        deeper = with_each_part_replaced(part, odd) if isinstance(part, dict | list) else ()
        for replacement in (odd, *deeper):
            spoilt = whole.copy()
            spoilt[key] = replacement
            yield spoilt


def variations(stage, call, texts, values):
    """The call's address or content, with one part spoilt."""
    path, _, query = stage.fill(call.address).partition("?")
    content = stage.content_of(call)
    for part, text in product(map(str, resolve(path).kwargs.values()), texts):
        yield {"address": f"{path.replace(part, quote(text, safe=''), 1)}?{query}"}
    if isinstance(content, dict):
        for odd in (*texts, *values):
            yield from ({"content": each} for each in with_each_part_replaced(content, odd))
        return
    with noting_fields() as read:
        stage.send(call, call.insider)
    # The collection has a field for each card, all read alike.
    names = [name for name in {**read, **dict(content)} if not name.startswith(("card-", "csrf"))]
    for name, text in product(names, texts):
        if call.method == "GET":
            yield {"address": f"{path}?{urlencode({**dict(parse_qsl(query)), name: text})}"}
        else:
            yield {"content": [*content, (name, text)]}


def attempts(stage):
    if IN_EVERY_PLACE:
        texts, values = ODD_TEXTS[:IN_EVERY_PLACE], ODD_JSON[:IN_EVERY_PLACE]
        for call in CALLS:
            yield from product([call], variations(stage, call, texts, values))
    else:
        for call in CALLS_IN_THE_SAMPLE:
            every = list(variations(stage, call, ODD_TEXTS[:4], ODD_JSON[:2]))
            yield from product([call], Random(str(call)).sample(every, min(len(every), 2)))


def test_odd_text_in_a_path_a_query_or_a_field_never_breaks_the_site(stage, caplog):
    caplog.set_level("CRITICAL", "django.security")  # Each 400 would print a traceback.
    for browser in stage.browsers.values():
        browser.raise_request_exception = False
    faults, made = {}, 0
    for call, variation in attempts(stage):
        response = stage.send(call, call.insider, **variation)
        made += 1
        if response.status_code >= 500:
            faults[f"{call}: {response.exc_info[1]!r:.200}"] = ascii(variation)[:200]
    print(f"{made:,} odd requests, {len(faults)} faults")
    assert not faults, "\n".join(f"{fault}\n    {sent}" for fault, sent in faults.items())
    assert made > len(CALLS_IN_THE_SAMPLE)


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
    for send in (owner.get, owner.post):
        assert send("/admin/auth/user/1/delete/", {"_to_field": ""}).status_code == 400


def test_a_malformed_address_to_return_to_is_a_bad_request(client):
    for send in (client.get, client.post):
        assert send("/accounts/login/", {"next": "//["}).status_code == 400


def test_the_admin_refuses_an_id_too_large_for_the_database(owner, django_user_model):
    page = f"/admin/auth/user/{django_user_model.objects.get().pk}/change/"
    answer = owner.post(page, {"user_permissions": "9" * 30})
    # PostgreSQL finds no such row, so there the form itself says what is wrong.
    assert answer.status_code == 400 or "user_permissions" in answer.context["adminform"].errors
