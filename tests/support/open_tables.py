"""Tables opened through the API, as an outside program would."""

from itertools import count

from companion.play import bot_turns
from companion.play.stored import StoredGame
from companion.tables.models import Table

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


class OpenTable:
    """A tracker opened through the API, with its host's key."""

    def __init__(self, api, game, players, options):
        sent = {"kind": "tracker", "game": game, "players": list(players), "options": options}
        response = api.post("/api/v1/tables/", sent)
        assert response.status_code == 201, response.json()
        self.api = api
        self.opened = response.json()
        self.id, self.key = self.opened["id"], self.opened["key"]
        self.url, self.page = f"/api/v1/tables/{self.id}/", f"/tables/{self.id}/"

    @property
    def row(self):
        return Table.objects.get(pk=self.id)

    def try_to(self, event_type, **fields):
        event = {"event_id": f"event-{next(_event_numbers)}", "type": event_type, **fields}
        headers = {"Authorization": f"Bearer {self.key}"}
        return self.api.post(f"{self.url}events/", event, headers=headers)

    def send(self, event_type, **fields):
        response = self.try_to(event_type, **fields)
        assert response.status_code == 200, response.json()
        return response.json()["state"]

    def refusal(self, event_type, **fields):
        before = self.look()
        response = self.try_to(event_type, **fields)
        assert self.look() == before
        assert response.json()["message"]
        return response.status_code, response.json()["code"]

    def look(self):
        return self.api.get(self.url).json()

    def host_in(self, browser):
        browser.get(f"{self.page}join/{self.key}/")
