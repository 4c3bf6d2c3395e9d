"""Numbers for people, who round a half up. Python's `round` makes 44 of 44.5."""

import math
from fractions import Fraction

from django.utils.formats import number_format

Number = float | Fraction


def half_up(value: Number, places: int = 0) -> int:
    """The value in units of its last place: 33 for 3.25 to one place."""
    # The float nearest to 0.445 lies just under it, so take the simple fraction that it stands for.
    scaled: Fraction = Fraction(value).limit_denominator(10**9) * 10**places
    return math.floor(scaled + Fraction(1, 2))


def whole_percent(share: Number) -> int:
    return half_up(share, 2)


def one_decimal(value: Number) -> str:
    """With the reader's decimal sign."""
    return number_format(half_up(value, 1) / 10, 1)
