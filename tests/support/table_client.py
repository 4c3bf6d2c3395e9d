"""A tracker's API client on one kept-alive connection, for the table benchmarks."""

import http.client
import json
import secrets
from typing import Any

from tests.support.server import Server


class TableClient:
    def __init__(self, server: Server) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
        self._headers = {"Content-Type": "application/json"}
        opened = self._post(
            "tables/", {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
        )
        self.table_id: str = opened["id"]
        self.version: int = opened["version"]
        self.key: str = opened["key"]
        self._headers["Authorization"] = f"Bearer {self.key}"

    def send(self, event_type: str, **fields: Any) -> dict[str, Any]:
        event = {"event_id": secrets.token_hex(12), "type": event_type, **fields}
        answer = self._post(f"tables/{self.table_id}/events/", event)
        self.version = answer["version"]
        return answer

    def tap(self) -> dict[str, Any]:
        return self.send("score", player=self.version % 2, suns=3)

    def close(self) -> None:
        """The next call connects again; the server drops a connection that idles."""
        self._connection.close()

    def _post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        self._connection.request(
            "POST", f"/api/v1/{path}", json.dumps(body).encode(), self._headers
        )
        response = self._connection.getresponse()
        answer: dict[str, Any] = json.loads(response.read())
        if response.status >= 300:
            raise RuntimeError(f"{path} answered {response.status}: {answer}")
        return answer
