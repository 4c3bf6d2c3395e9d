"""Sizes, as Django and the event loop see them. tests/browser/test_wire.py has a real server."""

import asyncio

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import resolve

from poranduba_site.middleware import body_buffer
from poranduba_site.middleware.body_buffer import BODY, REFUSAL, BodyBuffer
from poranduba_site.middleware.sizes import MEGABYTE, PHOTO_ROUTES
from tests.security.own_loop import run

PORTUGUESE = {"Accept-Language": "pt-BR"}
PHOTO_PATHS = [
    "/scan/",
    "/api/v1/scan/",
    "/api/v1/decks/read/",
    "/decks/import/",
    "/decks/abc/import/",
    "/owner/cards/boitata/photo/",
]


def claiming(client, path, size):
    """Reading this body would fail, since it is shorter than it says."""
    return client.generic("POST", path, "a", "text/plain", CONTENT_LENGTH=size, headers=PORTUGUESE)


def test_photo_routes_take_26_megabytes_and_all_others_3(client):
    assert {resolve(path).view_name for path in PHOTO_PATHS} == PHOTO_ROUTES
    others = ["/decks/new/", "/api/v1/decks/", "/accounts/login/", "/admin/", "/nowhere/"]
    for paths, limit in ((PHOTO_PATHS, 26), (others, 3)):
        for path in paths:
            assert claiming(client, path, limit * MEGABYTE).status_code != 413, path
            refused = claiming(client, path, limit * MEGABYTE + 1)
            assert refused.status_code == 413, path
            assert f" de {limit} MB." in refused.text


@pytest.mark.parametrize("path", ["/scan/", "/api/v1/scan/"])
@pytest.mark.parametrize("excess", ["text", "fields", "files"])
def test_what_django_finds_too_large_is_a_413(client, path, excess):
    form = {
        "text": {"text": "a" * 3 * MEGABYTE},
        "fields": {"text": ["a"] * 2501},
        "files": {"image": [SimpleUploadedFile("a", b"a") for _ in range(101)]},
    }[excess]
    response = client.post(path, form, format="multipart", headers=PORTUGUESE)
    assert response.status_code == 413
    assert "no máximo" in response.text


def test_a_query_of_too_many_fields_is_a_413(client):
    assert client.get("/api/v1/cards/?" + "a&" * 2501).json()["code"] == "too_large"


def test_a_wsgi_server_refuses_chunks_rather_than_read_them_as_nothing(client):
    response = client.generic("POST", "/api/v1/decks/", headers={"Transfer-Encoding": "chunked"})
    assert (response.status_code, response.json()["code"]) == (411, "length_required")


def piece(body, more=True):
    return {"type": "http.request", "body": body, "more_body": more}


def deliver(*uploads):
    """What the application gets of each upload in turn: its body, a refusal's status, or None."""

    async def application(scope, receive, send):
        body = scope[BODY].read()
        assert scope["headers"] == [
            (b"content-length", b"%d" % (0 if scope[REFUSAL] else len(body)))
        ]
        got[-1] = scope[REFUSAL].status if scope[REFUSAL] else body

    async def send_all():
        for messages in uploads:
            waiting = asyncio.Queue()
            for message in messages:
                waiting.put_nowait(message)
            got.append(None)
            headers = [(b"transfer-encoding", b"chunked")]
            await gatherer({"path": "/", "headers": headers}, waiting.get, None)

    got, gatherer = [], BodyBuffer(application)
    run(send_all())
    return got


def test_chunks_arrive_as_one_body_of_known_length():
    large = bytes(range(256)) * 1000
    assert deliver([piece(b"a"), piece(large), piece(b"z", False)], [piece(b"", False)]) == [
        b"a" + large + b"z",
        b"",
    ]


def test_chunks_are_refused_as_soon_as_they_pass_the_limit():
    assert deliver([piece(bytes(MEGABYTE))] * 4) == [413]


def test_half_a_body_never_reaches_a_view():
    assert deliver([piece(b"name=Ro"), {"type": "http.disconnect"}]) == [None]


def test_a_stalled_upload_is_given_up(monkeypatch):
    monkeypatch.setattr(body_buffer, "TIMEOUT_SECONDS", 0)
    assert deliver([piece(b"a")]) == [408]


def test_uploads_share_a_bounded_room_and_give_it_back(monkeypatch):
    monkeypatch.setattr(body_buffer, "MAX_BYTES_ON_DISK", MEGABYTE)
    fits = bytes(MEGABYTE)
    uploads = [[piece(fits, False)], [piece(fits), piece(b"a", False)], [piece(fits, False)]]
    assert deliver(*uploads) == [fits, 429, fits]
