"""CPU time to judge, read and repair a deck, and to get through the worst lists that fit."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from cards.bundled import bundled_catalogue
from cards.phrases import RefusalError
from decks.formats.lists import MAX_BYTES, MAX_LINES, read_list
from decks.formats.writers import as_text
from decks.repair import repair
from decks.starter import starter_deck
from decks.verdict import judge

HOSTILE_PIECES = ("x1 tacaca a,", "um ", "1:", "(a", "boitatta mestre ", "a,", "ação ")


def milliseconds(work: Callable[[], object], times: int) -> float:
    work()
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times * 1000


def read(text: str) -> None:
    with suppress(RefusalError):
        read_list(text, bundled_catalogue())


def filled_with(piece: str, start: str = "", end: str = "", header: str = "") -> str:
    room = MAX_BYTES // MAX_LINES - 1 - len(f"{start}{end}".encode())
    return header + f"{start}{piece * (room // len(piece.encode()))}{end}\n" * (MAX_LINES - 1)


def hostile_lists() -> Iterator[str]:
    for piece in HOSTILE_PIECES:
        yield filled_with(piece)
        yield filled_with(piece, start="# ")
        yield filled_with(piece, start="3 Boitatá (", end=")")
        yield filled_with(piece, end=";", header="Carta;Qtd\n")
        yield filled_with(piece, start=";;", header="Carta;Qtd;Obs\n")
        yield (f"um tacacá {piece * 40}"[:48] + "\n") * MAX_LINES


def main() -> None:
    box, starter = bundled_catalogue(), starter_deck()
    text = as_text("", starter, box)
    figures = {
        "judge the starter deck": milliseconds(lambda: judge(starter, box).to_json(), 2000),
        "read its list as exported": milliseconds(partial(read, text), 300),
        "read it in lower case": milliseconds(partial(read, text.lower()), 100),
        "repair it with three of everything": milliseconds(
            partial(repair, dict.fromkeys(starter, 3), box), 10
        ),
        "refuse a list past the limit": milliseconds(partial(read, "a\n" * (MAX_BYTES // 2)), 20),
        "the slowest hostile list within it": max(
            milliseconds(partial(read, hostile), 1) for hostile in hostile_lists()
        ),
    }
    for name, figure in figures.items():
        print(f"{name:<40}{figure:>10.2f} ms")


if __name__ == "__main__":
    main()
