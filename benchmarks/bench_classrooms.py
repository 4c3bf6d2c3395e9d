"""Forty visitors ask for heavy work at once, while a table elsewhere keeps tapping."""

import argparse
import io
import multiprocessing
import secrets
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache, partial
from multiprocessing.connection import Connection
from statistics import quantiles

from pillow_heif import register_heif_opener

from benchmarks.phones import Phone, tap
from benchmarks.usage import PeakMemory
from decks.starter import starter_deck
from tests.support import calls
from tests.support.photos import address, table_photo
from tests.support.server import Server

MAX_P95_RATIO, MAX_WORST_RATIO, MAX_MEGABYTES = 5, 50, 600
QUIET_SECONDS, SECONDS_BETWEEN_TAPS = 4, 0.02
POLL_SECONDS = 2  # As in waiting.js.
SLUGS = ["boitata", "tacaca", "parteira"]

# Prepares one visitor, and returns their request, which says whether it was served.
Visit = Callable[[Phone], Callable[[], bool]]


@cache
def _photo(image_format: str, size: tuple[int, int]) -> bytes:
    register_heif_opener()
    # A phone saves HEIC in tiles.
    options = {"tile_size": 512, "quality": 50, "enc_params": {"preset": "ultrafast"}}
    photo, file = table_photo(list(map(address, SLUGS))).resize(size).convert("RGB"), io.BytesIO()
    photo.save(file, image_format, **(options if image_format == "HEIF" else {"quality": 92}))
    return file.getvalue()


def scan(image_format: str, size: tuple[int, int], phone: Phone) -> Callable[[], bool]:
    # An empty box at the end makes each file different, so that each is read.
    photo = _photo(image_format, size) + b"\0\0\0\x10free" + secrets.token_bytes(8)
    send = partial(phone.send, "POST", "/api/v1/scan/", files={"image": photo})
    return lambda: sorted(send().json().get("cards", [])) == sorted(SLUGS)


def print_all_cards(phone: Phone) -> Callable[[], bool]:
    return lambda: phone.send("GET", "/print/cards.pdf").content.startswith(b"%PDF")


def deck_picture(phone: Phone) -> Callable[[], bool]:
    deck = phone.new_deck(dict(starter_deck()), name=secrets.token_hex(4))
    return lambda: phone.send("GET", f"{deck}export/deck.png").content.startswith(b"\x89PNG")


def sign_up(phone: Phone) -> Callable[[], bool]:
    name = f"p{secrets.token_hex(4)}"
    return lambda: bool(calls.sign_up(phone.session, phone.server, name).is_redirect)


CLASSROOMS: dict[str, Visit] = {
    "jpeg-12": partial(scan, "JPEG", (4000, 3000)),
    "heic-12": partial(scan, "HEIF", (4000, 3000)),
    "heic-48": partial(scan, "HEIF", (8064, 6048)),
    "pdf": print_all_cards,
    "deck-picture": deck_picture,
    "sign-up": sign_up,
}


def _keep_tapping(phone: Phone, pipe: Connection) -> None:
    tables: list[str] = []
    seconds: list[float] = []
    while not pipe.poll(SECONDS_BETWEEN_TAPS):
        if len(seconds) % 40 == 0:
            tables.append(phone.new_tracker())
        start = time.perf_counter()
        phone.send("POST", f"{tables[-1]}taps/", json={"taps": [tap()]}).raise_for_status()
        seconds.append(time.perf_counter() - start)
    pipe.send(seconds)


def _taps_during(phone: Phone, action: Callable[[], object]) -> list[float]:
    """From a process of its own, so that the visitors' threads here do not slow it."""
    ours, theirs = multiprocessing.Pipe()
    phone.session.close()
    tapper = multiprocessing.get_context("fork").Process(target=_keep_tapping, args=[phone, theirs])
    tapper.start()
    theirs.close()
    try:
        action()
        time.sleep(0.2)
    finally:
        ours.send("stop")
    seconds: list[float] = ours.recv()
    tapper.join()
    return seconds


def _attend(phone: Phone, request: Callable[[], bool]) -> tuple[bool, bool]:
    """Whether the visitor was served, and whether a long wait showed a place in the queue."""
    phone.session.cookies["ticket"] = ticket = secrets.token_hex(8)
    places = []
    with ThreadPoolExecutor(1) as thread:
        answer = thread.submit(request)
        while not wait([answer], POLL_SECONDS).done:
            asked = calls.get(phone.server, "/queue/", cookies={"ticket": ticket})
            places.append(asked.json()["ahead"])
    return answer.result(), len(places) < 2 or any(place is not None for place in places)


def _p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


def _hold(name: str, server: Server, player: Phone, quiet: float, visitors: int) -> bool:
    phones = [Phone(server, signed_in=False) for _ in range(visitors)]
    requests = [CLASSROOMS[name](phone) for phone in phones]
    outcomes: list[tuple[bool, bool]] = []
    memory, start = PeakMemory(server), time.monotonic()

    def classroom() -> None:
        with memory, ThreadPoolExecutor(visitors) as threads:
            outcomes.extend(threads.map(_attend, phones, requests))

    taps = _taps_during(player, classroom)
    served, informed = map(sum, zip(*outcomes, strict=True))
    p95, worst = _p95(taps) / quiet, max(taps) / quiet
    print(
        f"{name:12} {served}/{visitors} served in {time.monotonic() - start:5.1f} s, "
        f"{informed} saw progress; tap p95 x{p95:.1f}, worst x{worst:.1f} "
        f"({max(taps) * 1000:.0f} ms); {memory.megabytes:.0f} MB",
        flush=True,
    )
    is_quick = p95 <= MAX_P95_RATIO and worst <= MAX_WORST_RATIO
    return served == informed == visitors and is_quick and memory.megabytes < MAX_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=40)
    parser.add_argument("--only", nargs="+", choices=CLASSROOMS, default=list(CLASSROOMS))
    chosen = parser.parse_args()
    with Server() as server:
        player = Phone(server)
        quiet = _p95(_taps_during(player, partial(time.sleep, QUIET_SECONDS))[5:])
        print(f"A quiet tap's 95th percentile: {quiet * 1000:.1f} ms")
        missed = [n for n in chosen.only if not _hold(n, server, player, quiet, chosen.visitors)]
    if missed:
        sys.exit(f"Missed a goal: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
