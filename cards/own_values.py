"""A player's own values: the fields that they read from their cards, laid over the site's.

They are plain JSON, `{"boitata": {"icons": ["pause"], "strength": 7}}`, with the flat field names
of `cards.corrections`. The result is an ordinary `Catalogue`, so no rule knows of layers.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from cards.clashes import check_fits
from cards.corrections import GUESSED_DETAILS, Values, merged_values, values_of, with_values
from cards.definitions import Card, Catalogue
from cards.names import squeeze
from cards.outside_box import outside_cards
from cards.phrases import Phrase, RefusalError
from cards.record_fields import RecordFields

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
        if card and not _name_is_taken(card, cards):
            cards[slug] = card
    return Catalogue(cards.values(), site.revision, own, digest_of(own))


def _with_what_fits(card: Card | None, slug: str, fields: Mapping[str, Any]) -> Card | None:
    with suppress(RefusalError):
        return with_values(card, slug, fields, lenient=True)
    for name in sorted(fields):
        with suppress(RefusalError):
            card = with_values(card, slug, {name: fields[name]}, lenient=True)
    return card


def _name_is_taken(card: Card, cards: Mapping[str, Card]) -> bool:
    before = cards.get(card.slug)
    if before and before.name == card.name:
        return False
    others = (other for other in cards.values() if other is not before)
    return any(squeeze(other.name) == squeeze(card.name) for other in others)


def with_entry(site: Catalogue, own: OwnValues, slug: str, fields: Mapping[str, Any]) -> OwnValues:
    """`own` after the player has entered `fields` for one card. Raises `RefusalError`."""
    seen = with_own_values(site, own)
    if slug not in seen:
        fields = _new_cards_fields(slug, fields)
    card = with_values(seen.get(slug), slug, fields)
    # Earlier fields are restated, since a new category or icon may have changed the effects.
    names = list(merged_values(own.get(slug, {}), fields))
    had_effects = not own.get(slug, {}).keys().isdisjoint(("abilities", "effect"))
    if had_effects and card.effects_field not in names:
        # An icon was added beside an effect whose details the player had entered.
        kept = set(card.effects) & set(seen[slug].effects) if slug in seen else ()
        names += ["icons", *((card.effects_field, GUESSED_DETAILS) if kept else ())]
    elif card.unplayed_icons and card.effects_field in names:
        names.append("icons")
    _, stored = _entered(site, seen, slug, stated_by(card, names))
    return checked_own_values({**own, slug: stored})


def with_entries(site: Catalogue, own: OwnValues, more: OwnValues) -> OwnValues:
    """`own` with another player's values over it, less their cards that do not fit beside it."""
    cards, joined = dict(with_own_values(site, own)), dict(own)
    for slug, fields in more.items():
        with suppress(RefusalError):
            merged = merged_values(own.get(slug, {}), fields)
            cards[slug], joined[slug] = _entered(site, cards, slug, merged)
    return checked_own_values(joined)


def _new_cards_fields(slug: str, fields: Mapping[str, Any]) -> Mapping[str, Any]:
    is_named = RecordFields(fields).has("name")
    if outside := outside_cards().get(slug):
        return {**outside.known_fields(), **fields}
    if not is_named:
        reason = Phrase("We have no such card. To add it, send its name and its values.")
        raise RefusalError("not_found", reason, status=404)
    return fields


def _entered(
    site: Catalogue, seen: Mapping[str, Card], slug: str, fields: Values
) -> tuple[Card, Values]:
    """The card, and the fields as it states them, so that equal readings are equal JSON."""
    card = with_values(site.get(slug), slug, fields, lenient=True)
    check_fits(card, seen)
    return card, stated_by(card, fields)


def stated_by(card: Card, names: Iterable[str]) -> Values:
    stated = values_of(card) | {"icons": [icon.value for icon in card.icons]}
    stated[GUESSED_DETAILS] = card.effects_field in card.provisional
    return {name: stated[name] for name in names if name in stated}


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
