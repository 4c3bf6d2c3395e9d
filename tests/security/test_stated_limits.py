"""Holds docs/limits.md to the code."""

import re

import pytest

from cards.web.limits import Limit
from cards.web.process_pool import Job
from tests.security.stated_limits import MANUAL, STATED, value_of
from tests.support.server import CHECKOUT

UNITS = {"KB": 1024, "MB": 1024**2, "GB": 1024**3}


def rate(times, minutes):
    return f"{times:,} a minute" if minutes == 1 else f"{times:,} in {minutes} minutes"


@pytest.mark.parametrize("name", STATED)
def test_each_stated_limit_is_the_one_in_force(name):
    value = value_of(name)
    if isinstance(value, Limit):
        assert STATED[name] == rate(value.times, value.seconds // 60)
    elif isinstance(value, Job):
        assert STATED[name] == f"{value.seconds} seconds, {value.megabytes} MB"
    elif isinstance(value, str):
        rates = [rate(int(n), int(m or 1)) for n, m in re.findall(r"(\d+)/(\d*)m/", value)]
        assert STATED[name].removesuffix(" for one username") == ", and ".join(rates)
    else:
        number, _, unit = STATED[name].replace(",", "").partition(" ")
        assert float(number) * (1 if name.endswith("MEGABYTES") else UNITS.get(unit, 1)) == value


def test_every_row_is_read_and_every_rate_limit_has_one(settings):
    assert len(STATED) == MANUAL.read_text().count("` |\n")
    declared = {
        ".".join([*path.relative_to(CHECKOUT).with_suffix("").parts, name])
        for package in ("cards", "companion", "decks", "poranduba_site")
        for path in (CHECKOUT / package).rglob("*.py")
        for name in re.findall(r"^(\w+) = Limit\(", path.read_text(), re.M)
    }
    declared |= {f"ACCOUNT_RATE_LIMITS.{name}" for name in settings.ACCOUNT_RATE_LIMITS}
    assert declared - set(STATED) == set()
