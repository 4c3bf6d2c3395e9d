"""What each page costs with 550 cards against 55, and a PDF of 200 different cards."""

import sys
import time
from itertools import count
from statistics import median

from benchmarks import usage
from benchmarks.phones import Phone
from decks.starter import starter_deck
from tests.support.server import CHECKOUT, Server

TIMES = 10
REQUESTS, WARM_UP = 7, 2
MAX_SHARE_FOR_A_KEPT_PDF = 0.1
PAGES = (
    "/",
    "/cards/",
    "/cards/?q=boi",
    "/cards/boitata/",
    "/cards/data.json",
    "/api/v1/cards/",
    "/my-cards/",
    "/print/",
    "/play/new/poranduba/",
    "/decks/gallery/",
    "/decks/collection/",
    "/decks/rules.json",
    "{deck}",
    "{deck}build/",
    "{deck}analysis/",
    "{deck}repair/",
)
_visits = count()


def _seconds(phone: Phone, path: str) -> float:
    """The query keeps each request out of the cache of whole pages."""
    start = time.perf_counter()
    phone.send("GET", path, params={"visit": next(_visits)}).raise_for_status()
    return time.perf_counter() - start


def _pdf_is_kept(phone: Phone) -> bool:
    cards = [card["slug"] for card in phone.send("GET", "/cards/data.json").json()["cards"]]
    path = f"{phone.new_deck(dict.fromkeys(cards[:200], 1))}export/cards.pdf"
    before = usage.processor_seconds(phone.server)
    first, again = _seconds(phone, path), _seconds(phone, path)
    spent = usage.processor_seconds(phone.server) - before
    print(f"PDF of 200 cards: {first:.1f} s ({spent:.1f} s of processor), then {again:.2f} s")
    return again <= first * MAX_SHARE_FOR_A_KEPT_PDF


def main() -> None:
    missed = []
    with Server() as few, Server(PYTHONPATH=str(CHECKOUT)) as many:
        many.run("shell", "-c", f"from benchmarks.many_cards import multiply; multiply({TIMES})")
        phones = [Phone(few), Phone(many)]
        decks = [phone.new_deck(dict(starter_deck())) for phone in phones]
        for page in PAGES:
            paths = [page.format(deck=deck) for deck in decks]
            # The servers take turns, so that other load falls on both.
            pairs = [list(map(_seconds, phones, paths)) for _ in range(WARM_UP + REQUESTS)]
            small, large = (median(times[WARM_UP:]) for times in zip(*pairs, strict=True))
            print(
                f"{page:20} {small * 1000:6.1f} ms -> {large * 1000:6.1f} ms  x{large / small:.1f}"
            )
            if large / small > TIMES:
                missed.append(page)
        if not _pdf_is_kept(phones[1]):
            missed.append("the PDF")
    if missed:
        sys.exit(f"Missed a goal: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
