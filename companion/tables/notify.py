"""Tells the sockets of a table its new version, and nothing else.

Sockets in this process hear directly. Other processes hear through the channel layer, on one
channel a process, so an idle socket costs the layer nothing. A writer never waits for either.
"""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Protocol

from channels.layers import InMemoryChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

LAYER_TIMEOUT = 3.0
ECHO_INTERVAL = 3.0


class Listener(Protocol):
    async def announce(self, version: int) -> None: ...

    async def hang_up(self) -> None:
        """Close, so that the phone polls until it can connect again."""


class SocketHub:
    """The sockets of one event loop. Only `publish` may be called from another thread."""

    def __init__(self, layer: Any | None) -> None:
        self.loop = asyncio.get_running_loop()
        self.layer = layer
        self.listeners: dict[str, set[Listener]] = {}
        self._channel: str | None = None
        self._layer_works = True
        self._echoed = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    async def add(self, table_id: str, listener: Listener) -> bool:
        """Returns whether the listener can count on hearing every change."""
        self.listeners.setdefault(table_id, set()).add(listener)
        if self.layer is None:
            return True
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                if self._channel is None:
                    self._open_channel(self.layer, await self.layer.new_channel())
                await self.layer.group_add(_group(table_id), self._channel)
        except Exception:  # Each kind of layer fails in its own way.
            return False
        return self._layer_works

    def _open_channel(self, layer: Any, channel: str) -> None:
        if self._channel is None:  # Two sockets may have asked at once.
            self._channel = channel
            self._start(self._relay_messages(layer))
            self._start(self._listen_for_echoes(layer))

    async def remove(self, table_id: str, listener: Listener) -> None:
        listeners = self.listeners.get(table_id, set())
        listeners.discard(listener)
        if listeners:
            return
        self.listeners.pop(table_id, None)
        if self.layer is None or self._channel is None:
            return
        with suppress(Exception):  # A membership left behind expires by itself.
            async with asyncio.timeout(LAYER_TIMEOUT):
                await self.layer.group_discard(_group(table_id), self._channel)
                if table_id in self.listeners:  # Someone came while we were leaving.
                    await self.layer.group_add(_group(table_id), self._channel)

    def publish(self, table_id: str, version: int) -> None:
        if self.layer is None and table_id not in self.listeners:
            return
        with suppress(RuntimeError):  # The loop has closed: the server is stopping.
            self.loop.call_soon_threadsafe(lambda: self._start(self._broadcast(table_id, version)))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = self.loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _broadcast(self, table_id: str, version: int) -> None:
        self._start(self._announce(table_id, version))
        if self.layer is None:
            return
        message = {"type": "table.changed", "table": table_id, "version": version}
        try:
            async with asyncio.timeout(LAYER_TIMEOUT):
                await self.layer.group_send(_group(table_id), message)
        except Exception as error:
            await self._fall_back_to_polling(error)

    async def _announce(self, table_id: str, version: int) -> None:
        for listener in list(self.listeners.get(table_id, ())):
            with suppress(OSError, RuntimeError):  # It closed an instant ago.
                await listener.announce(version)

    async def _relay_messages(self, layer: Any) -> None:
        while True:
            try:
                message = await layer.receive(self._channel)
            except Exception:  # The missing echo reports it.
                await asyncio.sleep(ECHO_INTERVAL / 2)
                continue
            if message["type"] == "echo":
                self._echoed.set()
            else:
                self._start(self._announce(message["table"], message["version"]))

    async def _listen_for_echoes(self, layer: Any) -> None:
        """A layer that has lost Redis only falls silent, so we keep writing to ourselves."""
        while True:
            await asyncio.sleep(ECHO_INTERVAL)
            self._echoed.clear()
            try:
                async with asyncio.timeout(LAYER_TIMEOUT):
                    await layer.send(self._channel, {"type": "echo"})
                    await self._echoed.wait()
            except Exception as error:
                self._layer_works = False
                await self._fall_back_to_polling(error)
            else:
                self._layer_works = True

    async def _fall_back_to_polling(self, error: Exception) -> None:
        deaf = [listener for listeners in self.listeners.values() for listener in listeners]
        self.listeners = {}
        if deaf:
            logger.warning("The channel layer failed (%s): phones will poll.", type(error).__name__)
        for listener in deaf:
            with suppress(OSError, RuntimeError):
                await listener.hang_up()


def _group(table_id: str) -> str:
    return f"table.{table_id}"


_hub: SocketHub | None = None


async def attach_loop() -> SocketHub:
    """Make the running loop the one that serves sockets."""
    global _hub
    if _hub is None or _hub.loop is not asyncio.get_running_loop():
        layer = get_channel_layer()
        # The in-memory layer reaches no other process, and walks every group at each message.
        _hub = SocketHub(None if isinstance(layer, InMemoryChannelLayer) else layer)
    return _hub


def publish(table_id: str, version: int) -> None:
    """Returns at once and never fails. Without a loop, as under `runserver`, phones poll."""
    if _hub is not None:
        _hub.publish(table_id, version)
