"""Which card an address stands for: ours on any host, or the publisher's."""

import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from cards.definitions import MAX_PATH_LENGTH, Catalogue
from cards.names import squeeze
from cards.outside_box import known_cards, outside_cards
from cards.records import OFFICIAL_PATH

PUBLISHER_HOST = "cartasdecultura.com.br"
_OUR_PATH = re.compile(r"/(?:c|cards)/([^/]+)", re.IGNORECASE)
_TRACKING = re.compile(r"utm_.*|fbclid|gclid|igshid|mc_.id|ref|_ga", re.IGNORECASE)


@dataclass(frozen=True)
class Address:
    """Without what never matters: the scheme, `www.`, a trailing slash and tracking."""

    host: str
    path: str
    query: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return self.host + self.path + (f"?{urlencode(self.query)}" if self.query else "")


def parse_address(text: str) -> Address | None:
    text = text.strip()
    if "\\" in text:  # Browsers and urlsplit disagree on where such a host ends.
        return None
    has_scheme = re.match(r"[a-z][a-z0-9+-]*:(?!\d)", text, re.IGNORECASE)
    try:
        parts = urlsplit(text if has_scheme or text.startswith("/") else f"//{text}")
        query = sorted(pair for pair in parse_qsl(parts.query) if not _TRACKING.fullmatch(pair[0]))
    except ValueError:
        return None
    host = (parts.hostname or "").removeprefix("www.").rstrip(".")
    if parts.scheme not in ("", "http", "https") or not (has_scheme or "/" in text or "?" in text):
        return None
    return Address(host, unquote(parts.path).rstrip("/"), tuple(query))


def slug_at(address: Address, catalogue: Catalogue) -> str | None:
    if ours := _OUR_PATH.fullmatch(address.path):
        slug = ours[1].lower()
        return slug if slug in known_cards(catalogue) else None
    if address.host != PUBLISHER_HOST:
        return None
    pages = publisher_pages(catalogue)
    return next((pages[key] for key in _page_keys(address) if key in pages), None)


def publisher_url(address: Address) -> str | None:
    """Built anew on the publisher's host, so that no trick of the scanned text survives."""
    if address.host != PUBLISHER_HOST:
        return None
    query = f"?{urlencode(address.query)}" if address.query else ""
    return f"https://{PUBLISHER_HOST}{quote(address.path) or '/'}{query}"


def official_path(address: Address) -> str:
    """The address as a card's record holds it, or "" if no record could."""
    path = next(iter(_posts(address)), address.path.removeprefix("/"))
    return path if len(path) <= MAX_PATH_LENGTH and OFFICIAL_PATH.fullmatch(path) else ""


def _posts(address: Address) -> list[str]:
    return [f"?p={value.rstrip('/')}" for name, value in address.query if name.lower() == "p"]


def _page_keys(address: Address) -> list[str]:
    return [*_posts(address), *filter(None, [squeeze(address.path.rpartition("/")[2])])]


@lru_cache(maxsize=4)
def publisher_pages(catalogue: Catalogue) -> dict[str, str]:
    """Slugs by "?p=N", or by the squeezed last segment of a path."""
    pages = {
        squeeze(name): card.slug
        for card in known_cards(catalogue).values()
        for name in (*card.other_spellings, card.slug, card.name)
    }
    # Later wins: an address that was really seen outranks a name that happens to fold the same,
    # and a card's own page outranks another's further address, as an old revision may hold.
    seen = [(path, card.slug) for card in catalogue.values() for path in card.other_paths]
    # A card outside the box keeps its address even if whoever entered its values gave none.
    outside = [card for card in outside_cards().values() if card.slug in known_cards(catalogue)]
    seen += [(card.official_path, card.slug) for card in outside]
    seen += [(card.official_path, card.slug) for card in catalogue.values()]
    for path, slug in seen:
        if address := parse_address(f"{PUBLISHER_HOST}/{path}"):
            pages.update(dict.fromkeys(_page_keys(address)[:1], slug))
    return pages
