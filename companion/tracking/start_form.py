"""The form that starts a tracker, filled in from the visitor's last game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.forms import ChoiceField, Form
from django.http import QueryDict

from cards.web.visitors import Visitor
from companion.tables.history import seats_at, tables_of
from companion.tables.outcomes import default_name
from companion.tables.seat_decks import DeckNames
from companion.tracking.board import board_for

GAMES_RECALLED = 20
COLUMNS = ("name", "deck", "deck_id", "deck_code")


@dataclass(frozen=True)
class Row:
    index: int
    name: str
    deck: str
    deck_id: str
    deck_code: str
    team: int | None

    @property
    def placeholder(self) -> str:
        return default_name(self.index)


class StartForm:
    def __init__(self, game: str, visitor: Visitor, posted: QueryDict | None) -> None:
        self.board = board_for(game)
        trackers = tables_of(visitor).filter(kind="tracker")
        recent = list(trackers.values_list("pk", flat=True)[:GAMES_RECALLED])
        self._seats = list(seats_at(trackers.filter(pk__in=recent)))
        last = next((seat.table for seat in self._seats if seat.table.game == game), None)
        self.options: Form = (self.board.options_form or Form)(
            posted, initial=last.options if last else None
        )
        if posted is None:
            # Whoever played last, at any game, is most likely still at the table.
            company = [seat for seat in self._seats if seat.table_id == self._seats[0].table_id]
            names = ["" if s.name == default_name(s.index) else s.name for s in company]
            given = {"name": names, "deck": list(map(DeckNames(visitor), company))}
        else:
            given = {column: posted.getlist(column) for column in COLUMNS}
        self._last_head_count = len(given["name"])
        cells = {column: dict(enumerate(given.get(column, ()))) for column in COLUMNS}
        teams = dict(enumerate(self.board.teams))
        self.rows = [
            Row(
                index,
                **{name: cells[name].get(index, "") for name in COLUMNS},
                team=teams.get(index),
            )
            for index in range(self.board.most_players)
        ]

    @property
    def known_names(self) -> list[str]:
        return list(dict.fromkeys(seat.name for seat in self._seats))

    @property
    def known_decks(self) -> list[str]:
        return list(dict.fromkeys(seat.deck_name for seat in self._seats if seat.deck_name))

    @property
    def rows_shown(self) -> int:
        usual = max(self.board.fewest_players, self._last_head_count or 2)
        return min(usual, self.board.most_players)

    @property
    def seats_by_choice(self) -> dict[str, dict[str, int]]:
        """For each option that fixes the number of players, that number by choice."""
        if (seats_for := self.board.seats_for) is None:
            return {}
        defaults = {name: field.initial for name, field in self.options.fields.items()}
        counts = {
            name: {
                str(value): seats_for({**defaults, name: value})
                for value, _ in field.widget.choices
            }
            for name, field in self.options.fields.items()
            if isinstance(field, ChoiceField)
        }
        return {name: each for name, each in counts.items() if len(set(each.values())) > 1}

    def chosen_options(self) -> dict[str, Any]:
        cleaned = self.options.cleaned_data
        return {name: value for name, value in cleaned.items() if value not in (None, "")}

    def players(self, options: Mapping[str, Any]) -> list[dict[str, str]]:
        """As the API takes them."""
        if self.board.seats_for:
            rows = self.rows[: self.board.seats_for(options)]
        else:
            named = [row for row in self.rows if row.name.strip()]
            unnamed = [row for row in self.rows if not row.name.strip()]
            needed = unnamed[: max(0, self.board.fewest_players - len(named))]
            rows = sorted([*named, *needed], key=lambda row: row.index)
        return [
            {
                "name": row.name.strip() or row.placeholder,
                "deck": row.deck.strip(),
                "deck_id": row.deck_id,
                "deck_code": row.deck_code,
            }
            for row in rows
        ]
