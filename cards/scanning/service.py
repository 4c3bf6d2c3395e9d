"""Scanning as pages and the API use it: limited, read and recognised."""

from typing import IO, Any

from cards import photos
from cards.catalogue import catalogue_for
from cards.phrases import Phrase
from cards.scanning.decoding import read_frame, read_photo
from cards.scanning.results import ScanResult, recognise
from cards.web import process_pool
from cards.web.heavy_work import result_of
from cards.web.limits import Limit
from cards.web.process_pool import Job

PHOTOS = Limit("scan-photo", times=600, seconds=60)
# Forty cameras at four frames a second, with room to spare.
FRAMES = Limit("scan-frame", times=12_000, seconds=60)

READ_PHOTO = Job(
    read_photo,
    process_pool.PHOTOS,
    photos.MAX_SECONDS,
    photos.MAX_MEMORY_MEGABYTES,
    when_stuck=Phrase(
        "This picture has too many marks that look like a QR code's corners. "
        "Take a closer photo of the cards."
    ),
)
READ_FRAME = Job(read_frame, process_pool.QUICK, seconds=3, when_stuck=READ_PHOTO.when_stuck)


def scan_photo(request: Any, file: IO[bytes]) -> list[ScanResult]:
    PHOTOS.check(request)
    return recognise(result_of(request, READ_PHOTO, file), catalogue_for(request))


def scan_frame(request: Any, file: IO[bytes]) -> list[ScanResult]:
    FRAMES.check(request)
    return recognise(result_of(request, READ_FRAME, file), catalogue_for(request))
