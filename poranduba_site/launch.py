"""`python -m poranduba_site.launch [--port 8000 …]`: installs what serving needs, and serves.

This is all that `make run` does, so it works where there is no `make`. It runs in a checkout,
before anything is installed, and must start on a Python that is too old.
"""

import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
VENV = CHECKOUT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
CAN_SERVE = VENV / ".can-serve"
PINS = ("pyproject.toml", "constraints.txt", "poranduba_site/package-lock.json")


def make_venv() -> None:
    if any(SCRIPTS.glob("pip*")):
        return
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Poranduba needs Python 3.11 or newer. Name one: make PYTHON=python3.11")
    print("Installing into .venv; the first time takes a minute or two.", flush=True)
    _run(sys.executable, "-m", "venv", str(VENV))


def install() -> None:
    changed = max((CHECKOUT / name).stat().st_mtime for name in PINS)
    if CAN_SERVE.exists() and CAN_SERVE.stat().st_mtime >= changed:
        return
    make_venv()
    pip = (str(SCRIPTS / "python"), "-m", "pip")
    _run(*pip, "install", "--quiet", "--constraint", "constraints.txt", "--editable", ".")
    if not (CHECKOUT / "poranduba_site/generated/static/vendor").is_dir():
        # pip hides the build's warnings.
        print(
            "Warning: npm was out of reach, so phones will need the server to read and draw QR "
            f"codes. To try again, delete {CAN_SERVE}.",
            flush=True,
        )
    CAN_SERVE.touch()


def _run(*command: str) -> None:
    status = subprocess.call(command, cwd=CHECKOUT)
    if status:
        sys.exit(status)


def main() -> None:
    install()
    command = [str(SCRIPTS / "poranduba"), "serve", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no real `exec`. Its Ctrl+C reaches both processes, and the server ends first.
    with subprocess.Popen(command) as server:
        try:
            server.wait()
        except KeyboardInterrupt:
            server.wait()
    sys.exit(server.returncode)


if __name__ == "__main__":
    main()
