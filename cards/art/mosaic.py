"""The broken-tile floor behind every emblem, laid anew for each card from its seed."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from cards.art.palettes import BLUE, GREEN, INK, PAPER, PINK, RED, YELLOW, Palette

Point = tuple[float, float]
Tile = tuple[Point, ...]

# Tiles are laid at double size on whole numbers, which keeps the path data short.
_SCALE = 2
_CENTRE = 50
_RING_EDGES = (0, 13, 25, 36, 46, 55, 63, 71, 80, 92)
_RING_SHADES = (0, 0, 0.3, 0.7, 1.4, 3.2, 3.8, 4.2, 4.4)
_TILE_LENGTH = 12


def mosaic(palette: Palette, seed: str, reach: Point) -> str:
    """Rings of tiles, pale in the middle so that ink stands out, as far as `reach` (x, y)."""
    chance = random.Random(seed)
    outlines: defaultdict[str, list[str]] = defaultdict(list)
    for (inner, outer), depth in zip(pairwise(_RING_EDGES), _RING_SHADES, strict=True):
        for tile in _ring(inner, outer, chance):
            shade = min(int(depth + chance.random() * 1.7), len(palette.tiles) - 1)
            if any(abs(x) < reach[0] + 2 and abs(y) < reach[1] + 2 for x, y in tile):
                outlines[palette.tiles[shade]].append(_outline(tile))
    paths = "".join(f'<path fill="{fill}" d="{"".join(d)}"/>' for fill, d in outlines.items())
    return (
        f'<g transform="translate({_CENTRE} {_CENTRE}) scale({1 / _SCALE})" '
        f'stroke="{palette.tiles[0]}" stroke-width="1.7" stroke-linejoin="round">{paths}</g>'
    )


def _ring(inner: float, outer: float, chance: random.Random) -> Iterator[Tile]:
    count = max(5, round(math.pi * (inner + outer) / _TILE_LENGTH))
    start = chance.random() * math.tau

    def point(radius: float, step: int) -> Point:
        angle = start + (step + (chance.random() - 0.5) * 0.6) * math.tau / count
        radius += (chance.random() - 0.5) * 1.6
        return radius * math.cos(angle), radius * math.sin(angle)

    cuts = [(point(inner, step), point(outer, step)) for step in range(count)]
    for (a, b), (d, c) in pairwise([*cuts, cuts[0]]):
        if chance.random() < 0.3:
            yield a, b, c
            yield a, c, d
        else:
            yield a, b, c, d


def _outline(tile: Tile) -> str:
    corners = [(round(x * _SCALE), round(y * _SCALE)) for x, y in tile]
    steps = " ".join(f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in pairwise(corners))
    return f"M{corners[0][0]} {corners[0][1]}l{steps}z".replace(" -", "-")


def chita(seed: str) -> str:
    """The big bright flowers of chita cloth, down both sides of a Challenge's picture."""
    chance = random.Random(f"chita {seed}")
    petals = "".join(
        f'<path transform="rotate({turn})" d="M0 0C-9-5-5-12 0-9 5-12 9-5 0 0z"/>'
        for turn in range(0, 360, 72)
    )
    flower = (
        f'<defs><g id="chita" stroke="{PAPER}" stroke-width=".8">'
        f'<path fill="{GREEN}" d="M0 0C2-11 9-14 14-13 14-6 9-1 0 0-1 9-7 14-13 13-13 6-9 1 0 0z"/>'
        f'{petals}<circle r="2.6" fill="{YELLOW}" stroke="{INK}"/></g></defs>'
    )
    places = ((-3, 5, 1.1), (-14, 34, 0.7), (-14, 64, 0.8), (-4, 94, 1.05))
    blooms = []
    for index, (x, y, size) in enumerate([*places, *((100 - x, 100 - y, s) for x, y, s in places)]):
        fill = (RED, BLUE, PINK)[index % 3]
        move = f"translate({x} {y}) rotate({int(chance.random() * 360)}) scale({size})"
        blooms.append(f'<use href="#chita" fill="{fill}" transform="{move}"/>')
    return flower + "".join(blooms)
