"""Inputs that pass every limit on size and cost the most, sent to a real server under caps."""

import io
import json
import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import urlsplit

from PIL import Image
from requests import Response

from benchmarks import usage
from benchmarks.phones import Phone, tap
from cards import photos
from cards.bundled import bundled_catalogue
from cards.definitions import Effect
from cards.records import catalogue_to_record
from companion.games import new_game
from companion.play import replay_file
from decks.formats.reading import MAX_COUNT
from tests.support.costly_inputs import COSTLY_NOTES, corner_marks, flat_picture
from tests.support.server import Server

MAX_MEGABYTES = 700
MAX_ANSWER_BYTES = 1_000_000
# Of processor time: for work on a request thread, and for work in the pool.
QUICK, POOLED = 2, photos.MAX_SECONDS + 2
LONG_TABLE_TAPS = 9950

Case = tuple[str, Callable[[], Response], set[int], float]


def _notes(phone: Phone) -> Iterator[Case]:
    for name, notes in {**COSTLY_NOTES, "lazy lines": ">" * 11 + "a\n" + "b\n" * 4900}.items():
        deck = phone.new_deck({}, notes=notes)
        yield f"notes: {name}", partial(phone.send, "GET", deck), {200}, QUICK


def _saved(image: Image.Image, image_format: str, **options: object) -> bytes:
    image.save(file := io.BytesIO(), image_format, **options)
    return file.getvalue()


def _pictures(phone: Phone) -> Iterator[Case]:
    def scan(picture: bytes, **fields: str) -> Callable[[], Response]:
        return partial(phone.send, "POST", "/api/v1/scan/", data=fields, files={"image": picture})

    limits = dict.fromkeys(("HEIF", "PNG"), photos.MAX_MEGAPIXELS_HEIC_PNG)
    limits |= dict.fromkeys(("WEBP", "AVIF"), photos.MAX_MEGAPIXELS_WEBP_AVIF)
    for image_format, limit in {**limits, "JPEG": photos.MAX_MEGAPIXELS}.items():
        yield f"{image_format} at its limit", scan(flat_picture(image_format, limit)), {200}, POOLED
        yield f"{image_format} past it", scan(flat_picture(image_format, limit + 1)), {413}, QUICK
    clear = _saved(Image.new("RGBA", (7200, 7200)), "PNG")
    yield "transparent PNG", scan(clear), {200, 413}, POOLED
    yield "that PNG as a frame", scan(clear, frame="true"), {200, 413}, 5
    inks = _saved(Image.new("CMYK", (9999, 9999)), "JPEG", progressive=True)
    yield "progressive CMYK JPEG", scan(inks), {413}, QUICK
    yield "corner marks", scan(corner_marks(7000)), {413}, 7
    yield "corner marks as a frame", scan(corner_marks(1280), frame="true"), {200, 413}, 5


def _decks(phone: Phone) -> Iterator[Case]:
    deck = phone.new_deck(dict.fromkeys(bundled_catalogue(), MAX_COUNT))
    for page in ("", "build/", "analysis/", "repair/", "needs/", "export/", "export/cards.pdf"):
        yield f"largest deck: /{page}", partial(phone.send, "GET", deck + page), {200, 400}, QUICK
    lists = {
        "2,000 misspelt lines": "".join(f"2 {'Boitatta de fogo ' * 6}{n}\n" for n in range(2000)),
        "one long line": "2 Boitatá e " * 18_000,
        "many starts of codes": ("PD1" + " AB" * 2600 + "\n") * 30,
    }
    for name, text in lists.items():
        send = partial(phone.send, "POST", "/api/v1/decks/validate/", json={"text": text})
        yield f"list: {name}", send, {200, 400, 413}, QUICK
    query = {"q": " or ".join(f"boitat{n}" for n in range(42))}
    yield "longest search", partial(phone.send, "GET", "/cards/", params=query), {200, 400}, QUICK


def _own_values(phone: Phone) -> Iterator[Case]:
    """These pages repair the site's decks for the visitor's icons, on the request's thread."""
    phone = Phone(phone.server, signed_in=False)
    for seed, (kinds, most) in enumerate([(12, 1), (12, 2), (8, 1), (3, 2)]):
        chooser = random.Random(seed)
        for slug, card in bundled_catalogue().items():
            if not card.challenge:
                icons = chooser.sample(list(Effect)[:kinds], chooser.randint(1, most))
                phone.api("PUT", f"my-cards/{slug}/", {"icons": icons})
        for page in ("/decks/gallery/", "/decks/new/"):
            yield f"random icons {seed}: {page}", partial(phone.send, "GET", page), {200}, QUICK


def _undos(phone: Phone) -> Iterator[Case]:
    send = partial(phone.send, "POST", f"{phone.new_tracker()}taps/")
    taps = [tap(number) for number in range(LONG_TABLE_TAPS)]
    for first in range(0, len(taps), 50):
        send(json={"taps": taps[first : first + 50]}).raise_for_status()
    batch = [
        {"event_id": f"u{n}", "type": ("undo", "redo")[n % 2], "target": taps[0]["event_id"]}
        for n in range(20)
    ]
    yield (
        "20 undos and redos of a first tap",
        partial(send, json={"taps": batch}),
        {200, 429},
        QUICK,
    )


def _replays(phone: Phone) -> Iterator[Case]:
    game = new_game("poranduba", seed=1)
    moves: list[dict[str, object]] = []
    while not game.result:
        moves.append({"type": "action", "seat": game.to_act, "action": game.legal_actions()[0]})
        game.apply(game.legal_actions()[0])
    idle = [{"type": "always_ask", "seat": 0, "on": False}] * (replay_file.MAX_MOVES - len(moves))
    record = {
        "format": replay_file.FORMAT,
        "game": game.name,
        "rules_version": game.rules_version,
        "options": {},
        "seed": "1",
        "players": [{"name": "Ana", "bot": None}] * 2,
        "moves": idle + moves,
        "result": game.result.to_record(),
        "catalogue": catalogue_to_record(bundled_catalogue()),
    }
    send = partial(phone.send, "POST", "/play/replay/", files={"file": json.dumps(record)})
    yield "longest replay: opened", send, {200}, QUICK
    step = f"{urlsplit(send().url).path}step/?step=9999"
    yield "longest replay: its last step", partial(phone.send, "GET", step), {200}, QUICK


KINDS = {
    "replays": _replays,
    "notes": _notes,
    "pictures": _pictures,
    "decks": _decks,
    "own-values": _own_values,
    "undos": _undos,
}


def _holds(
    server: Server, name: str, send: Callable[[], Response], statuses: set[int], seconds: float
) -> bool:
    before = usage.processor_seconds(server)
    with usage.PeakMemory(server, cap=MAX_MEGABYTES) as memory:
        answer = send()
    spent, size = usage.processor_seconds(server) - before, len(answer.content)
    holds = answer.status_code in statuses and spent <= seconds and size <= MAX_ANSWER_BYTES
    print(
        f"{name:36} {answer.status_code} {spent:5.1f} s {memory.megabytes:4.0f} MB "
        f"{size / 1000:5.0f} KB {'' if holds else 'PAST A CAP'}",
        flush=True,
    )
    return holds


def main() -> None:
    """Arguments narrow it to some of `KINDS`."""
    with Server() as server:
        phone = Phone(server, signed_in=False)
        cases = (case for kind in sys.argv[1:] or KINDS for case in KINDS[kind](phone))
        if failed := [case[0] for case in cases if not _holds(server, *case)]:
            sys.exit(f"Past a cap: {', '.join(failed)}.")


if __name__ == "__main__":
    main()
