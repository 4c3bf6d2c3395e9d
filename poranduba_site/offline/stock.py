"""What a phone keeps for offline use, beside every static file.

To add a page, name it here. The service worker fetches it with the visitor's cookies, along with
each picture that it shows.
"""

import json
from functools import cache
from typing import Any

from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from cards.catalogue import catalogue_for
from cards.edition import current_edition
from cards.outside_box import outside_cards
from cards.web.keys import hash_key
from cards.web.visitors import visitor_of
from companion.screens.rules.pages import RULES_PAGES
from companion.tracking.board import BOARDS
from poranduba_site.environment import PACKAGE
from poranduba_site.generated_files import GENERATED

# Fetched again when the cards, the visitor's own values, their language or their account change.
PAGES = [
    "/offline/",
    "/cards/",
    "/scan/",
    "/decks/",
    "/decks/icons/",
    "/decks/new/",
    "/decks/on-phone/",
    "/decks/on-phone/build/",
    "/guide/",
    "/rules/",
    "/track/phone/",
]
# JSON that scripts fetch; the copy answers when the network does not. Fetched again as pages are.
DATA = ["/cards/data.json", "/decks/rules.json"]
# These show the visitor's own decks or games, so they are fetched again after every page view.
CHANGING = ["/", "/track/", "/decks/mine.json"]
# For an address with no copy of its own: its pattern, and the kept page that answers for it.
STAND_INS = [
    (r"^/c/([^/]+)/?$", "/cards/$1/"),
    (r"^/decks/(code/[^/]+|[a-z2-9]{16})/$", "/decks/on-phone/"),
    (r"^/decks/[a-z2-9]{16}/build/$", "/decks/on-phone/build/"),
    (r"^/tables/[a-z2-9]{16}/$", "/track/phone/"),
]


def worker_settings() -> dict[str, Any]:
    data = [*DATA, *(path for path in CHANGING if path.endswith(".json"))]
    return {"data": data, "standIns": STAND_INS}


def stock_for(request: HttpRequest) -> dict[str, Any]:
    catalogue, user = catalogue_for(request), visitor_of(request).user
    reader = f"{current_edition()}:{get_language()}:{user and (user.pk, user.is_staff)}"
    version = _version(reader, catalogue.own_digest)
    # One card's own values change one story, so a phone need not fetch them all again.
    stories = {
        reverse("cards:story", args=[slug]): _version(reader, catalogue.own_values.get(slug))
        for slug in (*catalogue, *outside_cards())
    }
    pages = [*PAGES, *DATA, *(reverse(f"rules:{game}") for game in RULES_PAGES)]
    pages += [reverse("tracking:start", args=[game]) for game, it in BOARDS.items() if it.browser]
    return {
        "version": version,
        "pages": dict.fromkeys(pages, version) | dict.fromkeys(CHANGING) | stories,
        "files": _static_files(),
        "standIns": STAND_INS,
    }


def _version(*parts: object) -> str:
    return hash_key(json.dumps(parts, sort_keys=True, default=dict))[:10]


@cache
def _static_files() -> list[str]:
    folders = (PACKAGE / "static", GENERATED / "static")
    names = [path.relative_to(top).as_posix() for top in folders for path in top.rglob("*.*")]
    return [static(name) for name in sorted(names) if not name.endswith(".txt")]
