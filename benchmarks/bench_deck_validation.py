"""Requests per second of `POST decks/validate/`, as a share of an empty view's."""

import json
import random

from benchmarks.request_rates import compare_with_empty_view, post
from cards.bundled import bundled_catalogue
from decks.formats.writers import as_text
from decks.starter import starter_deck

GOAL = 0.4
PASTED_LIST_GOAL = 0.25
DECKS = 64


def main() -> None:
    chance, catalogue = random.Random(1), bundled_catalogue()
    unfinished = [
        {slug: chance.randint(1, 4) for slug in chance.sample(list(catalogue), 20)}
        for _ in range(DECKS)
    ]
    bodies: dict[str, list[object]] = {
        "legal deck": [{"cards": starter_deck()}],
        "illegal decks": [{"cards": deck} for deck in unfinished],
        "pasted list": [{"text": as_text("Starter", starter_deck(), catalogue)}],
    }
    kinds = {
        name: [post("/api/v1/decks/validate/", json.dumps(body)) for body in some]
        for name, some in bodies.items()
    }
    compare_with_empty_view(lambda server: kinds, GOAL, {"pasted list": PASTED_LIST_GOAL})


if __name__ == "__main__":
    main()
