"""Reads the table in docs/limits.md."""

import re
from pathlib import Path

from django.conf import settings
from django.utils.module_loading import import_string

MANUAL = Path(__file__).parents[2] / "docs" / "limits.md"
# What the manual says, by the name of what sets it.
STATED = {
    name: text
    for text, name in re.findall(
        r"^\|[^|]+\| ([^|]+) \|[^|]*\| `(.+)` \|$", MANUAL.read_text(), re.M
    )
}


def value_of(name):
    if name[0].islower():
        return import_string(name)
    setting, _, part = name.partition(".")
    return getattr(settings, setting)[part] if part else getattr(settings, setting)
