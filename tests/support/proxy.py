"""A loopback proxy in front of a `Server`, which fails as a poor signal does."""

import socket
import threading
from contextlib import suppress
from typing import Literal, Self

from tests.support.server import Server

Mode = Literal["pass", "stall", "drop", "refuse"]


class FlakyProxy:
    """Set `mode` at any time; it applies to connections that are open too.

    | pass   | Everything goes through |
    | stall  | The server gets the request, and its answer never comes |
    | drop   | The server gets the request, and the connection breaks in place of the answer |
    | refuse | The connection breaks, and the server gets nothing |

    `only` narrows stalls and drops to the requests whose first line holds it, such as "POST ".
    `lost_answers` holds the first line of each request whose answer was stalled or dropped.
    """

    def __init__(self, server: Server) -> None:
        self.mode: Mode = "pass"
        self.only = ""
        self.lost_answers: list[str] = []
        self.bytes_passed = 0
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = int(self._listener.getsockname()[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        _close(*self._sockets)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                self._sockets.append(phone)
                threading.Thread(target=self._forward_requests, args=[phone], daemon=True).start()

    def _forward_requests(self, phone: socket.socket) -> None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._server.port)) as site:
            asked: list[str] = []
            threading.Thread(target=self._answer, args=[site, phone, asked], daemon=True).start()
            while (data := phone.recv(65536)) and self.mode != "refuse":
                if (line := data.partition(b"\r\n")[0]).endswith(b" HTTP/1.1"):
                    asked.append(line.decode())
                site.sendall(data)
            _close(site)
        _close(phone)

    def _answer(self, site: socket.socket, phone: socket.socket, asked: list[str]) -> None:
        with suppress(OSError):
            while data := site.recv(65536):
                if (mode := self.mode) != "pass" and self.only in "".join(asked[-1:]):
                    self.lost_answers += asked[-1:]
                    if mode == "stall":
                        return
                    break
                self.bytes_passed += len(data)
                phone.sendall(data)
        _close(phone)


def _close(*sockets: socket.socket) -> None:
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
