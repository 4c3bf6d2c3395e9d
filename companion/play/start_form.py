"""The form that sets a table: mode, who sits where, and with which deck."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, QueryDict
from django.utils.translation import gettext as _

from cards.phrases import Phrase, RefusalError
from companion.games import BOT_LEVELS, GameSpec
from companion.games.options import one_of
from companion.play.screen import screen_of
from companion.tables.models import Seat
from companion.trackers.player_names import read_name
from decks.access import held_decks, visible_deck_or_404
from decks.models import Deck
from decks.services.gallery import site_decks
from decks.starter import starter_deck

HERE, INVITED = "here", "invite"
OWN_DECKS_OFFERED = 50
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
                given.get(f"name{index}", ""),
                given.get(f"deck{index}", ""),
                [(f"@{earlier}", earlier + 1) for earlier in range(index)],
            )
            for index in range(max(spec.seat_counts))
        ]

    def deck_groups(self) -> list[tuple[str, list[Deck]]]:
        own, ready_made = list(held_decks(self.request)[:OWN_DECKS_OFFERED]), site_decks()
        listed = {"", *(deck.pk for deck in (*own, *ready_made))}
        for deck_id in {row.deck for row in self.rows} - listed:
            try:
                own.insert(0, visible_deck_or_404(self.request, deck_id))
            except Http404:
                continue
        groups = [(_("Your decks"), own), (_("Ready-made decks"), ready_made)]
        return [(label, decks) for label, decks in groups if decks]

    def read(self) -> tuple[list[Seat], dict[str, Any]]:
        """The table's seats and options."""
        rows = self.rows[: int(one_of("players", self.count, self.counts))]
        seats = [_seat(row) for row in rows]
        options = self.page.read_options(self.given)
        if self.spec.uses_cards:
            options |= self._deck_options(rows, seats)
        if all(seat.bot for seat in seats):
            options["bot_pause"] = BOT_PAUSE_FOR_WATCHERS
        return seats, options

    def _deck_options(self, rows: list[Row], seats: list[Seat]) -> dict[str, Any]:
        decks: list[dict[str, int]] = []
        deck_of_seat: list[int] = []
        for row, seat in zip(rows, seats, strict=True):
            if number := dict(row.boxes_to_share).get(row.deck):
                deck_of_seat.append(deck_of_seat[number - 1])
                seat.deck_name = seats[number - 1].deck_name
                continue
            deck_of_seat.append(len(decks))
            deck = self._deck(row.deck) if row.deck else None
            decks.append(deck.cards if deck else starter_deck())
            seat.deck_name = deck.name if deck else ""
        # Left unnamed, the starter deck stays playable while the owner is correcting its cards.
        only_starters = all(deck == starter_deck() for deck in decks)
        return {"decks": None if only_starters else decks, "deck_of_seat": deck_of_seat}

    def _deck(self, deck_id: str) -> Deck:
        try:
            return visible_deck_or_404(self.request, deck_id)
        except Http404 as error:
            reason = Phrase("One of these decks is private or was deleted. Choose another.")
            raise RefusalError("no_such_deck", reason) from error


def _seat(row: Row) -> Seat:
    who = one_of("who", row.who, (HERE, INVITED, *BOT_LEVELS))
    if who in BOT_LEVELS:
        return Seat(index=row.index, bot=who)
    name = read_name(row.name) if row.name.strip() else ""
    return Seat(index=row.index, name=name, invited=who == INVITED)
