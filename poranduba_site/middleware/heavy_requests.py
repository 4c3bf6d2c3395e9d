"""Requests that need the process pool wait here, on the event loop, and so hold no thread.

A page that waits sets a cookie with a random ticket, and asks `/queue/` for its place.
"""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

from asgiref.sync import sync_to_async
from django.core.cache import cache
from django.http import HttpRequest, JsonResponse, parse_cookie
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from cards.phrases import Phrase, RefusalError
from cards.web import process_pool
from cards.web.fair_queue import FairQueue, QueueFullError
from cards.web.heavy_work import RETRY_SECONDS, Deferred, too_busy
from cards.web.limits import subscriber_at
from cards.web.waiting import WAITING, Waiting
from poranduba_site.middleware.body_buffer import (
    BODY,
    MAX_BYTES_IN_MEMORY,
    REFUSAL,
    Application,
    Message,
    Receive,
)

MAX_WAIT_SECONDS = 600
TICKET_COOKIE = "ticket"
_PASSWORD_PAGES = ("/accounts/", "/admin/login/", "/admin/password_change/", "/admin/auth/user/")
_NO_PASSWORD_PAGES = ("/accounts/logout/", "/accounts/erase/")
_DRAWN_FILES = (".pdf", "/deck.png", "/deck.jpg")
_DONE_SECONDS = 60

# By ticket: how many are ahead of that request.
_places: dict[str, Callable[[], int]] = {}


class _HungUp(Exception):
    pass


class HeavyRequests:
    """Runs a request again when the job that it was deferred for is done.

    A form with a password cannot run twice, since allauth would count two attempts. It waits
    for its turn first, and then runs on `for_passwords`, which has a thread for each child.

    Uploads, drawn files and second runs come forty at once from a classroom. They run on
    `for_bursts`, whose threads are its own, so that no tap queues behind them.
    """

    def __init__(
        self, application: Application, for_bursts: Application, for_passwords: Application
    ) -> None:
        self._application = application
        self._for_bursts = for_bursts
        self._for_passwords = for_passwords
        self._turns = _Turns(process_pool.PASSWORDS.children)

    async def __call__(self, scope: Message, receive: Receive, send: Any) -> None:
        waiting = scope[WAITING] = Waiting(can_defer=True)
        try:
            if _may_hold_a_password(scope):
                async with self._turns.taken(scope, receive):
                    await self._for_passwords(scope, receive, send)
            else:
                await self._run_until_answered(scope, receive, send)
        except _HungUp:
            return
        except RefusalError as refusal:
            await self._application({**scope, REFUSAL: refusal}, receive, send)
        if waiting.works and (ticket := _ticket_of(scope)):
            await sync_to_async(cache.set)(_done_key(ticket), True, _DONE_SECONDS)

    async def _run_until_answered(self, scope: Message, receive: Receive, send: Any) -> None:
        application = self._for_bursts if _is_bulky(scope) else self._application
        while True:
            try:
                return await application(scope, receive, send)
            except Deferred as deferred:
                work, application = deferred.work, self._for_bursts
            try:
                with _showing_place(scope, partial(work.task.job.lane.ahead_of, work.task)):
                    await _wait(work.task, receive)
            finally:
                work.leave()
            if BODY in scope:
                scope[BODY].seek(0)


class _Turns:
    """A semaphore whose waiters are served round-robin by address."""

    def __init__(self, at_once: int) -> None:
        self._free = at_once
        self._queue: FairQueue[Future[None]] = FairQueue(
            process_pool.MAX_WAITING, process_pool.MAX_WAITING_FOR_A_CLIENT
        )

    @asynccontextmanager
    async def taken(self, scope: Message, receive: Receive) -> AsyncIterator[None]:
        turn: Future[None] = Future()
        try:
            self._queue.add(subscriber_at((scope.get("client") or ("",))[0]), turn)
        except QueueFullError as full:
            raise too_busy(full.limit) from full
        self._admit()
        try:
            with _showing_place(scope, partial(self._ahead_of, turn)):
                await _wait(turn, receive)
                yield
        finally:
            self._queue.discard(turn)
            self._free += turn.done()
            self._admit()

    def _admit(self) -> None:
        while self._free and self._queue:
            self._free -= 1
            self._queue.pop().set_result(None)

    def _ahead_of(self, turn: Future[None]) -> int:
        waiting = self._queue.ahead_of(turn)
        return 0 if waiting is None else waiting + 1


async def _wait(future: Future[Any], receive: Receive) -> None:
    if future.done():
        return
    loop, woken = asyncio.get_running_loop(), asyncio.Event()

    def wake(_: object) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            loop.call_soon_threadsafe(woken.set)

    async def until_hung_up() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        woken.set()

    future.add_done_callback(wake)
    listener = loop.create_task(until_hung_up())
    try:
        async with asyncio.timeout(MAX_WAIT_SECONDS):
            await woken.wait()
    except TimeoutError:
        reason = Phrase(
            "This waited %(limit)s minutes in the queue, which is our limit. Try again later.",
            limit=MAX_WAIT_SECONDS // 60,
        )
        raise RefusalError("queue_full", reason, status=429, retry_after=RETRY_SECONDS) from None
    finally:
        listener.cancel()
    if not future.done():
        raise _HungUp


def _is_bulky(scope: Message) -> bool:
    size = int(dict(scope["headers"]).get(b"content-length", 0))
    return size > MAX_BYTES_IN_MEMORY or scope["path"].endswith(_DRAWN_FILES)


def _may_hold_a_password(scope: Message) -> bool:
    path = scope["path"]
    return (
        scope["method"] == "POST"
        and path.startswith(_PASSWORD_PAGES)
        and path not in _NO_PASSWORD_PAGES
    )


def _ticket_of(scope: Message) -> str:
    cookies = "; ".join(
        text.decode("latin-1") for name, text in scope["headers"] if name == b"cookie"
    )
    return parse_cookie(cookies).get(TICKET_COOKIE, "")


def _done_key(ticket: str) -> str:
    return f"ticket:{hashlib.sha256(ticket.encode(errors='replace')).hexdigest()}"


@contextmanager
def _showing_place(scope: Message, ahead: Callable[[], int]) -> Iterator[None]:
    if ticket := _ticket_of(scope):
        _places[ticket] = ahead
    try:
        yield
    finally:
        if _places.get(ticket) is ahead:
            del _places[ticket]


@require_safe
@never_cache
def place_in_queue(request: HttpRequest) -> JsonResponse:
    """`ahead` is null while the request is on its way, or if another worker holds it."""
    ticket = request.COOKIES.get(TICKET_COOKIE, "")
    ahead = _places.get(ticket)
    done = not ahead and bool(cache.get(_done_key(ticket)))
    return JsonResponse({"ahead": ahead() if ahead else None, "done": done})
