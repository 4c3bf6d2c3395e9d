"""A backup on disk: lines of JSON, gzipped.

A header; then for each table a line that names it and its columns, and a line for each row;
then the SHA-256 of all of the above.
"""

import gzip
import hashlib
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import groupby
from pathlib import Path
from typing import IO, Any, cast

from django.core.management import CommandError
from django.utils.translation import gettext as _

from poranduba_site import environment
from poranduba_site.operations.rows import Row
from poranduba_site.operations.schema import Migration, unknown_among

FORMAT = 1
_OPENING = b'{"poranduba_backup":'
_CLOSING = b'{"sha256":'
_LONGEST_LINE = 128 * 1024 * 1024
_UNREADABLE = (EOFError, gzip.BadGzipFile, zlib.error)


@dataclass(frozen=True)
class Header:
    release: str
    made_at: str
    secret: str
    migrations: list[Migration]


@dataclass(frozen=True)
class Section:
    table: str
    columns: list[str]
    rows: Iterator[Row]


def write(path: Path, header: Header, sections: Iterable[Section]) -> int:
    """The file appears whole or not at all, readable by its owner alone. Returns the row count."""
    if path.exists() and not (path.is_file() and (_is_backup(path) or not path.stat().st_size)):
        raise CommandError(
            _("%(file)s exists and is not a backup, so it was left alone. Choose another name.")
            % {"file": path}
        )
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file, mtime=0) as zipped:
                count = _write_lines(zipped, header, sections)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    return count


def _write_lines(file: gzip.GzipFile, header: Header, sections: Iterable[Section]) -> int:
    checksum = hashlib.sha256()

    def put(value: object) -> None:
        line = json.dumps(value, separators=(",", ":")).encode() + b"\n"
        checksum.update(line)
        file.write(line)

    count = 0
    put({"poranduba_backup": FORMAT, **asdict(header)})
    for section in sections:
        put({"table": section.table, "columns": section.columns})
        for row in section.rows:
            put(row)
            count += 1
    put({"sha256": checksum.hexdigest()})
    return count


def check(path: Path) -> Header:
    """Read the whole file, and refuse it unless this release can restore it."""
    if not _is_backup(path):
        raise CommandError(_("%(file)s is not a Poranduba backup.") % {"file": path})
    lines = _lines(path)
    try:
        first = json.loads(next(lines))
        is_newer = first["poranduba_backup"] > FORMAT
        if not is_newer:
            for _line in lines:
                pass
            migrations = [(str(app), str(name)) for app, name in first["migrations"]]
            header = Header(first["release"], first["made_at"], str(first["secret"]), migrations)
            is_newer = _numbers(header.release) > _numbers(environment.release())
            if not (is_newer or unknown_among(migrations)):
                return header
    except (KeyError, RecursionError, TypeError, ValueError) as error:
        raise damaged(path) from error
    raise CommandError(
        _("%(file)s was made by a newer release (%(release)s). Upgrade Poranduba to restore it.")
        % {"file": path, "release": first.get("release")}
    )


def sections(path: Path) -> Iterator[Section]:
    """Each section's rows must be read before the next section is."""
    lines = _lines(path)
    next(lines)
    heading: dict[str, Any] = {}

    def latest_heading(value: Any) -> dict[str, Any]:
        nonlocal heading
        heading = value if isinstance(value, dict) else heading
        return heading

    for found, values in groupby(map(json.loads, lines), latest_heading):
        rows = (value for value in values if not isinstance(value, dict))
        yield Section(found["table"], found["columns"], rows)


def damaged(path: Path) -> CommandError:
    return CommandError(
        _("%(file)s is damaged or incomplete. Nothing was changed.") % {"file": path}
    )


def _lines(path: Path) -> Iterator[bytes]:
    """All but the checksum, which is checked when it is reached."""
    checksum = hashlib.sha256()
    with _open(path) as file, suppress(*_UNREADABLE):
        while (line := file.readline(_LONGEST_LINE)).endswith(b"\n"):
            if line.startswith(_CLOSING):
                if checksum.hexdigest().encode() in line and not file.read(1):
                    return
                break
            checksum.update(line)
            yield line
    raise damaged(path)


def _open(path: Path) -> IO[bytes]:
    """Some browsers unpack what they download."""
    with path.open("rb") as file:
        is_zipped = file.read(2) == b"\x1f\x8b"
    return cast(IO[bytes], gzip.open(path)) if is_zipped else path.open("rb")


def _is_backup(path: Path) -> bool:
    with _open(path) as file, suppress(*_UNREADABLE):
        return file.read(len(_OPENING)) == _OPENING
    return False


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:3]]
