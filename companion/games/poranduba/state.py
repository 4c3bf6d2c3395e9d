"""A whole game of Poranduba as plain data. A card is its id: an index into `faces`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from cards.definitions import Card, Challenge
from companion.games.chance import Chance
from companion.games.poranduba.actions import Numbers
from companion.games.poranduba.faces import Face
from companion.games.poranduba.modes import Mode, side_of
from companion.games.poranduba.prospects import Lineup, Prospect
from companion.games.poranduba.view_types import ShownCard
from companion.games.protocol import Event, Result

NO_CARD = -1
NO_ATTEMPT, NO_PLAY = 1, 2  # the bits of a Pause
_NO_LINEUP: tuple[list[int], Lineup] = ([], Lineup((), ()))


class Frame(NamedTuple):
    """Something still to be done. The rule named by `kind` says what the other fields mean."""

    kind: str
    seat: int
    card: int = NO_CARD
    number: int = 0
    cards: Numbers = ()


# Twice as fast as `Frame(...)` and `Event(...)`, for those made at nearly every action.
new_frame: Callable[[tuple[str, int, int, int, Numbers]], Frame] = partial(tuple.__new__, Frame)
_new = tuple.__new__


@dataclass(frozen=True, slots=True)
class Rule:
    """How one kind of frame plays out.

    Without `options` it just happens. `secret` marks options that depend on hidden cards, so that
    being asked, or not, could give something away.
    """

    resolve: Callable[["State", Frame, str, Numbers], None]
    options: Callable[["State", Frame], list[str]] | None = None
    secret: bool = False


class State:
    __slots__ = (
        "active",
        "always_ask",
        "beleleus",
        "bots",
        "box_of",
        "challenge_decks",
        "challenges",
        "chance",
        "decks",
        "events",
        "extra_plays",
        "faces",
        "fields",
        "hands",
        "lineups",
        "lore_plays",
        "mode",
        "options",
        "owners",
        "paused",
        "played_in_action",
        "players",
        "result",
        "revision",
        "spent",
        "stack",
        "step",
        "sticks",
        "summon_plays",
        "to_act",
        "turn",
        "used",
        "won",
    )

    def __init__(
        self, mode: Mode, faces: Sequence[Face], box_of: Sequence[int], chance: Chance
    ) -> None:
        """An empty table, before any card is placed."""
        self.mode = mode
        self.players = mode.players
        self.faces = faces
        self.box_of = tuple(box_of)
        self.chance = chance
        self.revision = 0

        boxes, seats, sides = range(max(box_of) + 1), range(mode.players), range(mode.sides)
        self.decks: list[list[int]] = [[] for _ in boxes]  # the top card is the last
        self.challenge_decks: list[list[int]] = [[] for _ in boxes]
        self.challenges = [NO_CARD for _ in boxes]
        self.hands: list[list[int]] = [[] for _ in seats]
        self.fields: list[list[int]] = [[] for _ in seats]
        self.lineups = [_NO_LINEUP for _ in seats]  # a cache: see `lineup`
        self.beleleus: list[list[int]] = [[] for _ in sides]
        self.won: list[Numbers] = [() for _ in sides]
        self.owners = bytearray(len(faces))  # a seat, set when the card leaves its deck
        self.paused = [0 for _ in seats]
        self.spent: frozenset[int] = frozenset()  # field cards that have used their Persistence

        self.turn = 0
        self.active = 0
        self.step = "draw"
        self.summon_plays = self.lore_plays = self.extra_plays = 0
        self.played_in_action = False
        self.used: Numbers = ()  # played or summoned this turn; Challenges whose reveal has fired
        self.sticks: Numbers = ()  # hidden in a round of Purrinha

        self.always_ask: frozenset[int] = frozenset()
        self.bots: frozenset[int] = frozenset()
        self.stack: list[Frame] = []
        self.options: list[str] = []  # of the top frame; replaced, never changed in place
        self.to_act: int | None = None
        self.result: Result | None = None
        self.events: list[Event] = []  # since the last decision; not part of a copy or a save

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.mode = self.mode
        twin.players = self.players
        twin.faces = self.faces
        twin.box_of = self.box_of
        twin.chance = self.chance.copy()
        twin.revision = self.revision
        twin.decks = [*map(list, self.decks)]
        twin.challenge_decks = [*map(list, self.challenge_decks)]
        twin.challenges = self.challenges[:]
        twin.hands = [*map(list, self.hands)]
        twin.fields = [*map(list, self.fields)]
        twin.lineups = self.lineups[:]
        twin.beleleus = [*map(list, self.beleleus)]
        twin.won = self.won[:]
        twin.owners = self.owners[:]
        twin.paused = self.paused[:]
        twin.spent = self.spent
        twin.turn = self.turn
        twin.active = self.active
        twin.step = self.step
        twin.summon_plays = self.summon_plays
        twin.lore_plays = self.lore_plays
        twin.extra_plays = self.extra_plays
        twin.played_in_action = self.played_in_action
        twin.used = self.used
        twin.sticks = self.sticks
        twin.always_ask = self.always_ask
        twin.bots = self.bots
        twin.stack = self.stack[:]
        twin.options = self.options
        twin.to_act = self.to_act
        twin.result = self.result
        twin.events = []
        return twin

    def tell(
        self, kind: str, data: Mapping[str, object], audience: tuple[int, ...] | None = None
    ) -> None:
        self.events.append(_new(Event, (kind, data, audience)))

    def show(self, card: int) -> ShownCard:
        return {"id": card, "slug": self.faces[card].slug}

    def show_all(self, cards: Iterable[int]) -> list[ShownCard]:
        # A plain loop, here and on other hot paths: on Python 3.11 a comprehension costs a call.
        faces = self.faces
        shown: list[ShownCard] = []
        for card in cards:
            shown.append({"id": card, "slug": faces[card].slug})
        return shown

    def show_own_side(self, seat: int, kind: str, cards: list[int]) -> None:
        self.tell(kind, {"seat": seat, "cards": self.show_all(cards)}, self.mode.team_of[seat])

    def cards(self, ids: Iterable[int]) -> list[Card]:
        cards = []
        for card in ids:
            cards.append(self.faces[card].card)
        return cards

    def lineup(self, seat: int) -> Lineup:
        """Kept with the ids that it was made from, so a change to the field needs no notice."""
        ids, lineup = self.lineups[seat]
        if ids != (field := self.fields[seat]):
            lineup = Lineup(field, self.faces)
            self.lineups[seat] = (field.copy(), lineup)
        return lineup

    def prospect(self, seat: int, challenge: int) -> Prospect:
        return self.lineup(seat)[self.faces[challenge]]

    def terms(self, card: int) -> Challenge:
        return self.faces[card].terms()

    def challenge_of(self, seat: int) -> int:
        return self.challenges[self.box_of[seat]]

    def partners_challenge(self, seat: int) -> int:
        """`NO_CARD` unless a partner has an active Challenge that this seat does not share."""
        partner = self.mode.partner(seat)
        if partner is None or self.box_of[partner] == self.box_of[seat]:
            return NO_CARD
        return self.challenge_of(partner)

    def beleleu_of(self, seat: int) -> list[int]:
        return self.beleleus[side_of(seat)]

    def holder_of(self, card: int) -> int:
        """The seat on whose field a card stands."""
        return next(seat for seat, field in enumerate(self.fields) if card in field)

    def is_paused(self, seat: int, what: int) -> bool:
        """A Pause waits for its target's turn."""
        return seat == self.active and self.paused[seat] & what != 0

    def draw(self, seat: int, count: int) -> None:
        deck = self.decks[self.box_of[seat]]
        cards = deck[: -count - 1 : -1]
        del deck[-count:]
        for card in cards:
            self.owners[card] = seat
        self.hands[seat] += cards
        self.tell("drew", {"seat": seat, "count": len(cards)})
        if cards:
            self.show_own_side(seat, "cards_drawn", cards)

    def leave_field(self, seat: int, card: int) -> None:
        self.fields[seat].remove(card)
        if card in self.spent:
            self.spent -= {card}

    def discard(self, seat: int, cards: Numbers, cause: str) -> None:
        """Send cards from a seat's hand or field to their owners' Beleléu. Nothing prevents it."""
        for card in cards:
            if card in self.hands[seat]:
                self.hands[seat].remove(card)
            else:
                self.leave_field(seat, card)
            self.beleleu_of(self.owners[card]).append(card)
        self.tell("discarded", {"seat": seat, "cards": self.show_all(cards), "cause": cause})
