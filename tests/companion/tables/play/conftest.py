from itertools import count

import pytest

from companion.tables.models import Table
from companion.tables.play import bot_turns
from companion.tables.play.stored import StoredGame

_event_numbers = count()


class OpenGame:
    """A played table opened through the API. A seat of None stands for the creator's key."""

    def __init__(self, api, game, players, options):
        sent = {"kind": "play", "game": game, "players": list(players), "options": options}
        response = api.post("/api/v1/tables/", sent)
        assert response.status_code == 201, response.json()
        self.api = api
        self.opened = response.json()
        self.id, self.seat_keys = self.opened["id"], self.opened["seat_keys"]
        self.url, self.page = f"/api/v1/tables/{self.id}/", f"/tables/{self.id}/"

    @property
    def row(self):
        return Table.objects.get(pk=self.id)

    @property
    def game(self):
        return StoredGame(self.row).game

    def headers(self, seat):
        key = self.opened["key"] if seat is None else self.seat_keys[seat]
        return {"Authorization": f"Bearer {key}"}

    def look(self, seat, path=""):
        return self.api.get(self.url + path, headers=self.headers(seat)).json()

    def try_to(self, by, event_type, **fields):
        event = {"event_id": f"event-{next(_event_numbers)}", "type": event_type, **fields}
        return self.api.post(f"{self.url}events/", event, headers=self.headers(by))

    def send(self, by, event_type, **fields):
        response = self.try_to(by, event_type, **fields)
        assert response.status_code == 200, response.json()
        return response.json()

    def refusal(self, by, event_type, **fields):
        before = self.row
        response = self.try_to(by, event_type, **fields)
        assert (self.row.version, self.row.state) == (before.version, before.state)
        assert response.json()["message"]
        return response.status_code, response.json()["code"]

    def act(self, action=None, **fields):
        """The seat to act takes this action, or its first."""
        game = self.game
        action = action or game.legal_actions()[0]
        return self.send(game.to_act, "action", action=action, version=self.row.version, **fields)

    def let_bots_move(self):
        while table := bot_turns.claim(self.id):
            bot_turns.take_turn(StoredGame(table))

    def seat_in(self, browser, seat):
        response = browser.post(f"{self.page}seat/{self.seat_keys[seat]}/")
        assert response.status_code == 302


@pytest.fixture
def open_game(api):
    def open_one(game="pindua", players=("Ana", "Bia"), **options):
        return OpenGame(api, game, players, options)

    return open_one


@pytest.fixture
def seeded(monkeypatch):
    """Call it with a seed, and the tables opened next are dealt from that."""

    def use(seed):
        monkeypatch.setattr("companion.tables.play.opening.secret_seed", lambda: seed)

    return use
