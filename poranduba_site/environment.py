"""What the settings take from the machine: the data folder, the secret and the public address."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()


def flag(name: str, default: bool = False) -> bool:
    value = os.environ.get(name, "").strip().lower()
    return value in ("1", "true", "yes", "on") if value else default


def data_folder() -> Path:
    if chosen := os.environ.get("PORANDUBA_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    return PACKAGE.parent / ".data" if IN_CHECKOUT else user_data_path("poranduba")


def make_data_folder() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot create the data folder {folder}: {error.strerror}. "
            "Set PORANDUBA_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


@cache
def secret_key() -> str:
    if chosen := os.environ.get("PORANDUBA_SECRET_KEY"):
        return chosen
    path = make_data_folder() / "secret-key"
    if not path.exists():
        # Of several processes starting at once, the first to link its whole draft wins.
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
            draft.write(secrets.token_urlsafe(48))
        with suppress(FileExistsError):
            os.link(draft.name, path)
        Path(draft.name).unlink()
    return path.read_text().strip()


def public_url() -> str:
    url = os.environ.get("PORANDUBA_PUBLIC_URL", "").strip().rstrip("/")
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.path):
        raise ImproperlyConfigured(
            f"PORANDUBA_PUBLIC_URL is {url!r}. Give a scheme and a host with no path, "
            "such as https://poranduba.example."
        )
    return url
