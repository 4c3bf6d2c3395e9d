from itertools import count

import pytest

from companion.tables.models import Table

_event_numbers = count()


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


@pytest.fixture
def open_tracker(api):
    def open_one(game="pindua", players=("Ana", "Bia"), **options):
        return OpenTable(api, game, players, options)

    return open_one


@pytest.fixture
def pindua(open_tracker):
    return open_tracker()
