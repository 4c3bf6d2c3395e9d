"""Scanning as pages and the API use it: limited, read and recognised."""

from typing import IO, Any

from cards.scanning.decoding import read_frame, read_photo
from cards.scanning.results import ScanResult, recognise
from cards.web.limits import Limit

PHOTOS = Limit("scan-photo", times=600, seconds=60)
# Forty cameras at four frames a second, with room to spare.
FRAMES = Limit("scan-frame", times=12_000, seconds=60)


def scan_photo(request: Any, file: IO[bytes]) -> list[ScanResult]:
    PHOTOS.check(request)
    return recognise(read_photo(file))


def scan_frame(request: Any, file: IO[bytes]) -> list[ScanResult]:
    FRAMES.check(request)
    return recognise(read_frame(file))
