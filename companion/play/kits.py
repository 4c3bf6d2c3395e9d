"""The painted templates of a played table. A page that has them is sent only values."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from cards.web import json_codec
from cards.web.keys import new_id
from companion.games import spec_of
from companion.play.screen import screen_of
from companion.tables.painting import Node, compile_template, paint

KIT_HEADER = "Painting-Kit"


@dataclass(frozen=True, slots=True)
class Kit:
    live: list[Node]
    side: list[Node]
    replay_log: list[Node]
    digest: str
    address: str
    as_json: bytes
    """What `js/play/kit.js` finds at that address."""

    def is_held_by(self, request: HttpRequest) -> bool:
        """Not until it has arrived, nor after an upgrade or a change of language."""
        return request.headers.get(KIT_HEADER) == self.digest


def kit_of(game: str) -> Kit:
    return _kit(game, get_language())


@cache
def _kit(game: str, language: str) -> Kit:
    constants = {"screen": screen_of(game), "spec": spec_of(game)}
    live, side, replay_log = (
        compile_template(f"play/parts/{name}.html", constants) for name in ("live", "side", "log")
    )
    digest = hashlib.sha256(json_codec.encode([live, side])).hexdigest()[:12]
    as_json = json_codec.encode({"digest": digest, "live": live, "side": side})
    return Kit(live, side, replay_log, digest, reverse("play:kit", args=[game, digest]), as_json)


def painted(request: HttpRequest, template: list[Node], values: Mapping[str, Any]) -> SafeString:
    """As `js/play/kit.js` does it, and with what a form needs where there is no JavaScript."""
    query = request.GET.urlencode()
    for_forms = {
        "csrf_token": get_token(request),
        "form_id": new_id(),
        "query": f"?{query}" if query else "",
    }
    return paint(template, json_codec.plain(values) | for_forms, values.get("pieces", {}))
