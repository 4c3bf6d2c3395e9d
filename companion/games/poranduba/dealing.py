"""Setting up: checking the options and the decks, shuffling, and dealing the first hands."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from companion.games.chance import Chance
from companion.games.options import bad_option, one_of, whole_number
from companion.games.poranduba import flow, turns
from companion.games.poranduba.faces import Face, face_of
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.modes import MODES, STANDARD, Mode
from decks.odds import STARTING_HAND
from decks.starter import starter_deck
from decks.verdict import judge

Box = tuple[tuple[Face, ...], tuple[Face, ...]]  # the Poranduba cards and the Challenges


def set_up(
    chance: Chance,
    catalogue: Catalogue,
    mode: object = None,
    players: object = None,
    decks: object = None,
    deck_of_seat: object = None,
    first_seat: object = None,
) -> PorandubaGame:
    rules = _mode(mode, players)
    listed = _listed_boxes(decks, rules, catalogue)
    boxes, box_of = _seat_boxes(listed, deck_of_seat, rules, catalogue)
    if first_seat is not None:
        first_seat = whole_number("first_seat", first_seat, 0, rules.players - 1)
    return _begin(_shuffled_table(rules, boxes, box_of, chance), catalogue, first_seat)


def deal_in_order(
    chance: Chance, catalogue: Catalogue, decks: Sequence[Sequence[str]], first_seat: int
) -> PorandubaGame:
    """A Standard game of two unjudged lists, with a slug for each copy.

    Lists that differ in one place get the same shuffle, which lets a trial compare them.
    """
    boxes = [_box_of_copies(slugs, catalogue) for slugs in decks]
    return _begin(_shuffled_table(STANDARD, boxes, [0, 1], chance), catalogue, first_seat)


def _begin(game: PorandubaGame, catalogue: Catalogue, first_seat: int | None) -> PorandubaGame:
    rules, chance = game.mode, game.chance
    game.revision = catalogue.revision
    first = chance.below(rules.players) if first_seat is None else first_seat
    for seat in rules.seats_from(first):
        game.draw(seat, STARTING_HAND)
    turns.begin_turn(game, first)
    flow.advance(game)
    return game


def _mode(name: object, players: object) -> Mode:
    if players is not None:
        whole_number("players", players, 1, 4)
    fitting = [mode for mode in MODES.values() if mode.players == players]
    if name is not None:
        mode = MODES[one_of("mode", name, MODES)]
    else:
        mode = fitting[0] if fitting else STANDARD
    if players not in (None, mode.players):
        reason = Phrase("Poranduba takes 1 player in Solo, 2 in Standard and 4 in Teams.")
        raise bad_option("players", reason)
    return mode


def _listed_boxes(decks: object, mode: Mode, catalogue: Catalogue) -> list[Box] | None:
    if decks is None:
        return None
    if not isinstance(decks, list | tuple) or not 1 <= len(decks) <= mode.players:
        reason = Phrase("“decks” must list from 1 to %(most)s decks.", most=mode.players)
        raise bad_option("decks", reason)
    return [_legal_box(deck, index, catalogue) for index, deck in enumerate(decks)]


def _legal_box(deck: object, index: int, catalogue: Catalogue) -> Box:
    verdict = judge(deck, catalogue)
    if not verdict.playable:
        fault = verdict.unread[0].message if verdict.unread else verdict.problems[0].message
        reason = Phrase("Deck %(number)s is not legal: %(fault)s", number=index + 1, fault=fault)
        raise RefusalError(
            "illegal_deck", reason, option="decks", deck=index, verdict=verdict.to_json()
        )
    return _box(verdict.cards, catalogue)


@lru_cache(maxsize=8)
def _starter_box(catalogue: Catalogue) -> Box:
    """Not judged: the box stays playable while its owner is midway through correcting it."""
    deck = starter_deck()
    if missing := [slug for slug in deck if slug not in catalogue]:
        reason = Phrase("The starter deck needs “%(slug)s”. Choose another deck.", slug=missing[0])
        raise bad_option("decks", reason)
    return _box(deck, catalogue)


def _box(deck: Mapping[str, int], catalogue: Catalogue) -> Box:
    # Sorted, so that the order in which a deck was written does not change the deal.
    return _box_of_copies([slug for slug in sorted(deck) for _ in range(deck[slug])], catalogue)


def _box_of_copies(slugs: Sequence[str], catalogue: Catalogue) -> Box:
    faces = [face_of(catalogue[slug]) for slug in slugs]
    challenges = tuple(face for face in faces if face.card.challenge)
    return tuple(face for face in faces if not face.card.challenge), challenges


def _seat_boxes(
    listed: list[Box] | None, deck_of_seat: object, mode: Mode, catalogue: Catalogue
) -> tuple[list[Box], list[int]]:
    """The boxes on the table, and which of them each seat draws from."""
    decks = listed or [_starter_box(catalogue)] * mode.players
    if deck_of_seat is None and len(decks) in (1, mode.players):
        return decks * (mode.players // len(decks)), list(range(mode.players))
    if not isinstance(deck_of_seat, list | tuple) or len(deck_of_seat) != mode.players:
        reason = Phrase("“deck_of_seat” must name a deck for each seat.")
        raise bad_option("deck_of_seat", reason)
    chosen = [whole_number("deck_of_seat", index, 0, len(decks) - 1) for index in deck_of_seat]
    in_use = sorted(set(chosen))
    if len(in_use) < mode.fewest_boxes:
        raise bad_option("deck_of_seat", Phrase("Teams needs two to four decks."))
    return [decks[index] for index in in_use], [in_use.index(index) for index in chosen]


def _shuffled_table(
    mode: Mode, boxes: list[Box], box_of: list[int], chance: Chance
) -> PorandubaGame:
    faces: list[Face] = []
    piles = []
    for pile in (list(half) for box in boxes for half in box):
        ids = list(range(len(faces), len(faces) + len(pile)))
        # Two shuffles, so that an id tells neither a card's face nor its place.
        chance.shuffle(pile)
        chance.shuffle(ids)
        faces += pile
        piles.append(ids)
    game = PorandubaGame(mode, faces, box_of, chance)
    game.decks, game.challenge_decks = piles[0::2], piles[1::2]
    return game
