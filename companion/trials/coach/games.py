"""The games that the coach learns from. Two decks can be given the very same shuffle."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property  # noqa: TID251 (runs in a child with one thread)

from cards.definitions import Catalogue
from companion.games import Event, new_bot
from companion.games.chance import Chance
from companion.games.poranduba.dealing import deal_in_order
from companion.games.poranduba.game import PorandubaGame
from companion.games.simulation import ACTION_LIMIT
from companion.trials.results import BOT
from decks.rules import Counts

SEAT = 0  # of the deck that is being coached


def listed(deck: Counts) -> list[str]:
    """A slug for each copy. A card's place in this list decides where a shuffle puts it."""
    return [slug for slug in sorted(deck) for _ in range(deck[slug])]


@dataclass(frozen=True)
class Rivals:
    """The decks that ours meets in turn. Game `number` of a `series` is always the same deal."""

    decks: Sequence[Counts]
    catalogue: Catalogue
    seed: int

    @cached_property
    def _listed_rivals(self) -> list[list[str]]:
        return [listed(rival) for rival in self.decks]

    def rival_in(self, number: int) -> int:
        """Each rival comes twice running, so that each deck goes first once."""
        return number // 2 % len(self.decks)

    def chance(self, series: int, number: int) -> Chance:
        return Chance(Chance(self.seed, series).fork().seed, number).fork()

    def cards_in(self, number: int) -> list[str]:
        return self._listed_rivals[self.rival_in(number)]

    def deal(
        self, cards: Sequence[str], series: int, number: int, rival: Sequence[str] = ()
    ) -> PorandubaGame:
        decks = [cards, rival or self.cards_in(number)]
        game = deal_in_order(self.chance(series, number), self.catalogue, decks, number % 2)
        for seat in range(game.players):
            game.hand_to_bot(seat)
        return game

    def events_of(self, game: PorandubaGame) -> Iterator[Event]:
        """Plays a game that was just dealt to its end."""
        bot = new_bot(game.name, BOT, seed=game.chance.seed, catalogue=self.catalogue)
        yield from game.events
        for _ in range(ACTION_LIMIT):
            if game.to_act is None:
                return
            yield from game.apply(bot.choose(game.view(game.to_act), game.legal_actions()))

    def play_out(self, game: PorandubaGame) -> set[int]:
        """Returns the ids of the cards that came into a hand or onto the table."""
        seen: set[int] = set()
        for _kind, data, _audience in self.events_of(game):
            shown = [data.get("card"), *(data.get("cards") or ())]
            seen.update(card["id"] for card in shown if isinstance(card, dict))
        return seen


def has_won(game: PorandubaGame) -> bool:
    return game.result is not None and game.result.winners == (SEAT,)


def lead_in(game: PorandubaGame) -> int:
    """In Challenges won. It tells decks apart in fewer games than who won does."""
    return len(game.won[SEAT]) - len(game.won[1 - SEAT])
