"""Reads a tap from a plain form. `tap-forms.js` reads the same fields the same way."""

import json
import re
from typing import Any

from django.http import QueryDict

from cards.phrases import Phrase, RefusalError
from cards.web.keys import hash_key, new_id

_PLUMBING = ("csrfmiddlewaretoken", "form_id", "tap")


def read_posted_tap(posted: QueryDict) -> dict[str, Any]:
    """Field `tap` holds JSON; any other is text unless suffixed `:int`, `:bool` or `:list`."""
    tap: dict[str, Any] = {}
    try:
        for text in posted.getlist("tap"):
            tap |= json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise RefusalError("invalid_event", Phrase("An event must be a JSON object.")) from error
    for name, texts in posted.lists():
        field, *suffixes = name.split(":")
        values = [_typed(text, suffixes) for text in texts if text.strip() or "int" not in suffixes]
        if values and field not in _PLUMBING:
            tap[field] = values if "list" in suffixes else values[-1]
    # Sending a page's form twice counts once, but after Back another button of it still counts.
    form_id = posted.get("form_id") or new_id()
    return {**tap, "event_id": hash_key(f"{form_id}{tap!r}")[:24]}


def _typed(text: str, suffixes: list[str]) -> object:
    if "bool" in suffixes:
        return text not in ("", "0", "false")
    if "int" in suffixes and re.fullmatch(r"-?[0-9]{1,9}", text.strip()):
        return int(text)
    return text
