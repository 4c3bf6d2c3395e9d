"""The socket of a table. It says `{"version": n}` and nothing else, so it can leak nothing."""

from contextlib import suppress

from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError

from cards.phrases import RefusalError
from companion.tables import notify
from companion.tables.access import find_table

# Phones have nothing to say here; this leaves room for a client that sends keep-alives.
MAX_MESSAGES_HEARD = 1000
POLICY_VIOLATION = 1008
TRY_AGAIN_LATER = 1013


class TableConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    # The hub holds one channel for all of a process's sockets.
    channel_layer_alias = None

    hub: notify.SocketHub | None = None
    is_open = False
    newest = -1
    messages_heard = 0

    async def connect(self) -> None:
        self.table_id: str = self.scope["url_route"]["kwargs"]["table_id"]
        with suppress(RefusalError, DatabaseError):
            if await self._subscribe():
                await self.accept()
                self.is_open = True
                await self._send_newest()
                return
        await self._unsubscribe()
        await self.close()

    async def _subscribe(self) -> bool:
        # Listen first and read the version second, so that no change can fall between.
        self.hub = await notify.attach_loop()
        if not await self.hub.add(self.table_id, self):
            return False
        table = await database_sync_to_async(find_table)(self.table_id)
        self.newest = max(self.newest, table.version)
        return self in self.hub.listeners.get(self.table_id, ())

    async def _unsubscribe(self) -> None:
        self.is_open = False
        if hub := self.hub:
            self.hub = None
            await hub.remove(self.table_id, self)

    async def _send_newest(self) -> None:
        await self.send(f'{{"version": {self.newest}}}')

    async def announce(self, version: int) -> None:
        if version > self.newest:
            self.newest = version
            if self.is_open:
                await self._send_newest()

    async def hang_up(self, code: int = TRY_AGAIN_LATER) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(code)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.messages_heard += 1
        if self.messages_heard > MAX_MESSAGES_HEARD:
            await self.hang_up(POLICY_VIOLATION)

    async def disconnect(self, code: int) -> None:
        await self._unsubscribe()


class NoSuchSocket(AsyncWebsocketConsumer):  # type: ignore[misc]
    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()
