"""A real `poranduba serve` on the loopback address, for benchmarks, soak runs and browser tests."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

CHECKOUT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(CHECKOUT / "manage.py"))
START_SECONDS = 120
_INHERITED_SETTINGS = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE", "PORANDUBA_", "REDIS_URL")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """Starts in a new data folder unless `PORANDUBA_DATA_DIR` is among the given variables."""

    awaits_health = True

    def __init__(
        self, *arguments: str, command: Sequence[str] = MANAGE, **environment: str
    ) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="poranduba-")
        self._command = list(command)
        self._arguments = arguments
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(_INHERITED_SETTINGS)},
            "PORANDUBA_DATA_DIR": str(Path(self._scratch.name, "data")),
            "PORANDUBA_RATE_LIMITS": "off",
            "LANGUAGE": "en",
            **environment,
        }
        self.data_dir = Path(self.environment["PORANDUBA_DATA_DIR"])
        self.log_path = Path(self._scratch.name, "server.log")
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes]

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()
        self._scratch.cleanup()

    @property
    def log(self) -> str:
        return self.log_path.read_text()

    def start(self) -> None:
        serve = ["serve", "--host", "127.0.0.1", "--port", str(self.port), *self._arguments]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(
                [*self._command, *serve],
                env=self.environment,
                cwd=self._scratch.name,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                with direct.open(f"{self.url}/healthz", timeout=30):
                    return
            except OSError as error:
                if isinstance(error, urllib.error.HTTPError) and not self.awaits_health:
                    return
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def stop(self) -> None:
        """As a service manager would."""
        self.process.terminate()
        self.process.wait(30)

    def kill(self) -> None:
        """Outright, with its workers."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def run(self, *arguments: str) -> str:
        """Run another `poranduba` command on this server's data, and return what it prints."""
        done = subprocess.run(
            [*self._command, *arguments], env=self.environment, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{done.stdout}{done.stderr}")
        return done.stdout
