"""The server's own stack, with one request thread, around a view that needs the pool."""

import asyncio
import io
import json
import threading
from dataclasses import replace

import pytest
from a2wsgi import WSGIMiddleware
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponse
from django.urls import path

from cards.phrases import RefusalError
from cards.web import heavy_work, process_pool
from cards.web.heavy_work import result_of
from cards.web.limits import Limit
from cards.web.process_pool import Job, Lane
from poranduba_site.accounts.hashers import PooledPBKDF2Hasher
from poranduba_site.middleware import heavy_requests
from poranduba_site.middleware.body_buffer import BodyBuffer, reading_buffered_bodies
from poranduba_site.middleware.heavy_requests import HeavyRequests
from tests.security.own_loop import run
from tests.support import pool_jobs

LANE = Lane("test", children=1)
ECHO = Job(pool_jobs.read_when_told, LANE, seconds=5)
ONLY_TWICE = Limit("test", times=2, seconds=3600 * 24 * 365)
state = {}


def echo(request):
    if "limited" in request.GET:
        ONLY_TWICE.check(request)
    return HttpResponse(result_of(request, ECHO, io.BytesIO(request.body), state["go"]))


def sign_up(request):
    state["signed_up"].append(request.body)
    state["hashed"].wait(120)
    return HttpResponse("welcome")


urlpatterns = [
    path("api/echo/", echo),
    path("api/tap/", lambda request: HttpResponse("tapped")),
    path("accounts/signup/", sign_up),
    path("api/upload/", sign_up),
    path("queue/", heavy_requests.place_in_queue),
]


@pytest.fixture
def site(settings, tmp_path, monkeypatch, django_db_blocker):
    settings.ROOT_URLCONF = __name__
    settings.MIDDLEWARE = [
        name for name in settings.MIDDLEWARE if "RequestChecks" in name or "Refusal" in name
    ]
    monkeypatch.setattr(process_pool.PASSWORDS, "children", 1)
    state.update(go=tmp_path / "go", signed_up=[], hashed=threading.Event())
    wsgi = reading_buffered_bodies(WSGIHandler())
    with django_db_blocker.unblock():
        yield BodyBuffer(HeavyRequests(*(WSGIMiddleware(wsgi, 1) for _ in range(3))))
    state["go"].touch(), state["hashed"].set()


class Call:
    def __init__(self, site, url, body=b"", ticket="", address="192.0.2.1"):
        path, _, query = url.partition("?")
        headers = [(b"cookie", f"ticket={ticket}".encode()), (b"content-length", b"%d" % len(body))]
        scope = {"type": "http", "method": "POST" if body else "GET", "http_version": "1.1"}
        scope |= {"path": path, "query_string": query.encode(), "headers": headers}
        self.incoming, self.sent = asyncio.Queue(), []
        self.incoming.put_nowait({"type": "http.request", "body": body})
        scope["client"] = (address, 1)
        self.task = asyncio.create_task(site(scope, self.incoming.get, self.send))

    async def send(self, message):
        self.sent.append(message)

    async def answer(self):
        await asyncio.wait_for(self.task, 120)
        return self.sent[0]["status"], b"".join(each["body"] for each in self.sent[1:])

    async def hang_up(self):
        self.incoming.put_nowait({"type": "http.disconnect"})
        await self.task


async def place_of(site, ticket):
    return json.loads((await Call(site, "/queue/", ticket=ticket).answer())[1])


async def queued(site, url, body, ahead, **options):
    call = Call(site, url, body, ticket=(ticket := f"{id(body)}-{ahead}"), **options)
    call.ticket = ticket
    async with asyncio.timeout(120):
        while (await place_of(site, ticket))["ahead"] != ahead:
            await asyncio.sleep(0.01)
    return call


def jobs_run():
    return len(state["go"].with_suffix(".calls").read_text())


def test_waiting_requests_hold_no_thread_know_their_place_and_are_all_answered(site):
    async def classroom():
        bodies = [b"a" * 100_000, b"b", b"c"]
        calls = [await queued(site, "/api/echo/", body, at) for at, body in enumerate(bodies)]
        calls.append(await queued(site, "/api/echo/", b"d", 2, address="192.0.2.2"))
        assert await Call(site, "/api/tap/").answer() == (200, b"tapped")
        state["go"].touch()
        assert [await call.answer() for call in calls] == [(200, b) for b in [*bodies, b"d"]]
        assert await place_of(site, calls[0].ticket) == {"ahead": None, "done": True}

    run(classroom())


def test_equal_jobs_are_done_once_and_a_second_run_is_not_counted_against_a_rate(site):
    async def classroom():
        first = await queued(site, "/api/echo/?limited", b"same", 0)
        second = Call(site, "/api/echo/?limited", b"same")
        state["go"].touch()
        assert await first.answer() == await second.answer() == (200, b"same")
        assert await Call(site, "/api/echo/", b"same").answer() == (200, b"same")
        assert (await Call(site, "/api/echo/?limited", b"same").answer())[0] == 429

    run(classroom())
    assert jobs_run() == 1


def test_a_visitor_who_hangs_up_leaves_the_queue(site):
    async def classroom():
        first, gone, last = [await queued(site, "/api/echo/", b"%d" % at, at) for at in range(3)]
        await gone.hang_up()
        assert (await place_of(site, last.ticket))["ahead"] == 1
        state["go"].touch()
        await first.answer(), await last.answer()

    run(classroom())
    assert jobs_run() == 2


def test_a_full_queue_and_a_long_wait_are_refused_by_name(site, monkeypatch):
    async def classroom():
        await queued(site, "/api/echo/", b"first", 0)
        monkeypatch.setattr(heavy_requests, "MAX_WAIT_SECONDS", 0)
        status, body = await Call(site, "/api/echo/", b"late").answer()
        assert (status, json.loads(body)["code"]) == (429, "queue_full")
        monkeypatch.setattr(LANE._queue, "_max_for_a_client", 0)
        status, body = await Call(site, "/api/echo/?x", b"one too many").answer()
        assert (status, b" 0 " in body) == (429, True)

    run(classroom())


def test_forms_with_a_password_take_turns_by_address_and_run_once(site):
    async def classroom():
        calls = [await queued(site, "/accounts/signup/", b"%d" % at, at) for at in range(4)]
        calls.append(await queued(site, "/accounts/signup/", b"x", 2, address="192.0.2.2"))
        await calls.pop(2).hang_up()
        assert await Call(site, "/api/tap/").answer() == (200, b"tapped")
        state["hashed"].set()
        assert {await call.answer() for call in calls} == {(200, b"welcome")}

    run(classroom())
    assert state["signed_up"] == [b"0", b"1", b"x", b"3"]


def test_no_tap_queues_behind_large_uploads(site):
    async def classroom():
        uploads = [Call(site, "/api/upload/", b"a" * 100_000) for _ in range(3)]
        while not state["signed_up"]:
            await asyncio.sleep(0.01)
        assert await Call(site, "/api/tap/").answer() == (200, b"tapped")
        assert not any(upload.task.done() for upload in uploads)
        state["hashed"].set()
        assert {await upload.answer() for upload in uploads} == {(200, b"welcome")}

    run(classroom())


def test_the_pool_hashes_a_password_as_django_does():
    asked = ("sênha do Saci", "a-salt-of-22-characters", 10)
    assert PooledPBKDF2Hasher().encode(*asked) == PBKDF2PasswordHasher().encode(*asked)


@pytest.mark.parametrize(
    ("job", "arguments", "named"),
    [
        (Job(pool_jobs.spin, LANE, seconds=0.05), (), "0.05 seconds"),
        (Job(pool_jobs.hold, LANE, seconds=5, megabytes=20), (40,), "20 MB"),
    ],
)
def test_a_job_past_its_cap_is_refused_by_name_and_not_run_again(job, arguments, named):
    for attempt in (job, replace(job, lane=None)):
        with pytest.raises(RefusalError, match=named):
            result_of(HttpRequest(), attempt, *arguments)


def test_kept_results_are_bounded(monkeypatch, tmp_path):
    monkeypatch.setattr(heavy_work, "MAX_KEPT_BYTES", 250_000)
    state["go"] = tmp_path / "go"
    state["go"].touch()
    for letter in b"abcca":
        result_of(HttpRequest(), ECHO, io.BytesIO(bytes([letter]) * 100_000), state["go"])
    assert jobs_run() == 4
