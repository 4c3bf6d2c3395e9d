"""Each rate limit from both sides: a busy classroom stays under it, and a flood gets a 429."""

import time

import pytest
from allauth.core import ratelimit
from django.core.cache import cache
from django.test import Client

from cards.web.limits import Limit
from tests.security.calls import Call
from tests.security.stage import CSRF_TOKEN, PASSWORD
from tests.security.stated_limits import STATED, value_of

PUPILS = 40
SCHOOL = "127.0.0.1"
# By limit: what one busy pupil does within its period, and a call that it counts.
USES = {
    "data-download": (2, "GET /accounts/data.json"),
    "recovery": (2, "POST /accounts/recover/ username=ana&code=abcd&password=<password>"),
    "moving-link": (4, "POST /move/"),
    "scan-photo": (12, "POST /scan/ image=@photo"),
    "scan-frame": (240, "POST /api/v1/scan/ image=@photo&frame=true"),
    "pdf": (3, "GET /print/labels.pdf?q=name:boitata"),
    "own-cards": (120, 'PUT /api/v1/my-cards/boitata/ {"icons":[]}'),
    "own-cards-link": (4, "GET /my-cards/from/<cards_link>/"),
    "new-deck": (12, "POST /decks/new/ name=Roda"),
    "deck-import": (12, "POST /decks/import/ text=boitata"),
    "deck-repair": (6, "GET /decks/<shared>/repair/"),
    "deck-picture": (2, "GET /decks/<deleted>/export/deck.jpg"),
    "deck-preview": (10, "GET /decks/<shared>/preview.jpg"),
    "notes-preview": (25, 'POST /decks/notes-preview/ {"notes":"oi"}'),
    "collection": (10, "POST /decks/collection/ boxes=1&version=0"),
    "deck-like": (15, "POST /decks/<published>/like/ liked=yes"),
    "deck-report": (2, "POST /decks/<published>/report/ reason=spam"),
    "trials": (10, 'POST /api/v1/decks/<shared>/trial/ {"against":"starter"}'),
    "swap-searches": (2, "POST /decks/<shared>/coach/ swap=1"),
    "new-tables": (20, "POST /track/pindua/"),
    "undos": (5, 'POST /tables/<tracker>/taps/ {"taps":[{"event_id":"u","type":"undo"}]}'),
    "join-codes": (5, "POST /join/ code=<watching_code>"),
    "join-links": (10, "GET /tables/<tracker>/join/<tracker_key>/"),
    "hints": (15, "GET /api/v1/tables/<played>/hint/"),
    "replay-steps": (60, "GET /tables/<finished>/replay/step/"),
    "replay-files": (3, "POST /play/replay/ file=@replay"),
}
LIMITS = {each.name: each for each in map(value_of, STATED) if isinstance(each, Limit)}


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)


def spend(limit, times):
    for _ in range(times):
        limit.check_address(SCHOOL)


def test_every_limit_has_a_case():
    assert set(LIMITS) == {*USES, "sockets"}  # That one is in test_socket_checks.py.


def test_a_classroom_never_meets_a_limit_and_a_flood_is_told_to_wait(stage):
    stage.browsers["holder"].post(
        stage.fill("/decks/<deleted>/undelete/"), {"csrfmiddlewaretoken": CSRF_TOKEN}
    )
    for name, (each, written) in USES.items():
        method, address, *body = written.split()
        call, limit = Call(method, address, {}, *body), LIMITS[name]
        cache.clear()
        spend(limit, PUPILS * each - 1)
        assert stage.send(call, "holder").status_code < 400, name

        spend(limit, limit.times - PUPILS * each)
        refused = stage.send(call, "holder", **{"Accept-Language": "pt-BR"})
        assert (refused.status_code, refused.writes) == (429, []), name
        assert "Tente de novo em" in refused.text, name
        assert 0 < int(refused["Retry-After"]) <= limit.seconds, name


def sign(page, **fields):
    # The header is the client's own word, which must not pass for another address.
    headers = {"Accept-Language": "pt-BR", "X-Forwarded-For": f"10.0.0.{len(str(fields))}"}
    return Client().post(f"/accounts/{page}/", fields, headers=headers)


@pytest.fixture
def count(rf, db):
    """Counts attempts as allauth's views do, without their cost."""

    def attempts(action, times):
        keys = (f"pupil{number}" for number in range(times))
        return [ratelimit.consume(rf.post("/"), action=action, key=key) for key in keys]

    return attempts


def assert_told_to_wait(response):
    assert response.status_code == 429
    assert int(response["Retry-After"]) >= 60
    assert "minuto" in response.text


def test_a_classroom_can_sign_up_at_its_third_try(count):
    assert all(count("signup", 3 * PUPILS - 1))
    form = {"password1": PASSWORD, "password2": PASSWORD}
    assert sign("signup", username="ana", **form).status_code == 302
    assert_told_to_wait(sign("signup", username="beatriz", **form))


def test_a_classroom_can_sign_in_at_its_sixth_try(count, django_user_model):
    django_user_model.objects.create_user("ana", password=PASSWORD)
    assert all(count("login", 6 * PUPILS - 1))
    assert sign("login", login="ana", password=PASSWORD).status_code == 302
    assert_told_to_wait(sign("login", login="ana", password=PASSWORD))


def test_a_classroom_can_mistype_three_passwords_each(count):
    assert all(count("login_failed", 3 * PUPILS - 1))
    assert sign("login", login="ana", password="wrong").status_code == 200
    assert_told_to_wait(sign("login", login="beatriz", password="wrong"))


def test_guessing_one_password_stops_after_ten_tries_and_locks_out_nobody_else(django_user_model):
    django_user_model.objects.create_user("bia", password=PASSWORD)
    for guess in range(10):
        assert sign("login", login="ana", password="x" * (guess + 1)).status_code == 200
    assert_told_to_wait(sign("login", login="ana", password="one more"))
    assert sign("login", login="bia", password=PASSWORD).status_code == 302
