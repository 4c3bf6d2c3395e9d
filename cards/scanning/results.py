"""What a scanned text stands for on this site."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.urls import Resolver404, resolve, reverse
from django.utils.encoding import escape_uri_path
from django.utils.module_loading import import_string

from cards.catalogue import current_catalogue
from cards.definitions import Card
from cards.models import TiedCode
from cards.scanning.card_addresses import parse_address, slug_at
from cards.web.keys import hash_key

MAX_CODE_LENGTH = 7089  # The most that a QR code holds.
MAX_CODES = 255
_KIND_BY_URL_NAMESPACE = {"decks": "deck", "tables": "table", "play": "table"}


@dataclass(frozen=True)
class Sighting:
    text: str
    kind: str = "unknown"  # or "card", "deck", "table"
    path: str | None = None  # always on this site
    card: Card | None = None


def recognise(texts: Sequence[str]) -> list[Sighting]:
    catalogue = current_catalogue()
    ties = TiedCode.objects.filter(digest__in={_digest(text) for text in texts})
    tied = dict(ties.values_list("digest", "slug"))
    sightings = []
    for text in texts:
        address = parse_address(text)
        slug = tied.get(_digest(text)) or (slug_at(address, catalogue) if address else None)
        if slug is not None and slug in catalogue:
            story = reverse("cards:story", args=[slug])
            sightings.append(Sighting(text, "card", story, catalogue[slug]))
        else:
            sightings.append(_page_sighting(text, address.path if address else _bare_path(text)))
    return sightings


def cards_among(sightings: Sequence[Sighting]) -> list[str]:
    return [sighting.card.slug for sighting in sightings if sighting.card]


def tie(text: str, card: Card) -> None:
    values = {"text": text.strip(), "slug": card.slug}
    TiedCode.objects.update_or_create(digest=_digest(text), defaults=values)


def _digest(text: str) -> str:
    return hash_key(str(parse_address(text) or text.strip()))


def _bare_path(text: str) -> str:
    """Where a code that is no address leads; the apps above this one know their own codes."""
    paths = (import_string(reader)(text.strip()) for reader in settings.SCANNED_CODE_READERS)
    return next(filter(None, paths), "").rstrip("/")


def _page_sighting(text: str, path: str) -> Sighting:
    for candidate in (f"{path}/", path):
        try:
            match = resolve(candidate)
        except Resolver404:
            continue
        if match.kwargs and (kind := _KIND_BY_URL_NAMESPACE.get(match.namespace)):
            return Sighting(text, kind, escape_uri_path(candidate))
    return Sighting(text)
