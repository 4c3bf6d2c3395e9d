"""Installs the project outside the checkout, from its wheel and from its git URL, and visits it."""

import re
import subprocess
import sys
import tempfile
import urllib.request
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(CHECKOUT))

from poranduba_site.browser_libraries import LIBRARY_FILES  # noqa: E402
from tests.support.server import Server  # noqa: E402

PAGES = {
    "/": "Montar um deck",
    "/cards/boitata/": "Boitatá",
    "/rules/": "Pindua",
    "/decks/gallery/": "Poranduba",
    "/play/": "Pin Pon!",
    "/api/docs/": "Poranduba",
    "/api/v1/cards/": '"count":55',
}


def check_site(programs: Path) -> None:
    with Server(command=[str(programs / "poranduba")]) as server:

        def fetch(path: str) -> bytes:
            with urllib.request.urlopen(server.url + path) as answer:
                return bytes(answer.read())

        for path, words in PAGES.items():
            page = fetch(path).decode()
            assert words in page, f"{path} does not show {words!r}"
            for file in set(re.findall(r'"(/(?:static|art)/[^"#]+)', page)):
                fetch(file)
        static = re.findall(r"/static/\w+/", fetch("/").decode())[0]
        for name in LIBRARY_FILES:
            assert fetch(f"{static}vendor/{name}"), f"The install lacks {name}"
        assert fetch("/print/cards.pdf?q=boitata").startswith(b"%PDF")
        assert '"games": 2' in server.run("simulate", "poranduba", "--games", "2", "--json")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "build", "-qw", "-o", scratch, CHECKOUT], check=True)
        (wheel,) = Path(scratch).glob("*.whl")
        venv.create(Path(scratch, "venv"))
        programs = Path(scratch, "venv", "bin")
        install = [sys.executable, "-m", "pip", "--python", str(programs / "python"), "install"]
        install += ["--quiet", "--no-compile", "--constraint", str(CHECKOUT / "constraints.txt")]

        subprocess.run([*install, wheel], check=True)
        check_site(programs)
        print("The wheel serves the site.")

        git_url = f"git+{CHECKOUT.as_uri()}"
        subprocess.run([*install, "--no-deps", "--force-reinstall", git_url], check=True)
        check_site(programs)
        print("The git URL serves the site.")


if __name__ == "__main__":
    main()
