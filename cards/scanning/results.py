"""What a scanned text stands for on this site."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import Resolver404, resolve, reverse
from django.utils.encoding import escape_uri_path

from cards.catalogue import current_catalogue
from cards.definitions import Card, Catalogue
from cards.models import TiedCode
from cards.outside_box import AnyCard, known_cards
from cards.scanning.card_addresses import (
    official_path,
    parse_address,
    publisher_url,
    slug_at,
)
from cards.scanning.registry import PAGE_KINDS, Link
from cards.web.keys import hash_key

MAX_CODE_LENGTH = 7089  # The most that a QR code holds.
MAX_CODES = 255


@dataclass(frozen=True)
class ScanResult:
    text: str
    # Or "card", "story" for a card without values, or one of `PAGE_KINDS`.
    kind: str = "unknown"
    path: str | None = None  # always on this site
    card: AnyCard | None = None
    # For an unknown address on the publisher's host: its link, and what a new card would hold.
    publisher_url: str | None = None
    official_path: str = ""

    @property
    def link(self) -> Link | None:
        return PAGE_KINDS[self.kind].link if self.kind in PAGE_KINDS else None


def recognise(texts: Sequence[str], catalogue: Catalogue | None = None) -> list[ScanResult]:
    """Without a `catalogue`, by the site's."""
    catalogue = catalogue or current_catalogue()
    ties = TiedCode.objects.filter(digest__in={_digest(text) for text in texts})
    tied = dict(ties.values_list("digest", "slug"))
    return [_result(text, tied.get(_digest(text)), catalogue) for text in texts]


def _result(text: str, tied_slug: str | None, catalogue: Catalogue) -> ScanResult:
    address = parse_address(text)
    slug = tied_slug or (slug_at(address, catalogue) if address else None)
    if card := known_cards(catalogue).get(slug or ""):
        kind = "card" if card.slug in catalogue else "story"
        return ScanResult(text, kind, reverse("cards:story", args=[card.slug]), card)
    if address and (link := publisher_url(address)):
        return ScanResult(text, publisher_url=link, official_path=official_path(address))
    return _page_result(text, address.path if address else _bare_path(text))


def cards_among(results: Sequence[ScanResult], kind: str = "card") -> list[str]:
    return [result.card.slug for result in results if result.card and result.kind == kind]


def tie(text: str, card: Card) -> None:
    values = {"text": text.strip(), "slug": card.slug}
    TiedCode.objects.update_or_create(digest=_digest(text), defaults=values)


def plain_form(text: str) -> str:
    """The same for every way of writing one address."""
    return str(parse_address(text) or text.strip())


def _digest(text: str) -> str:
    return hash_key(plain_form(text))


def _bare_path(text: str) -> str:
    """Where a code that is no address leads; the apps above this one know their own codes."""
    paths = (kind.path_of_code(text.strip()) for kind in PAGE_KINDS.values())
    return next(filter(None, paths), "").rstrip("/")


def _page_result(text: str, path: str) -> ScanResult:
    for candidate in (f"{path}/", path):
        try:
            match = resolve(candidate)
        except Resolver404:
            continue
        for name, kind in PAGE_KINDS.items():
            if match.kwargs and match.namespace in kind.namespaces:
                return ScanResult(text, name, escape_uri_path(candidate))
    return ScanResult(text)
