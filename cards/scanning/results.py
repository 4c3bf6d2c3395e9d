"""What a scanned text stands for on this site."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import Resolver404, resolve, reverse
from django.utils.encoding import escape_uri_path

from cards.catalogue import current_catalogue
from cards.definitions import Card
from cards.models import TiedCode
from cards.scanning.card_addresses import parse_address, slug_at
from cards.scanning.registry import PAGE_KINDS, Link
from cards.web.keys import hash_key

MAX_CODE_LENGTH = 7089  # The most that a QR code holds.
MAX_CODES = 255


@dataclass(frozen=True)
class ScanResult:
    text: str
    kind: str = "unknown"  # or "card", or one of `PAGE_KINDS`
    path: str | None = None  # always on this site
    card: Card | None = None

    @property
    def link(self) -> Link | None:
        return PAGE_KINDS[self.kind].link if self.kind in PAGE_KINDS else None


def recognise(texts: Sequence[str]) -> list[ScanResult]:
    catalogue = current_catalogue()
    ties = TiedCode.objects.filter(digest__in={_digest(text) for text in texts})
    tied = dict(ties.values_list("digest", "slug"))
    results = []
    for text in texts:
        address = parse_address(text)
        slug = tied.get(_digest(text)) or (slug_at(address, catalogue) if address else None)
        if slug is not None and slug in catalogue:
            story = reverse("cards:story", args=[slug])
            results.append(ScanResult(text, "card", story, catalogue[slug]))
        else:
            results.append(_page_result(text, address.path if address else _bare_path(text)))
    return results


def cards_among(results: Sequence[ScanResult]) -> list[str]:
    return [result.card.slug for result in results if result.card]


def tie(text: str, card: Card) -> None:
    values = {"text": text.strip(), "slug": card.slug}
    TiedCode.objects.update_or_create(digest=_digest(text), defaults=values)


def _digest(text: str) -> str:
    return hash_key(str(parse_address(text) or text.strip()))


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
