"""The emblem of a card that has no drawing: a carved festival rosette, unique to its seed."""

import random

from cards.art.palettes import BLUE, GREEN, INK, PAPER, PINK, RED, YELLOW

# Each petal points up from the origin and is 44 long.
_PETALS = (
    "M0 0C-16-18-9-34 0-44 9-34 16-18 0 0z",
    "M0 0-10-28 0-44 10-28z",
    "M0 0C-20-30-8-44 0-44S20-30 0 0z",
    "M0 0-10-43 0-35 10-43z",
    "M0 0C-17-20 2-28-3-44 14-32 14-16 0 0z",
)
_HEARTS = (
    "M0-7 2-2 7 0 2 2 0 7-2 2-7 0-2-2z",
    "M0 7C-12-2-4-9 0-3 4-9 12-2 0 7z",
    "M-8 0Q0-9 8 0 0 9-8 0z",
    "M2-7A7 7 0 1 0 7 2 5 5 0 0 1 2-7z",
)


def rosette(seed: str) -> str:
    chance = random.Random(f"rosette {seed}")

    def pick(count: int) -> int:
        # Only random() is promised to repeat across Python versions.
        return int(chance.random() * count)

    colours = [RED, YELLOW, GREEN, BLUE, PINK]
    middle, inner, heart = (colours.pop(pick(len(colours))) for _ in range(3))
    count = 6 + pick(5)
    layers = []
    for size, offset, fill in ((1, 0, INK), (0.82, 0.5, middle), (0.55, 0, inner)):
        petal = _PETALS[pick(len(_PETALS))]
        layers += [
            f'<g transform="rotate({(step + offset) * 360 / count:.0f}) scale({size})">'
            f'<path fill="{fill}" d="{petal}"/>'
            f'<path fill="{PAPER}" stroke="none" d="M0-20q-3-7 0-14 3 7 0 14z"/></g>'
            for step in range(count)
        ]
    return (
        f'<g transform="translate(50 50)" stroke="{INK}" stroke-width="2" stroke-linejoin="round">'
        f'{"".join(layers)}<circle r="11" fill="{INK}" stroke="{PAPER}" stroke-width="1.2"/>'
        f'<path fill="{heart}" stroke="none" d="{_HEARTS[pick(len(_HEARTS))]}"/></g>'
    )
