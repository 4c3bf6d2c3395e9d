"""A player's own values: the fields that they read from their cards, laid over the site's.

They are plain JSON, `{"boitata": {"icons": ["pause"], "strength": 7}}`, with the flat field names
of `cards.corrections`. The result is an ordinary `Catalogue`, so no rule knows of layers.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cards.corrections import merged_values, values_of, with_values
from cards.definitions import MAX_CATALOGUE_CARDS, Card, Catalogue
from cards.phrases import Phrase, RefusalError
from cards.record_fields import RecordFields
from cards.records import check_distinct

OwnValues = Mapping[str, Mapping[str, Any]]

MAX_OWN_CARDS = 200
MAX_OWN_BYTES = 200 * 1024


def as_text(own: OwnValues) -> str:
    """The same text for the same values, whatever their order."""
    return json.dumps(own, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def digest_of(own: OwnValues) -> str:
    return hashlib.sha256(as_text(own).encode()).hexdigest()[:20] if own else ""


def with_own_values(site: Catalogue, own: OwnValues) -> Catalogue:
    """Never refuses: the site may have changed a card since, so what no longer fits is skipped."""
    if not own:
        return site
    cards = dict(site)
    for slug in sorted(own):
        card = _with_what_fits(site.get(slug), slug, own[slug])
        if card and not _clashes(card, cards):
            cards[slug] = card
    return Catalogue(cards.values(), site.revision, own, digest_of(own))


def _with_what_fits(card: Card | None, slug: str, fields: Mapping[str, Any]) -> Card | None:
    with suppress(RefusalError):
        return with_values(card, slug, fields, lenient=True)
    for name in sorted(fields):
        with suppress(RefusalError):
            card = with_values(card, slug, {name: fields[name]}, lenient=True)
    return card


def _clashes(card: Card, cards: Mapping[str, Card]) -> bool:
    before = cards.get(card.slug)
    if before and before.name == card.name:
        return False
    try:
        _check_fits(card, cards)
    except RefusalError:
        return True
    return False


def _check_fits(card: Card, cards: Mapping[str, Card]) -> None:
    others = [other for other in cards.values() if other.slug != card.slug]
    check_distinct([*others, card])
    if len(others) >= MAX_CATALOGUE_CARDS:
        reason = Phrase("The limit is %(limit)s cards.", limit=MAX_CATALOGUE_CARDS)
        raise RefusalError("too_many_cards", reason)


def with_entry(site: Catalogue, own: OwnValues, slug: str, fields: Mapping[str, Any]) -> OwnValues:
    """`own` after the player has entered `fields` for one card. Raises `RefusalError`."""
    seen = with_own_values(site, own)
    if slug not in seen and not RecordFields(fields).has("name"):
        reason = Phrase("We have no such card. To add it, send its name and its values.")
        raise RefusalError("not_found", reason, status=404)
    with_values(seen.get(slug), slug, fields)
    merged = merged_values(own.get(slug, {}), fields)
    card = with_values(site.get(slug), slug, merged, lenient=True)
    _check_fits(card, seen)
    # Stored as the card states them, so that equal readings are equal JSON.
    stated = values_of(card) | {"icons": [icon.value for icon in card.icons]}
    return checked_own_values({**own, slug: {n: stated[n] for n in merged if n in stated}})


def checked_own_values(own: object) -> OwnValues:
    """For values from a file or a request: checks their shape and size. Raises `RefusalError`."""
    if not isinstance(own, dict) or not all(isinstance(fields, dict) for fields in own.values()):
        reason = Phrase("Own values must be a set of cards, each with its values.")
        raise RefusalError("invalid_card", reason)
    if len(own) > MAX_OWN_CARDS:
        reason = Phrase("You can keep your own values for %(limit)s cards.", limit=MAX_OWN_CARDS)
        raise RefusalError("too_many_cards", reason)
    if len(json.dumps(own)) > MAX_OWN_BYTES:
        reason = Phrase(
            "Your own values may take %(limit)s KB. Shorten some of the cards’ wording.",
            limit=MAX_OWN_BYTES // 1024,
        )
        raise RefusalError("too_large", reason, status=413)
    return {slug: fields for slug, fields in own.items() if fields}
