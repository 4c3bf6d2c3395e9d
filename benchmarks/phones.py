"""A player's browser as the pages see it: signed in, with cookies and values of its own."""

import json
import secrets
from typing import Any

from requests import Response

from tests.support import calls
from tests.support.server import Server


class Phone:
    def __init__(self, server: Server, *, signed_in: bool = True) -> None:
        self.server = server
        self.session = calls.browser()
        self.session.headers["Accept-Language"] = "pt-BR"
        self.session.get(f"{server.url}/accounts/login/")
        if signed_in:
            signed_up = calls.sign_up(self.session, server, f"p{secrets.token_hex(4)}")
            # As a browser does. Else the greeting would wait in a cookie at every request.
            self.send("GET", signed_up.headers["Location"])
            # No two phones have the same values, so none is served from another's cache.
            self.api("PUT", "my-cards/boitata/", {"printed_text": secrets.token_hex(4)})
            self.api("PUT", "my-cards/parteira/", {"strength": 7})

    def send(self, method: str, path: str, **options: Any) -> Response:
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        answer: Response = self.session.request(
            method, self.server.url + path, headers=headers, timeout=900, **options
        )
        return answer

    def api(self, method: str, path: str, body: object = None) -> Any:
        answer = self.send(method, f"/api/v1/{path}", json=body)
        if not answer.ok:
            raise RuntimeError(f"{path} answered {answer.status_code}: {answer.text}")
        return answer.json()

    def new_deck(self, cards: object, **words: str) -> str:
        return (
            f"/decks/{self.api('POST', 'decks/', {'name': 'Rio', 'cards': cards, **words})['id']}/"
        )

    def new_tracker(self) -> str:
        table = {"kind": "tracker", "game": "pindua", "players": ["Ana", "Bia"]}
        return f"/tables/{self.api('POST', 'tables/', table)['id']}/"

    def raw(self, path: str, body: object = None, *headers: str) -> bytes:
        """The request as bytes, for a client that costs the machine next to nothing."""
        sent = b"" if body is None else json.dumps(body).encode()
        cookies = self.session.cookies
        lines = [
            f"{'POST' if sent else 'GET'} {path} HTTP/1.1",
            "Host: mesa",
            "Accept-Encoding: gzip",
            "Accept-Language: pt-BR",
            f"Cookie: {'; '.join(f'{name}={value}' for name, value in cookies.items())}",
            *headers,
        ]
        if sent:
            lines += ["Content-Type: application/json", f"Content-Length: {len(sent)}"]
            lines += [f"X-CSRFToken: {cookies['csrftoken']}"]
        return "\r\n".join([*lines, "", ""]).encode() + sent


def tap(number: int = 0) -> dict[str, object]:
    return {"event_id": secrets.token_hex(12), "type": "score", "player": number % 2, "suns": 3}
