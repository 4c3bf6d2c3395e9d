"""Cards made to order and a table to lay them on, so that no rule test needs a bundled value."""

from itertools import count

import pytest

from cards.definitions import (
    Ability,
    Card,
    CardFilter,
    Category,
    Challenge,
    ChallengeKind,
    Condition,
    ConditionKind,
    Destination,
    Effect,
    Element,
    HandEffect,
    Paused,
    Target,
    Task,
    Trigger,
    Zone,
)
from companion.games import IllegalAction
from companion.games.chance import Chance
from companion.games.poranduba import flow, turns
from companion.games.poranduba.consistency import check_state
from companion.games.poranduba.faces import face_of
from companion.games.poranduba.game import PorandubaGame
from companion.games.poranduba.modes import MODES
from companion.games.poranduba.state import NO_CARD

_serial = count()
_ENUMS = {
    "target": Target,
    "destination": Destination,
    "pauses": Paused,
    "zone": Zone,
    "beleleu": Target,
    "only_in": ChallengeKind,
}
_EFFECTS = {effect.value: effect for effect in (*Effect, *HandEffect)}


def matching(category=None, element=None, max_strength=None, **more):
    return CardFilter(
        category and Category(category), element and Element(element), max_strength, **more
    )


def does(effect, **fields):
    values = {name: _ENUMS.get(name, lambda it: it)(value) for name, value in fields.items()}
    return Ability(_EFFECTS[effect], **values)


def _card(category, **values):
    slug = f"{category}-{next(_serial)}"
    return Card(slug, slug, Category(category), **values)


def _member(category, abilities, strength=1, health=1, element="earth", master=False):
    values = {"strength": strength, "health": health, "element": Element(element), "master": master}
    return _card(category, abilities=abilities, **values)


def folk(*abilities, **values):
    return _member("folk", abilities, **values)


def wonder(*abilities, **values):
    return _member("wonder", abilities, **values)


def lore(*abilities):
    return _card("lore", abilities=abilities)


def several(number, make, *abilities, **values):
    return [make(*abilities, **values) for _ in range(number)]


def condition(kind, amount=1, **filter_parts):
    return Condition(ConditionKind(kind), matching(**filter_parts), amount)


def _challenge(kind, on="reveal", **values):
    terms = Challenge(ChallengeKind(kind), trigger=Trigger(on), **values)
    return _card("challenge", challenge=terms)


def combat(target, **extras):
    return _challenge("combat", target=target, **extras)


def endurance(target, **extras):
    return _challenge("endurance", target=target, **extras)


def toil(*elements, **extras):
    return _challenge("toil", elements=tuple(map(Element, elements)), **extras)


def trickery(task="coin", **extras):
    return _challenge("trickery", task=Task(task), **extras)


class FixedCoins(Chance):
    __slots__ = ("coins",)

    def __init__(self, coins):
        super().__init__(1)
        self.coins = list(coins)

    def coin(self):
        return self.coins.pop(0)


def seat(hand=(), field=(), deck=None, beleleu=(), challenges=None, won=0):
    """Decks are listed from the top. By default they hold blank Lore and unbeatable Challenges."""
    return {
        "hand": hand,
        "field": field,
        "deck": several(12, lore) if deck is None else deck,
        "beleleu": beleleu,
        "challenges": several(4, endurance, 99) if challenges is None else challenges,
        "won": several(won, endurance, 99),
    }


def lay(*others, mode="standard", box_of=None, coins=(), always_ask=(), **first):
    """Seat 0, given by keywords, begins its turn. Other seats are made with `seat`."""
    rules = MODES[mode]
    seats = [seat(**first), *others]
    seats += [seat() for _ in range(rules.players - len(seats))]
    return Table(rules, seats, box_of or range(rules.players), coins, always_ask)


class Table:
    def __init__(self, mode, seats, box_of, coins, always_ask):
        for number, zones in enumerate(seats):
            if box_of[number] in box_of[:number]:
                zones["deck"] = zones["challenges"] = []
        faces = [face_of(card) for zones in seats for zone in zones.values() for card in zone]
        game = self.game = PorandubaGame(mode, faces, box_of, FixedCoins(coins))
        self.ids = {face.card: card for card, face in enumerate(faces)}
        for number, zones in enumerate(seats):
            ids = {name: [self.ids[card] for card in zone] for name, zone in zones.items()}
            game.hands[number], game.fields[number] = ids["hand"], ids["field"]
            game.decks[box_of[number]] += ids["deck"][::-1]
            game.challenge_decks[box_of[number]] += ids["challenges"][::-1]
            game.beleleus[number % 2] += ids["beleleu"]
            game.won[number % 2] += tuple(ids["won"])
            for card in ids["hand"] + ids["field"] + ids["beleleu"]:
                game.owners[card] = number
        game.always_ask = frozenset(always_ask)
        turns.begin_turn(game, 0)
        flow.advance(game)
        self.events = list(game.events)

    def name(self, verb, *cards):
        ids = [self.ids[card] for card in cards]
        numbers = ",".join(map(str, ids if verb == "protect" else sorted(ids)))
        return f"{verb}:{numbers}" if cards else verb

    def do(self, verb, *cards):
        self.events += self.game.apply(self.name(verb, *cards))
        check_state(self.game)
        return self

    def play(self, card):
        return self.do("play", card)

    def pick(self, *cards):
        return self.do("pick", *cards)

    def attempt(self, *cards):
        return self.do("attempt", *cards)

    def until_turn(self, turn):
        """Draw, decline, discard and end turns until that turn has begun."""
        while self.game.turn < turn and not self.game.result:
            actions = self.game.legal_actions()
            self.do("draw" if "draw" in actions else actions[-1])
        return self

    def can(self, verb, *cards):
        return self.name(verb, *cards) in self.game.legal_actions()

    def refusal(self, verb, *cards):
        with pytest.raises(IllegalAction) as refused:
            self.game.apply(self.name(verb, *cards))
        return refused.value.code

    @property
    def asking(self):
        decision = self.game.view(None)["decision"]
        return decision["seat"], decision["kind"]

    @property
    def candidates(self):
        decision = self.game.view(self.game.to_act)["decision"]
        return set(self.game.cards(card["id"] for card in decision["candidates"]))

    def told(self, kind):
        return [event.data for event in self.events if event.type == kind]

    def field(self, seat=0):
        return self.game.cards(self.game.fields[seat])

    def hand(self, seat=0):
        return self.game.cards(self.game.hands[seat])

    def beleleu(self, seat=0):
        return self.game.cards(self.game.beleleu_of(seat))

    def challenge(self, seat=0):
        card = self.game.challenge_of(seat)
        return None if card == NO_CARD else self.game.faces[card].card

    def won(self, seat=0):
        return self.game.view(None)["seats"][seat]["won"]
