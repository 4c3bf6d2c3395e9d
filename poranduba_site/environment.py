"""What the settings take from the machine: the data folder, the secret and the addresses."""

import ipaddress
import os
import re
import secrets
import tempfile
import tomllib
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "templates").is_dir()
LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")

_ORIGIN = re.compile(r"https?://([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")
_SQLITE = "django.db.backends.sqlite3"
_DATABASE_OPTIONS: dict[str, dict[str, Any]] = {
    _SQLITE: {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 10,
    },
    # A server that has vanished is noticed in seconds, not after TCP's quarter of an hour.
    "django.db.backends.postgresql": {
        "application_name": "poranduba",
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
    },
}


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


def release() -> str:
    if IN_CHECKOUT:
        project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))
        return str(project["project"]["version"])
    return version("poranduba")


def given_secret() -> str:
    return os.environ.get("PORANDUBA_SECRET_KEY", "").strip()


def secret_path() -> Path:
    return make_data_folder() / "secret-key"


@cache
def secret_key() -> str:
    if given_secret():
        return given_secret()
    path = secret_path()
    if not path.exists():
        # Of several processes starting at once, the first to link its whole draft wins.
        draft = draft_secret(secrets.token_urlsafe(48))
        try:
            os.link(draft, path)
        except OSError:  # Another process won, or this disk has no hard links.
            if not path.exists():
                draft.replace(path)
        draft.unlink(missing_ok=True)
    secret = path.read_text(encoding="utf-8", errors="replace").strip("\0 \t\r\n")
    if not secret:
        raise ImproperlyConfigured(
            f"{path} is empty. Put the file back, or delete it to get a new secret: everyone is "
            "then signed out, and invitations stop working."
        )
    return secret


def draft_secret(secret: str) -> Path:
    """Written apart from `adopt_secret`, so that a full disk stops a change before it begins."""
    handle, name = tempfile.mkstemp(dir=make_data_folder(), prefix=".secret-key.")
    with os.fdopen(handle, "wb") as draft:
        draft.write(secret.encode())
        draft.flush()
        os.fsync(handle)
    return Path(name)


def adopt_secret(draft: Path) -> None:
    """A different secret is set aside: it may go with another database."""
    path = secret_path()
    if path.exists() and path.read_bytes() != draft.read_bytes():
        path.replace(path.with_name("secret-key.previous"))
    draft.replace(path)
    secret_key.cache_clear()


def public_url() -> str:
    """In the form that a browser sends as its origin."""
    url = os.environ.get("PORANDUBA_PUBLIC_URL", "").strip().rstrip("/")
    if url and not _ORIGIN.fullmatch(url.lower()):
        raise ImproperlyConfigured(
            f"PORANDUBA_PUBLIC_URL is {url!r}. Give a scheme and a host with no path, "
            "such as https://poranduba.example."
        )
    return url.lower().removesuffix(":443" if url.lower().startswith("https") else ":80")


def trusted_proxies() -> list[str]:
    """Only these may say who the visitor is, and whether they came by HTTPS."""
    listed = os.environ.get("PORANDUBA_TRUSTED_PROXIES", "127.0.0.1, ::1").replace(",", " ").split()
    try:
        return [str(ipaddress.ip_network(each, strict=False)) for each in listed]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"PORANDUBA_TRUSTED_PROXIES: {error}. List addresses or networks, such as 10.0.0.0/24."
        ) from error


def redis_url() -> str:
    url = os.environ.get("REDIS_URL", "").strip()
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")
    return url


def database_url() -> str:
    return os.environ.get("DATABASE_URL", "").strip()


def database() -> dict[str, Any]:
    chosen: dict[str, Any] = {"ENGINE": _SQLITE, "NAME": data_folder() / "db.sqlite3"}
    if database_url():
        try:
            chosen = dict(dj_database_url.parse(database_url()))
        except ValueError:  # Its words would quote the password.
            chosen = {"ENGINE": ""}
    if chosen["ENGINE"] not in _DATABASE_OPTIONS or not chosen["NAME"]:
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name, with any "
            "special character in the password percent-encoded, or sqlite:////path/to/file."
        )
    return {
        **chosen,
        "OPTIONS": {**_DATABASE_OPTIONS[chosen["ENGINE"]], **chosen.get("OPTIONS", {})},
        # Each thread keeps its connection, and replaces one that the server has dropped.
        "CONN_MAX_AGE": None,
        "CONN_HEALTH_CHECKS": chosen["ENGINE"] != _SQLITE,
    }
