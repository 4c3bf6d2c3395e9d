"""The deck code: a whole deck in about 32 letters and digits, valid on any installation.

After "PD" and the version come these bytes, in base 32:

    14 bytes  two bits of count for each card of `code_table`, first card lowest
    entries   for a count above three, or a card outside the table: a tag and a count (varints).
              A tag below 55 is a position; above, it is 55 plus the length of the slug that follows
    4 bytes   CRC-32 of the prefix and all of the above
"""

import base64
import binascii
import io
import re
import zlib
from collections.abc import Mapping

from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from decks.formats.code_table import VERSION_1_SLUGS
from decks.formats.counts import read_counts
from decks.formats.reading import MAX_COUNT, Reading

PREFIX = "PD1"
MAX_CODE_LENGTH = 8000

# No 0, O, 1 or I, which people mistake for each other.
ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_OURS = str.maketrans(_BASE32, ALPHABET, "=")
_FROM_OURS = str.maketrans(ALPHABET, _BASE32)
_POSITIONS = {slug: position for position, slug in enumerate(VERSION_1_SLUGS)}
_TABLE_BYTES = 14
_LARGEST_PACKED = 0b11
_IN_TEXT = re.compile(r"(?:\S*/decks/code/)?(PD\d[0-9A-Z -]{12,}+)(?:/\S*)?", re.IGNORECASE)


def encode(deck: Mapping[str, int]) -> str:
    """The same cards always give the same code."""
    packed, entries = 0, b""
    for slug, copies in sorted(deck.items()):
        position = _POSITIONS.get(slug)
        if position is not None and copies <= _LARGEST_PACKED:
            packed |= copies << 2 * position
        elif position is not None:
            entries += _varint(position) + _varint(copies)
        elif copies:
            spelled = slug.encode()
            entries += _varint(len(_POSITIONS) + len(spelled)) + spelled + _varint(copies)
    body = packed.to_bytes(_TABLE_BYTES, "little") + entries
    checksum = zlib.crc32(PREFIX.encode() + body).to_bytes(4, "little")
    return PREFIX + base64.b32encode(body + checksum).decode().translate(_TO_OURS)


def decode(code: str) -> dict[str, int]:
    """The cards of a code. Case, spaces and hyphens do not matter; any other slip is refused."""
    if len(code) > MAX_CODE_LENGTH:
        reason = Phrase("A deck code has at most %(limit)s characters.", limit=MAX_CODE_LENGTH)
        raise RefusalError(_mistyped().code, reason)
    code = "".join(code.replace("-", " ").split()).upper()
    if not code.startswith(PREFIX):
        raise _other_version() if re.match(r"PD[2-9]", code) else _mistyped()
    letters = code.removeprefix(PREFIX).translate(_FROM_OURS)
    try:
        deck = _unpack(base64.b32decode(letters + "=" * (-len(letters) % 8))[:-4])
    except (binascii.Error, ValueError, EOFError):
        raise _mistyped() from None
    # Writing it again checks the checksum, the spare bits and the order all at once.
    if encode(deck) != code:
        raise _mistyped()
    return deck


def read_code(code: str, catalogue: Catalogue) -> Reading:
    """Decode for this installation: a card that it lacks is unread, and the rest opens."""
    return read_counts(decode(code), catalogue)


def code_in(text: str) -> str | None:
    """The code, if the text is one or a link to one, however badly typed."""
    match = _IN_TEXT.fullmatch(text.strip()) if len(text) <= MAX_CODE_LENGTH else None
    return match[1] if match else None


def _unpack(body: bytes) -> dict[str, int]:
    packed = int.from_bytes(body[:_TABLE_BYTES], "little")
    deck = {slug: packed >> 2 * position & _LARGEST_PACKED for slug, position in _POSITIONS.items()}
    entries = io.BytesIO(body[_TABLE_BYTES:])
    while entries.tell() < len(body) - _TABLE_BYTES:
        tag = _read_varint(entries)
        spelled_length = tag - len(_POSITIONS)
        slug = VERSION_1_SLUGS[tag] if spelled_length < 0 else entries.read(spelled_length).decode()
        deck[slug] = _read_varint(entries)
    return {slug: copies for slug, copies in deck.items() if copies}


def _varint(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _read_varint(stream: io.BytesIO) -> int:
    number = 0
    for shift in (0, 7):
        byte = stream.read(1)
        if not byte:
            raise EOFError
        number |= (byte[0] & 0x7F) << shift
        if byte[0] < 0x80 and number <= MAX_COUNT:
            return number
    raise ValueError("number out of range")


def _mistyped() -> RefusalError:
    return RefusalError(
        "bad_deck_code",
        Phrase("This deck code is mistyped or cut short. Copy it again, from “PD1” to its end."),
    )


def _other_version() -> RefusalError:
    return RefusalError(
        "unknown_code_version",
        Phrase("This deck code is mistyped, or comes from a newer version of this site."),
    )
