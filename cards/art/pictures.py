"""A card's picture, an emblem over a mosaic, and the card back, as finished SVG files."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from cards.art.mosaic import chita, mosaic
from cards.art.palettes import PALETTES, PAPER, palette_name
from cards.art.rosette import rosette
from cards.outside_box import AnyCard

ART_FOLDER = Path(__file__).parent
PICTURE_WIDTH, PICTURE_HEIGHT = 136, 102
_GENERATED_SUBJECT = re.compile(r"rosette-[0-9a-f]{8}")


@dataclass(frozen=True, slots=True)
class Drawing:
    """An SVG file, with the digest that makes its address safe to cache for ever."""

    svg: str
    digest: str

    @classmethod
    def of(cls, svg: str) -> "Drawing":
        return cls(svg, hashlib.sha256(svg.encode()).hexdigest()[:10])


@cache
def emblem_files() -> dict[str, Path]:
    return {path.stem: path for path in (ART_FOLDER / "emblems").glob("*.svg")}


def subject_of(card: AnyCard) -> str:
    """What the picture shows: the card's own emblem, else a rosette seeded by its slug.

    A subject and a palette name a picture in full, so serving one needs no database and an
    unsaved card has a picture too.
    """
    if card.slug in emblem_files():
        return card.slug
    seed = (card.slug or card.name).encode(errors="replace")
    return f"rosette-{hashlib.sha256(seed).hexdigest()[:8]}"


def is_subject(subject: str) -> bool:
    return subject in emblem_files() or _GENERATED_SUBJECT.fullmatch(subject) is not None


def picture_of(card: AnyCard) -> Drawing:
    return picture(palette_name(card), subject_of(card))


@lru_cache(maxsize=512)
def picture(palette: str, subject: str) -> Drawing:
    """The 4:3 picture. The emblem fills the middle square, so a tile may crop the sides."""
    file = emblem_files().get(subject)
    return _framed(
        (PICTURE_WIDTH, PICTURE_HEIGHT),
        palette,
        subject,
        (chita(subject) if palette == "challenge" else "")
        + (_shapes_in(file) if file else rosette(subject)),
    )


@cache
def card_back() -> Drawing:
    return _framed((100, 140), "night", "back", _shapes_in(ART_FOLDER / "back.svg"))


def _framed(size: tuple[int, int], palette: str, seed: str, shapes: str) -> Drawing:
    width, height = size
    box = f"{50 - width // 2} {50 - height // 2} {width} {height}"
    floor = mosaic(PALETTES[palette], seed, (width / 2, height / 2))
    return Drawing.of(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">'
        f'<path fill="{PAPER}" d="M-50-50h200v200H-50z"/>{floor}{shapes}</svg>'
    )


def _shapes_in(file: Path) -> str:
    """What stands between the file's opening and closing `svg` tags, on one line."""
    inside = file.read_text(encoding="utf-8").partition(">")[2].rpartition("</svg>")[0]
    return re.sub(r"\n\s*", "", inside)
