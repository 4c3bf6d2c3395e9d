"""The bundled text files, and the languages in which they are written."""

import tomllib
from pathlib import Path
from typing import Any

LANGUAGES = ("pt-br", "en")
DATA_FOLDER = Path(__file__).resolve().parent.parent / "data"


def text_language(code: str | None) -> str:
    """The one of `LANGUAGES` for a reader of `code` ("en-GB", "pt_BR"); else Portuguese."""
    return "en" if (code or "").lower().replace("_", "-").partition("-")[0] == "en" else "pt-br"


def read_texts(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
