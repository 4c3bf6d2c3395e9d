"""The routes that phones call, signed in and with own values, as shares of /healthz's rate."""

import argparse
import asyncio
import gzip
import json
import random
import re
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count, cycle, repeat
from statistics import median

from benchmarks import usage
from benchmarks.phones import Phone, tap
from benchmarks.request_rates import CONNECTIONS, answer_to
from cards.bundled import bundled_catalogue
from cards.own_values import with_own_values
from companion.games import load_game
from decks.starter import starter_deck
from tests.support.server import Server

SECONDS = 1.0
TAPS_A_GAME = 40
MAX_TAP_BYTES = 1500
# More than any machine answers in a round; what a phone will send is made beforehand.
TAPS_A_ROUND, MOVES_A_ROUND = 160, 80

Route = Callable[[Phone, int], Iterator[bytes]]


def health(phone: Phone, rounds: int) -> Iterator[bytes]:
    return repeat(phone.raw("/healthz"))


def tracker_taps(phone: Phone, rounds: int) -> Iterator[bytes]:
    tables = [phone.new_tracker() for _ in range(rounds * TAPS_A_ROUND // TAPS_A_GAME)]
    # As a phone does, each tap says which version of the table it was made on.
    taps = ((table, version) for table in tables for version in range(TAPS_A_GAME))
    return iter([phone.raw(f"{table}taps/?since={n}", {"taps": [tap(n)]}) for table, n in taps])


def stories(phone: Phone, rounds: int) -> Iterator[bytes]:
    """Players share a cached page unless their own values show on it."""
    slugs = random.sample(list(bundled_catalogue()), len(bundled_catalogue()))
    return cycle([phone.raw(f"/cards/{slug}/") for slug in slugs])


def uncached_stories(phone: Phone, rounds: int) -> Iterator[bytes]:
    """The query keeps each out of that cache, as on a quiet site."""
    slugs = zip(count(), cycle(bundled_catalogue()))
    return (phone.raw(f"/cards/{slug}/?visit={number}") for number, slug in slugs)


def deck_pages(phone: Phone, rounds: int) -> Iterator[bytes]:
    return repeat(phone.raw(phone.new_deck(dict(starter_deck()))))


def builder(phone: Phone, rounds: int) -> Iterator[bytes]:
    return repeat(phone.raw(f"{phone.new_deck(dict(starter_deck()))}build/"))


def played_moves(phone: Phone, rounds: int) -> Iterator[bytes]:
    """Two people at Poranduba. The stored game tells us beforehand which moves will be legal."""
    moves: list[tuple[str, object]] = []
    chooser = random.Random(1)
    while len(moves) < rounds * MOVES_A_ROUND:
        table = phone.api(
            "POST", "tables/", {"kind": "play", "game": "poranduba", "players": ["A", "B"]}
        )
        with closing(sqlite3.connect(phone.server.data_dir / "db.sqlite3")) as database:
            stored = "SELECT state, own_values FROM tables_table WHERE id = ?"
            state, own = map(json.loads, database.execute(stored, [table["id"]]).fetchone())
        game = load_game(state["game"], catalogue=with_own_values(bundled_catalogue(), own))
        for version in count(table["version"]):
            if game.result:
                break
            seat, action = game.to_act, chooser.choice(game.legal_actions())
            game.apply(action)
            move = {
                "event_id": f"m{version}",
                "type": "action",
                "action": action,
                "version": version,
            }
            shown = seat if game.to_act is None else game.to_act
            path = f"/tables/{table['id']}/taps/?from={version}&seat={shown}&differing=0"
            moves.append((path, {"taps": [move]}))
    # As the page does, each move names the templates that it has fetched.
    page = phone.send("GET", f"/tables/{table['id']}/").text
    kit = phone.send("GET", re.findall(r'data-kit-url="([^"]+)', page)[0]).json()["digest"]
    return iter([phone.raw(path, move, f"Painting-Kit: {kit}") for path, move in moves])


ROUTES: dict[str, tuple[Route, float]] = {
    "/healthz": (health, 1),
    "tracker tap": (tracker_taps, 0.30),
    "story": (stories, 0.40),
    "story, anew": (uncached_stories, 0),
    "deck page": (deck_pages, 0.15),
    "builder": (builder, 0.15),
    "played move": (played_moves, 0.15),
}


async def _keep_asking(port: int, requests: Iterator[bytes], until: float) -> list[bytes]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    bodies = []
    while time.monotonic() < until:
        bodies.append(await answer_to(next(requests), reader, writer))
    writer.close()
    return bodies


async def _round(server: Server, phones: list[Iterator[bytes]]) -> tuple[float, float, int]:
    """Requests a second, the server's processor time for each, and the largest answer."""
    start, spent = time.monotonic(), usage.processor_seconds(server)
    asking = (_keep_asking(server.port, requests, start + SECONDS) for requests in phones)
    bodies = [body for some in await asyncio.gather(*asking) for body in some]
    rate, spent = len(bodies) / (time.monotonic() - start), usage.processor_seconds(server) - spent
    for body in bodies:
        text = gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body
        if text.startswith(b"{") and (refused := json.loads(text).get("refused")):
            sys.exit(f"A tap was refused: {refused}")
    return rate, spent / len(bodies), max(map(len, bodies))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = 1 + parser.parse_args().rounds  # The first warms the server.
    with Server() as server:
        phones = [Phone(server) for _ in range(CONNECTIONS)]
        asked = {
            name: [route(each, rounds) for each in phones] for name, (route, _) in ROUTES.items()
        }
        _, *measured = (
            {name: asyncio.run(_round(server, requests)) for name, requests in asked.items()}
            for _ in range(rounds)
        )
    missed = []
    for name, (_, goal) in ROUTES.items():
        rates, costs, sizes = zip(*(each[name] for each in measured), strict=True)
        share = median(each[name][0] / each["/healthz"][0] for each in measured)
        print(
            f"{name:12} {median(rates):6.0f} requests/s {share:5.0%} "
            f" {f'(goal {goal:.0%})' if 0 < goal < 1 else '':11}"
            f" {median(costs) * 1000:6.1f} ms of processor {max(sizes) / 1000:6.1f} KB"
        )
        if share < goal:
            missed.append(f"{name}: below the goal of {goal:.0%}.")
        if name == "tracker tap" and max(sizes) > MAX_TAP_BYTES:
            missed.append(f"{name}: more than {MAX_TAP_BYTES} bytes.")
    if missed:
        sys.exit("\n".join(missed))


if __name__ == "__main__":
    main()
