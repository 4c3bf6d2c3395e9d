"""The consumer, on a loop in another thread as under the real server."""

import asyncio
import threading
import time
from queue import Empty, Queue

import pytest
from channels.layers import InMemoryChannelLayer
from channels.routing import URLRouter

from cards.phrases import RefusalError
from companion.tables import consumer, notify
from companion.tables.routing import websocket_urlpatterns

PATIENCE = 30


class Socket:
    def __init__(self, loop, path):
        headers = [(b"host", b"mesa.test")]
        scope = {"type": "websocket", "path": path, "headers": headers, "client": ("10.0.0.7", 1)}
        self.heard, self.told = Queue(), asyncio.Queue()
        self.told.put_nowait({"type": "websocket.connect"})
        self.loop = loop
        serve = URLRouter(websocket_urlpatterns)(scope, self.told.get, self._hear)
        self.done = asyncio.run_coroutine_threadsafe(serve, loop)
        self.accepted = self.next()["type"] == "websocket.accept"

    async def _hear(self, message):
        self.heard.put(message)

    def next(self):
        return self.heard.get(timeout=PATIENCE)

    def close(self):
        goodbye = {"type": "websocket.disconnect", "code": 1000}
        self.loop.call_soon_threadsafe(self.told.put_nowait, goodbye)
        self.done.result(PATIENCE)


class SharedLayer:
    """Stands in for Redis: it can be shared by two switchboards, and can fail or stall."""

    def __init__(self):
        self.real, self.fault = InMemoryChannelLayer(), None

    def __getattr__(self, name):
        async def call(*arguments):
            if self.fault == "down" and name != "receive":
                raise ConnectionError
            if self.fault == "stalled":
                await asyncio.Event().wait()
            return await getattr(self.real, name)(*arguments)

        return call


@pytest.fixture
def loop():
    async def cancel_the_rest():
        rest = asyncio.all_tasks() - {asyncio.current_task()}
        for task in rest:
            task.cancel()
        await asyncio.gather(*rest, return_exceptions=True)

    running = asyncio.new_event_loop()
    thread = threading.Thread(target=running.run_forever)
    thread.start()
    yield running
    asyncio.run_coroutine_threadsafe(cancel_the_rest(), running).result(PATIENCE)
    running.call_soon_threadsafe(running.stop)
    thread.join()
    running.close()


@pytest.fixture
def connect(loop, pindua, monkeypatch):
    # The test's rows are uncommitted, so the consumer's thread could not read them itself.
    def find_table(table_id):
        if table_id != pindua.id:
            raise RefusalError("no_such_table", None)
        return rows[-1]

    def open_socket(table_id=pindua.id):
        rows.append(pindua.row)
        sockets.append(Socket(loop, f"/ws/tables/{table_id}/"))
        return sockets[-1]

    rows, sockets = [], []
    monkeypatch.setattr(consumer, "find_table", find_table)
    yield open_socket
    for socket in sockets:
        socket.close()


@pytest.fixture
def tap(pindua, django_capture_on_commit_callbacks):
    def send():
        with django_capture_on_commit_callbacks(execute=True):
            return pindua.send("score", player=0, suns=3)

    return send


@pytest.fixture
def layer(monkeypatch):
    shared = SharedLayer()
    monkeypatch.setattr(notify, "get_channel_layer", lambda: shared)
    return shared


def test_a_socket_hears_only_the_version_on_connecting_and_after_each_change(connect, tap):
    tap()
    sockets = [connect(), connect()]
    assert [socket.next()["text"] for socket in sockets] == ['{"version": 1}'] * 2
    tap()
    assert [socket.next()["text"] for socket in sockets] == ['{"version": 2}'] * 2
    for socket in sockets:
        socket.close()
    assert notify._hub.listeners == {}


def test_unknown_tables_are_turned_away(connect):
    assert not connect("a" * 16).accepted
    assert not connect("nonsense").accepted
    assert notify._hub.listeners == {}


def test_idle_sockets_hold_no_threads(connect):
    connect()
    before = threading.active_count()
    assert all(connect().accepted for _ in range(30))
    assert threading.active_count() <= before


def test_a_change_in_another_process_is_heard_once(layer, loop, connect, tap, pindua):
    async def another_process():
        return notify.SocketHub(layer)

    socket = connect()
    socket.next()
    tap()
    asyncio.run_coroutine_threadsafe(another_process(), loop).result().publish(pindua.id, 2)
    assert [socket.next()["text"], socket.next()["text"]] == ['{"version": 1}', '{"version": 2}']
    with pytest.raises(Empty):
        socket.heard.get(timeout=0.1)


@pytest.mark.parametrize("fault", ["down", "stalled"])
def test_a_broken_layer_costs_no_write_and_sends_phones_to_polling(
    layer, connect, tap, fault, monkeypatch
):
    socket = connect()
    socket.next()
    monkeypatch.setattr(notify, "LAYER_TIMEOUT", 0.05)
    layer.fault = fault
    assert tap()["scores"] == [1, 0]
    while (message := socket.next())["type"] == "websocket.send":
        assert message["text"] == '{"version": 1}'
    assert message["code"] == consumer.TRY_AGAIN_LATER
    assert not connect().accepted


def test_a_layer_that_falls_silent_is_noticed_and_so_is_its_return(layer, connect, monkeypatch):
    monkeypatch.setattr(notify, "ECHO_INTERVAL", 0.02)
    socket = connect()
    socket.next()
    layer.fault = "down"
    assert socket.next()["code"] == consumer.TRY_AGAIN_LATER
    layer.fault = None
    deadline = time.monotonic() + PATIENCE
    while not connect().accepted:
        assert time.monotonic() < deadline
        time.sleep(0.02)
