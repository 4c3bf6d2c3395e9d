"""Each reader of visitors' input, with good inputs to spoil."""

import json
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from cards.bundled import bundled_catalogue
from cards.card_files import writing
from cards.card_files.reading import read_card_file
from cards.lookup import find_cards, suggest_cards
from cards.scanning.results import MAX_CODE_LENGTH, recognise
from companion.games import GAMES, Game, load_game
from companion.play import moves
from companion.play.replay_file import Replay, read_replay, write_replay
from decks.formats import deck_code, lists, writers
from decks.services.edit_keys import read_keys_file
from decks.starter import starter_deck
from decks.verdict import judge_reading

_STEPS_AFTER_LOADING = 8


class Target(NamedTuple):
    read: Callable[[bytes], object]
    samples: list[bytes]


def _text(data: bytes) -> str:
    """As Django decodes a query or a form."""
    return data.decode(errors="replace")


def _read_list(data: bytes) -> bytes:
    verdict = judge_reading(lists.read_file(data, bundled_catalogue()), bundled_catalogue())
    return json.dumps(verdict.to_json(), ensure_ascii=False).encode()


def _read_code(data: bytes) -> object:
    reading = deck_code.read_code(_text(data), bundled_catalogue())
    return judge_reading(reading, bundled_catalogue()).to_json()


def _read_forged_code(data: bytes) -> object:
    """A checksum stops nearly every spoilt code, so these get a true one around a spoilt slug."""
    return _read_code(deck_code.encode({_text(data): len(data)}).encode())


def _search(data: bytes) -> object:
    return suggest_cards(_text(data)), find_cards(_text(data))


def _read_cards(data: bytes) -> bytes:
    reading = read_card_file(data, bundled_catalogue(), bundled_catalogue())
    return "".join(str(each.message) for each in (*reading.errors, *reading.notices)).encode()


def _resume(data: bytes) -> None:
    """A save that is accepted must also play."""
    game = load_game(data)
    for _ in range(_STEPS_AFTER_LOADING):
        json.dumps(game.view(game.to_act))
        if game.result is None:
            game.apply(game.legal_actions()[-1])


def _scan(data: bytes) -> object:
    return recognise([_text(data)[:MAX_CODE_LENGTH]])


def _played(name: str, actions: int) -> tuple[moves.Setup, Game, list[moves.Move]]:
    setup, chance = moves.Setup(name, {}, 7, ("", "")), Random(actions)
    log: list[moves.Move] = []
    game, _ = setup.deal(bundled_catalogue())
    while len(log) < actions and game.result is None:
        action = chance.choice(game.legal_actions())
        log.append(moves.Move(moves.ACTION, {"seat": game.to_act, "action": action}))
        moves.apply_move(game, log[-1])
    return setup, game, log


def _replay(name: str) -> bytes:
    setup, game, log = _played(name, 12)
    if game.result is None:
        log.append(moves.Move(moves.CONCEDE, {"seat": 0}))
        moves.apply_move(game, log[-1])
    return write_replay(Replay(setup, ["Ana", "Bia"], bundled_catalogue(), log, game)).encode()


def _encoded(*texts: str) -> list[bytes]:
    return [text.encode() for text in texts]


def targets() -> dict[str, Target]:
    box, deck = bundled_catalogue(), starter_deck()
    written = [
        write("Roda", deck, box) for write in (writers.as_text, writers.as_csv, writers.as_json)
    ]
    typed = "Gente (3)\n- três boitata, Saci Perere x2; 1x Mestre Cascudo # bom\nTotal: 6"
    codes = [deck_code.encode(deck), deck_code.encode({"boitata": 9, "cuca": 2})]
    queries = ['(element:fire or e:agua) -is:master str>=3 "saci"', "name:boto hp<5", "boitatta"]
    addresses = [
        "http://192.168.0.7:8000/c/boitata",
        "https://cartasdecultura.com.br/?p=123",
        "http://[fd00::1]/tables/abcdefghijkmnpqr/join/abc/",
        f"mesa.test/decks/code/{codes[0]}/",
    ]
    edit_links = f"Roda\nhttp://mesa.test/decks/abc/edit/?key={'a' * 32}\n"
    saves = [_played(name, actions)[1].to_json() for name in GAMES for actions in (3, 9, 17, 40)]
    card_files = [writing.as_csv(box), writing.as_csv(box, portuguese=True), writing.as_json(box)]
    return {
        "deck lists": Target(_read_list, [*_encoded(*written, typed), typed.encode("utf-16")]),
        "deck codes": Target(_read_code, _encoded(*codes)),
        "forged codes": Target(_read_forged_code, [b"cuca", b"boitata"]),
        "queries": Target(_search, _encoded(*queries)),
        "card files": Target(_read_cards, [*card_files, b"nome;for\xe7a\nBoitat\xe1;7\n"]),
        "saved games": Target(_resume, _encoded(*saves)),
        "replay files": Target(read_replay, [_replay(name) for name in GAMES]),
        "scanned texts": Target(_scan, _encoded(*addresses, codes[0])),
        "key files": Target(read_keys_file, [edit_links.encode(), edit_links.encode("utf-16")]),
    }
