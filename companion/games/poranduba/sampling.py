"""A whole game imagined from one seat's view, with the hidden cards guessed."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count, cycle

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from companion.games.chance import Chance
from companion.games.poranduba.faces import Face, face_of
from companion.games.poranduba.modes import MODES
from companion.games.poranduba.state import NO_ATTEMPT, NO_CARD, NO_PLAY, Frame, State
from companion.games.poranduba.trickery import MOST_STICKS
from companion.games.poranduba.view_types import (
    Decision,
    FrameView,
    PorandubaView,
    SeatView,
    ShownCard,
)
from companion.games.protocol import game_over


@lru_cache(maxsize=8)
def _faces_by_slug(catalogue: Catalogue) -> dict[str, Face]:
    return {slug: face_of(card) for slug, card in catalogue.items()}


def _ids(shown: list[ShownCard] | None) -> list[int]:
    return [card["id"] for card in shown or ()]


def _shown_cards(view: PorandubaView) -> Iterator[ShownCard]:
    for seat in view["seats"]:
        yield from chain(seat["field"], seat["beleleu"], seat["hand"] or (), seat["won_cards"])
        if seat["challenge"]:
            yield seat["challenge"]
    yield from (frame["card"] for frame in view["stack"] if frame["card"])
    yield from _decision(view)["candidates"]


def visible_state(view: PorandubaView, catalogue: Catalogue, chance: Chance) -> State:
    """The deciding seat's knowledge alone: other hands and all decks are left empty."""
    by_slug = _faces_by_slug(catalogue)
    known = {card["id"]: card["slug"] for card in _shown_cards(view)}
    if not by_slug.keys() >= set(known.values()):
        reason = Phrase("This game uses cards of another revision of the catalogue.")
        raise RefusalError("other_catalogue", reason)
    unknown = next(iter(by_slug.values()))
    last_id = max([*known, *view["used"], *chain(*(f["cards"] for f in view["stack"]))], default=0)
    faces = [by_slug[known[card]] if card in known else unknown for card in range(last_id + 1)]
    state = State(MODES[view["mode"]], faces, [seat["box"] for seat in view["seats"]], chance)
    for number, seat in enumerate(view["seats"]):
        _place_seat(state, number, seat)
    plays = view["plays"]
    state.turn, state.active, state.step = view["turn"], view["active_seat"], view["step"]
    state.summon_plays, state.lore_plays = plays["summon"], plays["lore"]
    state.extra_plays, state.played_in_action = plays["extra"], plays["played_in_action"]
    state.used = tuple(view["used"])
    state.stack = [_frame(frame) for frame in view["stack"]]
    state.to_act = view["to_act"]
    state.options = [option["action"] for option in _decision(view)["options"]]
    if view["sticks"] is not None:
        state.sticks = (view["sticks"],) * 2
    return state


def _decision(view: PorandubaView) -> Decision:
    if view["decision"] is None:
        raise game_over()
    return view["decision"]


def _frame(frame: FrameView) -> Frame:
    card = frame["card"]["id"] if frame["card"] else NO_CARD
    return Frame(frame["kind"], frame["seat"], card, frame["number"], tuple(frame["cards"]))


def _place_seat(state: State, number: int, seat: SeatView) -> None:
    state.fields[number] = _ids(seat["field"])
    state.hands[number] = _ids(seat["hand"])
    state.beleleus[seat["side"]] = _ids(seat["beleleu"])
    state.won[seat["side"]] = tuple(_ids(seat["won_cards"]))
    state.challenges[seat["box"]] = seat["challenge"]["id"] if seat["challenge"] else NO_CARD
    paused = seat["paused"]
    state.paused[number] = NO_ATTEMPT * paused["challenge"] | NO_PLAY * paused["play"]
    state.spent |= frozenset(seat["spent"])
    if seat["bot"]:
        state.bots |= {number}
    for card in chain(state.fields[number], state.hands[number], state.beleleus[seat["side"]]):
        state.owners[card] = number
    for loan in seat["borrowed"]:
        state.owners[loan["card"]] = loan["owner"]


def guess_hidden(known: State, view: PorandubaView, catalogue: Catalogue, chance: Chance) -> State:
    """Fill the hands and decks with cards of the catalogue that each box has not shown yet."""
    state = known.copy()
    state.chance = chance.fork()
    faces = list(known.faces)
    new_ids = count(len(faces))
    for frame in state.stack:
        if frame.kind in ("enter", "summon") and view["seats"][frame.seat]["hand"] is None:
            state.hands[frame.seat].append(frame.card)
    if state.stack[-1].kind == "search":
        state.decks[state.box_of[state.stack[-1].seat]] = _ids(_decision(view)["candidates"])

    def top_up(pile: list[int], size: int, supply: Iterator[Face], owner: int) -> None:
        for _ in range(size - len(pile)):
            pile.append(next(new_ids))
            faces.append(next(supply))
            state.owners.append(owner)

    for box in range(len(state.decks)):
        cards, challenges = _unseen(known, box, catalogue, chance)
        for number, seat in enumerate(view["seats"]):
            if seat["box"] == box:
                top_up(state.hands[number], seat["hand_count"], cards, number)
                top_up(state.decks[box], seat["deck_count"], cards, number)
                top_up(state.challenge_decks[box], seat["challenge_deck_count"], challenges, number)
    state.faces = faces
    if state.stack[-1].kind in ("sticks", "guess"):
        hidden = 2 if state.stack[-1].kind == "guess" else int(state.stack[-1].seat != state.active)
        state.sticks = tuple(chance.below(MOST_STICKS + 1) for _ in range(hidden))
    return state


def _unseen(
    known: State, box: int, catalogue: Catalogue, chance: Chance
) -> tuple[Iterator[Face], Iterator[Face]]:
    in_play = chain(*known.fields, *known.hands, *known.beleleus)
    from_box = [card for card in in_play if known.box_of[known.owners[card]] == box]
    challenges_seen = [known.challenges[box], *chain(*known.won)]
    seen = {known.faces[card] for card in from_box + challenges_seen if card != NO_CARD}
    faces = list(_faces_by_slug(catalogue).values())
    chance.shuffle(faces)
    faces.sort(key=seen.__contains__)

    challenges = [face for face in faces if face.card.challenge]
    return cycle([face for face in faces if not face.card.challenge]), cycle(challenges)
