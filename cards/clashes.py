"""Whether a new or changed card can stand beside the others: by its name and its addresses."""

from collections.abc import Mapping
from urllib.parse import unquote

from cards.definitions import MAX_CATALOGUE_CARDS, Card
from cards.names import squeeze
from cards.phrases import Phrase, RefusalError
from cards.records import check_distinct


def check_fits(card: Card, cards: Mapping[str, Card]) -> None:
    """`cards` may hold the card as it was. Raises `RefusalError`."""
    others = [other for other in cards.values() if other.slug != card.slug]
    check_distinct([*others, card])
    check_claims(card, cards.get(card.slug), others)
    if len(others) >= MAX_CATALOGUE_CARDS:
        reason = Phrase("The limit is %(limit)s cards.", limit=MAX_CATALOGUE_CARDS)
        raise RefusalError("too_many_cards", reason)


def check_claims(card: Card, before: Card | None, others: list[Card]) -> None:
    """Refuses an address or a spelling that already leads to another card.

    Only what `before` lacked is checked, since a stored revision may hold such a pair.
    """
    had = set(map(_page, _paths(before))) if before else set()
    for path in _paths(card):
        if _page(path) not in had and (other := _at_page(_page(path), others)):
            reason = Phrase(
                "Two cards share an address: “%(path)s” already opens %(name)s.",
                path=path,
                name=other.name,
            )
            field = "official_path" if path == card.official_path else "other_paths"
            raise RefusalError("invalid_card", reason, field=field, slug=card.slug)
    had = _names(before) if before else set()
    for spelling in card.other_spellings:
        owners = (other for other in others if squeeze(spelling) in _names(other))
        if squeeze(spelling) not in had and (other := next(owners, None)):
            reason = Phrase(
                "“%(spelling)s” already names %(name)s.", spelling=spelling, name=other.name
            )
            raise RefusalError("invalid_card", reason, field="other_spellings", slug=card.slug)


def _at_page(page: str, cards: list[Card]) -> Card | None:
    for card in cards:
        if page in (*map(_page, _paths(card)), squeeze(card.slug), squeeze(card.name)):
            return card
    return None


def _paths(card: Card) -> list[str]:
    return [path for path in (card.official_path, *card.other_paths) if path]


def _page(path: str) -> str:
    """As a scan reads it: a post's number, or the last part of the path."""
    return path if path.startswith("?") else squeeze(unquote(path).rpartition("/")[2])


def _names(card: Card) -> set[str]:
    return {squeeze(name) for name in (card.name, *card.other_spellings)}
