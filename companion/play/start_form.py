"""The form that sets a table: mode, who sits where, and with which deck."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, QueryDict

from cards.catalogue import catalogue_for
from cards.web.visitors import visitor_of
from companion.games import BOT_LEVELS, GameSpec
from companion.games.chance import Chance, secret_seed
from companion.games.options import one_of
from companion.play import decks, names
from companion.play.screen import screen_of
from companion.tables.models import Seat
from companion.tables.seat_decks import share_deck, use_deck
from companion.trackers.player_names import read_name
from decks.models import Deck
from decks.rules import is_playable
from decks.starter import starter_deck

HERE, INVITED = "here", "invite"
# With no person at the table to wait for, bots would finish before anyone could watch.
BOT_PAUSE_FOR_WATCHERS = 2


@dataclass(frozen=True)
class Row:
    index: int
    who: str
    name: str
    deck: str
    boxes_to_share: list[tuple[str, int]]
    """The value that shares the box of each earlier seat, and that seat's number."""


class StartForm:
    """Reads what was posted; before that, the query string may fill it in."""

    def __init__(self, request: HttpRequest, spec: GameSpec, given: QueryDict) -> None:
        self.request = request
        self.spec = spec
        self.page = screen_of(spec.name).start_page
        self.given = given
        self.counts = [str(count) for count in spec.seat_counts]
        self.count = given.get("players", "2")
        rival = HERE if spec.cooperative else "steady"
        self.rows = [
            Row(
                index,
                given.get(f"who{index}", rival if index else HERE),
                given.get(f"name{index}", "" if index else names.last_name(visitor_of(request))),
                given.get(f"deck{index}", ""),
                [(f"@{earlier}", earlier + 1) for earlier in range(index)],
            )
            for index in range(max(spec.seat_counts))
        ]

    def deck_groups(self) -> list[tuple[str, list[Deck]]]:
        chosen = [row.deck for row in self.rows]
        return decks.deck_groups(self.request, catalogue_for(self.request), chosen)

    def read(self) -> tuple[list[Seat], dict[str, Any]]:
        """The table's seats and options."""
        rows = self.rows[: int(one_of("players", self.count, self.counts))]
        seats = [_seat(row) for row in rows]
        options = self.page.read_options(self.given)
        if self.spec.uses_cards:
            options |= self._deck_options(rows, seats)
        if all(seat.bot for seat in seats):
            options["bot_pause"] = BOT_PAUSE_FOR_WATCHERS
        if any(seat.invited for seat in seats):
            options["wait_for_all"] = True
        return seats, options

    def _deck_options(self, rows: list[Row], seats: list[Seat]) -> dict[str, Any]:
        """An invited player's deck only holds the place, until they choose their own."""
        catalogue, chance = catalogue_for(self.request), Chance(secret_seed())
        boxes: list[dict[str, int]] = []
        deck_of_seat: list[int] = []
        for row, seat in zip(rows, seats, strict=True):
            if number := dict(row.boxes_to_share).get(row.deck):
                deck_of_seat.append(deck_of_seat[number - 1])
                share_deck(seat, seats[number - 1])
                continue
            deck_of_seat.append(len(boxes))
            if row.deck and not seat.invited:
                deck = decks.chosen_deck(self.request, row.deck, catalogue)
                boxes.append(deck.cards)
                use_deck(seat, deck)
            else:
                boxes.append(decks.any_starter(catalogue, chance))
        # Left unnamed, the starter deck is dealt even when no repair can make it legal.
        is_hopeless = all(
            box == starter_deck() and not is_playable(box, catalogue) for box in boxes
        )
        return {"decks": None if is_hopeless else boxes, "deck_of_seat": deck_of_seat}


def _seat(row: Row) -> Seat:
    who = one_of("who", row.who, (HERE, INVITED, *BOT_LEVELS))
    if who in BOT_LEVELS:
        return Seat(index=row.index, bot=who)
    name = read_name(row.name) if row.name.strip() else ""
    return Seat(index=row.index, name=name, invited=who == INVITED)
