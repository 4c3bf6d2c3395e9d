"""One process with 2,000 idle sockets: its memory, and the delay from a tap to another phone.

The delay runs from sending the tap until the other phone has heard of it and fetched its view.
A crowded and an empty server take turns, so that a busy machine slows both alike.
"""

import asyncio
import json
import resource
import subprocess
import sys
import time
import urllib.request
from contextlib import AsyncExitStack
from statistics import quantiles

from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server
from tests.support.table_client import TableClient

IDLE_SOCKETS = 2_000
SOCKETS_A_TABLE = 4
WARM_UP_TAPS = 20
TAPS = 500
MOST_MEGABYTES = 300
MOST_SLOWDOWN = 2

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


async def listen(stack: AsyncExitStack, server: Server, table_id: str) -> ClientConnection:
    address = f"ws://127.0.0.1:{server.port}/ws/tables/{table_id}/"
    socket = await connect(address, proxy=None, ping_interval=None, open_timeout=120)
    stack.callback(socket.transport.abort)
    await socket.recv()
    return socket


async def crowd(stack: AsyncExitStack, server: Server) -> list[ClientConnection]:
    sockets = []
    for _ in range(IDLE_SOCKETS // SOCKETS_A_TABLE):
        table = TableClient(server)
        table.close()
        sockets += [await listen(stack, server, table.table_id) for _ in range(SOCKETS_A_TABLE)]
    return sockets


async def tap_to_phone(server: Server, table: TableClient, phone: ClientConnection) -> float:
    started = time.perf_counter()
    version = table.tap()["version"]
    heard = json.loads(await asyncio.wait_for(phone.recv(), 30))
    with _direct.open(f"{server.url}/tables/{table.table_id}/live/") as response:
        seen = json.load(response)
    if not heard["version"] == seen["version"] == version:
        sys.exit(f"The other phone missed version {version}.")
    return time.perf_counter() - started


def megabytes_of(server: Server) -> float:
    asked = ["ps", "-o", "rss=", "-p", str(server.process.pid)]
    return int(subprocess.check_output(asked)) * 1024 / 1e6


async def measure(empty: Server, crowded: Server) -> tuple[float, float]:
    async with AsyncExitStack() as stack:
        idle = await crowd(stack, crowded)
        games = []
        for server in (empty, crowded):
            table = TableClient(server)
            stack.callback(table.close)
            games.append((server, table, await listen(stack, server, table.table_id)))
        rounds = [[await tap_to_phone(*game) for game in games] for _ in range(WARM_UP_TAPS + TAPS)]
        alone, among_idle = (
            1000 * quantiles(delays, n=20)[-1]
            for delays in zip(*rounds[WARM_UP_TAPS:], strict=True)
        )
        held = megabytes_of(crowded)
        await asyncio.wait_for(asyncio.gather(*[await socket.ping() for socket in idle]), 60)
    print(
        f"memory: {held:.0f} MB with {len(idle):,} idle sockets, {megabytes_of(empty):.0f} without"
    )
    print(
        f"tap to other phone, 95th percentile: {among_idle:.1f} ms with them, {alone:.1f} without"
        f" ({among_idle / alone:.2f} times)"
    )
    return held, among_idle / alone


def main() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, IDLE_SOCKETS + 500), most))
    with Server() as empty, Server() as crowded:
        megabytes, slowdown = asyncio.run(measure(empty, crowded))
    if megabytes >= MOST_MEGABYTES or slowdown > MOST_SLOWDOWN:
        sys.exit(f"The goal is under {MOST_MEGABYTES} MB and at most {MOST_SLOWDOWN} times.")


if __name__ == "__main__":
    main()
