"""A game to and from JSON-ready data. A save carries its own cards, so it needs no catalogue."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from msgspec import json

from cards.phrases import RefusalError
from cards.records import card_from_record, card_to_record
from companion.games.chance import Chance
from companion.games.poranduba.actions import MOST_CARDS
from companion.games.poranduba.consistency import check_state
from companion.games.poranduba.faces import Face, face_of
from companion.games.poranduba.flow import RULES
from companion.games.poranduba.modes import MODES, STEPS
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, Frame, State
from companion.games.poranduba.trickery import MOST_STICKS, PROMPTS
from companion.games.protocol import Record
from companion.games.saved import SAVED, require, saved_result

AnyState = TypeVar("AnyState", bound=State)

_MOST_TURNS = 1_000_000
_PILES = ("decks", "challenge_decks", "hands", "fields", "beleleus")
_PLAYS = ("summon_plays", "lore_plays", "extra_plays")


def to_record(state: State) -> Record:
    distinct = {face.slug: face for face in state.faces}
    position = {slug: index for index, slug in enumerate(sorted(distinct))}
    cards_json = b",".join([_card_json(distinct[slug]) for slug in position])
    return {
        "mode": state.mode.name,
        "revision": state.revision,
        "cards": json.decode(b"[%b]" % cards_json),
        "faces": [position[face.slug] for face in state.faces],
        "box_of": list(state.box_of),
        "chance": state.chance.to_record(),
        **{name: [list(pile) for pile in getattr(state, name)] for name in (*_PILES, "won")},
        **{name: getattr(state, name) for name in ("turn", "active", "step", *_PLAYS)},
        **{name: sorted(getattr(state, name)) for name in ("spent", "always_ask", "bots")},
        "challenges": list(state.challenges),
        "owners": list(state.owners),
        "paused": list(state.paused),
        "played_in_action": state.played_in_action,
        "used": list(state.used),
        "sticks": list(state.sticks),
        "stack": [[*frame[:-1], list(frame.cards)] for frame in state.stack],
        "result": state.result.to_record() if state.result else None,
    }


@lru_cache(maxsize=4096)
def _card_json(face: Face) -> bytes:
    """Only what play depends on."""
    bare = replace(face.card, other_spellings=(), other_paths=(), provisional=())
    record = card_to_record(replace(bare, official_path="", artist="", note="", printed_text=""))
    return json.encode({name: value for name, value in record.items() if value or value == 0})


@lru_cache(maxsize=64)
def _read_faces(cards_json: bytes) -> tuple[Face, ...]:
    """Cached, because a live table loads the same cards at every request."""
    try:
        faces = tuple(face_of(card_from_record(record)) for record in json.decode(cards_json))
    except RefusalError as refusal:
        raise ValueError(f"cards: {refusal.details['field']}") from refusal
    require(len({face.slug for face in faces}) == len(faces), "cards")
    return faces


def from_record(record: Record, state_type: type[AnyState]) -> AnyState:
    mode = MODES[record["mode"]]
    distinct = _read_faces(json.encode(SAVED.entries("cards", record["cards"], most=MOST_CARDS)))
    faces = [distinct[at] for at in SAVED.numbers("faces", record["faces"], 0, len(distinct) - 1)]
    require(len(faces) <= MOST_CARDS, "faces")
    box_of = SAVED.numbers("box_of", record["box_of"], 0, mode.players - 1, mode.players)
    state = state_type(mode, faces, box_of, Chance.from_record(record["chance"]))
    state.revision = SAVED.number("revision", record["revision"], 0, 2**31)
    _read_cards(state, record)
    _read_turn(state, record)
    check_state(state)
    if state.result is None:
        frame = state.stack[-1]
        list_options = RULES[frame.kind].options
        state.options = list_options(state, frame) if list_options else []
        state.to_act = frame.seat
        require(state.options, "stack")
    return state


def _read_cards(state: State, record: Record) -> None:
    last_card, last_seat = len(state.faces) - 1, state.players - 1

    def piles(name: str) -> list[list[int]]:
        count = len(getattr(state, name))
        saved = SAVED.entries(name, record[name], count, count)
        return [SAVED.numbers(name, pile, 0, last_card) for pile in saved]

    for name in _PILES:
        setattr(state, name, piles(name))
    state.won = [tuple(pile) for pile in piles("won")]
    boxes = len(state.decks)
    state.challenges = SAVED.numbers("challenges", record["challenges"], NO_CARD, last_card, boxes)
    state.owners = bytearray(SAVED.numbers("owners", record["owners"], 0, last_seat, last_card + 1))
    state.spent = frozenset(SAVED.numbers("spent", record["spent"], 0, last_card))
    state.used = tuple(SAVED.numbers("used", record["used"], 0, last_card))


def _read_turn(state: State, record: Record) -> None:
    last_seat = state.players - 1
    state.turn = SAVED.number("turn", record["turn"], 1, state.mode.last_turn or _MOST_TURNS)
    state.active = SAVED.number("active", record["active"], 0, last_seat)
    state.step = SAVED.choice("step", record["step"], STEPS)
    for name in _PLAYS:
        setattr(state, name, SAVED.number(name, record[name], 0, MOST_CARDS))
    state.played_in_action = SAVED.flag("played_in_action", record["played_in_action"])
    state.paused = SAVED.numbers("paused", record["paused"], 0, NO_ATTEMPT | NO_PLAY, state.players)
    state.sticks = tuple(SAVED.numbers("sticks", record["sticks"], 0, MOST_STICKS))
    state.always_ask = frozenset(SAVED.numbers("always_ask", record["always_ask"], 0, last_seat))
    state.bots = frozenset(SAVED.numbers("bots", record["bots"], 0, last_seat))
    state.stack = [_read_frame(state, frame) for frame in SAVED.entries("stack", record["stack"])]
    state.result = saved_result(record["result"], state.players)


def _read_frame(state: State, saved: Any) -> Frame:
    kind, seat, card, number, cards = SAVED.entries("stack", saved)
    highest = 2 * MOST_STICKS if kind == "guess" else len(state.faces) - 1
    return Frame(
        SAVED.choice("stack", kind, RULES),
        SAVED.number("stack", seat, 0, state.players - 1),
        SAVED.number("stack", card, NO_CARD, len(state.faces) - 1),
        SAVED.number("stack", number, 0, PROMPTS),
        tuple(SAVED.numbers("stack", cards, 0, highest)),
    )
