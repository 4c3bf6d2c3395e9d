"""Kills the server outright while clients write, then looks for every write that it acknowledged.

Half of the clients tap on trackers, two to a table; the others each change a deck. A client that
gets no answer sends the same write again, as a phone does.
"""

import http.client
import json
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any

from tests.support.server import START_SECONDS, Server

CLIENTS = 20
POINTS_A_TAP = 1
TAPPERS_A_TABLE = 2
# A deck's history keeps this many changes. Its version vouches for the earlier ones.
HISTORY_KEPT = 200
MOST_SECONDS_BETWEEN_KILLS = 0.5
READ_STORED = """
import json
from companion.tables.models import Event
from decks.models import HistoryEntry
print(json.dumps([
    *Event.objects.values_list("table", "event_id"),
    *HistoryEntry.objects.filter(version__gt=1).values_list("deck", "name"),
]))
"""


class Client:
    def __init__(self, server: Server, path: str, key: str) -> None:
        self.server, self.path, self.key = server, path, key
        self.target = path.split("/")[1]
        self.acknowledged: list[str] = []
        self.unanswered = 0

    def write(self, name: str) -> None:
        raise NotImplementedError

    def adds_up(self, writes: int) -> bool:
        """Whether the API shows the state that this many writes to the target should leave."""
        raise NotImplementedError

    @property
    def on_record(self) -> list[str]:
        return self.acknowledged

    def call(self, method: str, suffix: str = "", body: object = None) -> tuple[int, Any]:
        deadline = time.monotonic() + START_SECONDS
        while time.monotonic() < deadline:
            try:
                status, answer = call(self.server, method, self.path + suffix, body, self.key)
                if status != 503:
                    return status, answer
            except ConnectionRefusedError:
                pass
            except (OSError, http.client.HTTPException):
                self.unanswered += 1
            time.sleep(0.2)
        raise TimeoutError("The server did not come back.")

    def keep_writing(self, prefix: str, done: threading.Event) -> None:
        while not done.is_set():
            name = f"{prefix}-{len(self.acknowledged)}"
            self.write(name)
            self.acknowledged.append(name)


class Tapper(Client):
    def write(self, name: str) -> None:
        tap = {"event_id": name, "type": "score", "player": 0, "suns": 3}
        status, answer = self.call("POST", "events/", tap)
        if status != 200:
            raise RuntimeError(f"A tap was answered {status}: {answer}")

    def adds_up(self, writes: int) -> bool:
        _, table = self.call("GET")
        return (table["version"], table["state"]["scores"][0]) == (writes, writes * POINTS_A_TAP)


class Builder(Client):
    def write(self, name: str) -> None:
        version = len(self.acknowledged) + 1
        change = {"version": version, "name": name, "cards": {"boitata": version % 2 + 1}}
        status, answer = self.call("PATCH", body=change)
        # A stale version must mean that the first sending arrived and its answer was lost.
        if status != 200 and not (status == 409 and self.call("GET")[1]["name"] == name):
            raise RuntimeError(f"A change was answered {status}: {answer}")

    def adds_up(self, writes: int) -> bool:
        _, deck = self.call("GET")
        return (deck["version"], [deck["name"]]) == (writes + 1, self.acknowledged[-1:])

    @property
    def on_record(self) -> list[str]:
        return self.acknowledged[-HISTORY_KEPT:]


def call(
    server: Server, method: str, path: str, body: object = None, key: str = ""
) -> tuple[int, Any]:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {key}"}
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        sent = None if body is None else json.dumps(body)
        connection.request(method, f"/api/v1/{path}", sent, headers)
        response = connection.getresponse()
        text = response.read()
    if not text:  # Killed between the headers and the body.
        raise http.client.IncompleteRead(text)
    return response.status, json.loads(text)


def seat_clients(server: Server) -> list[Client]:
    clients: list[Client] = []
    while len(clients) < CLIENTS:
        tracker = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
        _, table = call(server, "POST", "tables/", tracker)
        for _ in range(TAPPERS_A_TABLE):
            _, deck = call(server, "POST", "decks/", {"name": "New", "cards": {}})
            clients.append(Tapper(server, f"tables/{table['id']}/", table["key"]))
            clients.append(Builder(server, f"decks/{deck['id']}/", deck["key"]))
    return clients


def soak(server: Server, kills: int, seed: int = 1) -> list[str]:
    """Returns the faults found."""
    chance = random.Random(seed)
    clients = seat_clients(server)
    done, killed = threading.Event(), 0
    with ThreadPoolExecutor(CLIENTS) as pool:
        work = [pool.submit(c.keep_writing, f"c{n}", done) for n, c in enumerate(clients)]
        try:
            while killed < kills:
                if not _each_writes_again(clients, work):
                    break
                time.sleep(chance.uniform(0, MOST_SECONDS_BETWEEN_KILLS))
                server.kill()
                killed += 1
                server.start()
        finally:
            done.set()
    faults = [repr(each.exception()) for each in work if each.exception()]
    faults += re.findall(r"^Traceback.*?^\w.*?$", server.log, re.DOTALL | re.MULTILINE)
    faults += audit(clients, json.loads(server.run("shell", "-v", "0", "-c", READ_STORED)))
    cut_off = sum(client.unanswered for client in clients)
    if killed and not cut_off:
        faults.append("No kill met a write in flight.")
    print(
        f"{killed} kills, {_acknowledged(clients)} writes acknowledged, {cut_off} cut off and "
        f"sent again, {len(faults)} faults",
        flush=True,
    )
    return faults


def audit(clients: Sequence[Client], stored: Sequence[tuple[str, str]]) -> list[str]:
    promised = Counter((c.target, name) for c in clients for name in c.on_record)
    found = Counter((target, name) for target, name in stored)
    writes = Counter(client.target for client in clients for _ in client.acknowledged)
    return [
        *(f"Lost: {write}" for write in promised - found),
        *(f"Doubled or never sent: {write}" for write in found - promised),
        *(
            f"The state of {client.path} is not the sum of its writes."
            for client in clients
            if not client.adds_up(writes[client.target])
        ),
    ]


def _each_writes_again(clients: Sequence[Client], work: Sequence[Future[None]]) -> bool:
    before = [len(client.acknowledged) for client in clients]
    for client, count, writing in zip(clients, before, work, strict=True):
        while len(client.acknowledged) == count:
            if writing.done():
                return False
            time.sleep(0.02)
    return True


def _acknowledged(clients: Sequence[Client]) -> int:
    return sum(len(client.acknowledged) for client in clients)
