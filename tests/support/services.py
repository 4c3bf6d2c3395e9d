"""Throw-away PostgreSQL, Redis and nginx on the loopback address, from the system's packages.

`python -m tests.support.services COMMAND...` runs a command with TEST_DATABASE_URL set.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg

from tests.support.server import START_SECONDS, free_port

# PostgreSQL refuses to run as root, and the others have no need to.
_NOBODY = 65534
_AS_NOBODY: dict[str, Any] = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
_UNPRIVILEGED = _AS_NOBODY if os.geteuid() == 0 else {}


def program(name: str, package: str) -> str:
    postgres_folders = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    places = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", *postgres_folders])
    found = shutil.which(name, path=places)
    if found is None:
        raise RuntimeError(f"{name} is not installed. On Debian: apt-get install {package}")
    return found


class Service:
    """May be stopped and started again, with the same port and data."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="poranduba-service-")
        self.folder = Path(self._scratch.name)
        if _UNPRIVILEGED:
            os.chown(self.folder, _NOBODY, _NOBODY)
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        self._scratch.cleanup()

    def command(self) -> Sequence[str]:
        raise NotImplementedError

    def knock(self) -> None:
        socket.create_connection(("127.0.0.1", self.port)).close()

    def run(self, *command: str) -> None:
        done = subprocess.run(command, cwd=self.folder, capture_output=True, **_UNPRIVILEGED)
        if done.returncode:
            raise RuntimeError(f"{command[0]} failed:\n{done.stderr.decode()}")

    def start(self) -> None:
        output = self.folder / "output.log"
        with output.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=log, stderr=log, **_UNPRIVILEGED
            )
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, psycopg.OperationalError):
                self.knock()
                return
            time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"{type(self).__name__} did not start:\n{output.read_text()}")

    def send(self, number: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(number)

    def stop(self) -> None:
        if self.process:
            self.send(signal.SIGCONT)
            self.send(self.stop_signal)
            self.process.wait()
            self.process = None


class PostgreSQL(Service):
    """Sorts text as a Brazilian host would, which is not as SQLite does."""

    stop_signal = signal.SIGINT  # Without waiting for clients to leave.

    def __init__(self, *, fsync: bool = True) -> None:
        super().__init__()
        self.password = secrets.token_hex(12)
        self._fsync = "on" if fsync else "off"
        self.url = self._url_of("postgres")
        (self.folder / "password").write_text(self.password)
        self.run(
            program("initdb", "postgresql"),
            *("--pgdata=data", "--username=poranduba", "--pwfile=password", "--auth=password"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=pt-BR"),
            "--no-sync",
        )

    def _url_of(self, name: str) -> str:
        return f"postgres://poranduba:{self.password}@127.0.0.1:{self.port}/{name}"

    def command(self) -> Sequence[str]:
        return [
            program("postgres", "postgresql"),
            *("-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""),
            *("-c", f"fsync={self._fsync}"),
        ]

    def knock(self) -> None:
        psycopg.connect(self.url).close()

    def new_database(self, encoding: str = "UTF8") -> str:
        """The URL of an empty database."""
        name = f"site_{secrets.token_hex(4)}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            plain = "" if encoding == "UTF8" else "TEMPLATE template0 LOCALE_PROVIDER libc"
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} {plain}")
        return self._url_of(name)


class Redis(Service):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> Sequence[str]:
        server = program("redis-server", "redis-server")
        return [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(Service):
    """Write `site.conf` in its folder before starting it. `port` is for HTTPS."""

    def __init__(self, host: str) -> None:
        super().__init__()
        self.plain_port = free_port()
        self.certificate, self.private_key = self.folder / "site.pem", self.folder / "site.key"
        self.run(
            program("openssl", "openssl"),
            *("req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
            *("-subj", f"/CN={host}", "-addext", f"subjectAltName=DNS:{host}", "-days", "2"),
            *("-out", str(self.certificate), "-keyout", str(self.private_key)),
        )
        kinds = ("client_body", "fastcgi", "proxy", "scgi", "uwsgi")
        spools = " ".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; pid nginx.pid; error_log error.log; events {}\n"
            f"http {{ access_log access.log; {spools} include site.conf; }}\n"
        )

    def command(self) -> Sequence[str]:
        nginx = program("nginx", "nginx")
        return [nginx, "-p", str(self.folder), "-c", "nginx.conf", "-e", "error.log"]


def main() -> None:
    with PostgreSQL(fsync=False) as postgres:
        done = subprocess.run(sys.argv[1:], env={**os.environ, "TEST_DATABASE_URL": postgres.url})
    sys.exit(done.returncode)


if __name__ == "__main__":
    main()
