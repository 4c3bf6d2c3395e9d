"""Whether a new or changed card can stand beside the others: by its name and its addresses."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from urllib.parse import unquote

from cards.definitions import MAX_CATALOGUE_CARDS, Card
from cards.names import squeeze
from cards.phrases import Phrase, RefusalError
from cards.records import check_distinct


def check_fits(card: Card, cards: Mapping[str, Card]) -> None:
    """`cards` may hold the card as it was. Raises `RefusalError`."""
    others = [other for other in cards.values() if other.slug != card.slug]
    if card.slug not in cards or card.name != cards[card.slug].name:
        check_distinct([*others, card])
    for _, refusal in false_claims({card.slug: card}, cards):
        raise refusal
    if len(others) >= MAX_CATALOGUE_CARDS:
        reason = Phrase("The limit is %(limit)s cards.", limit=MAX_CATALOGUE_CARDS)
        raise RefusalError("too_many_cards", reason)


def false_claims(
    changed: Mapping[str, Card], before: Mapping[str, Card]
) -> Iterator[tuple[Card, RefusalError]]:
    """Each address or spelling that a changed card gains, but that leads to another card.

    Pairs that `before` holds already are let be, so that any stored revision can be edited.
    """
    gained = [
        (card, claim, text)
        for card in changed.values()
        for claim, text in _claims(card).items()
        if card.slug not in before or claim not in _held(before[card.slug])
    ]
    if not gained:
        return
    holders = defaultdict(list)
    for card in {**before, **changed}.values():
        for claim in _held(card):
            holders[claim].append(card)
    for card, claim, text in gained:
        if other := next((each for each in holders[claim] if each is not card), None):
            yield card, _refusal(card, claim[0], text, other)


def _claims(card: Card) -> dict[tuple[str, str], str]:
    paths = filter(None, (card.official_path, *card.other_paths))
    return {("address", _page(path)): path for path in paths} | {
        ("name", squeeze(spelling)): spelling for spelling in card.other_spellings
    }


def _held(card: Card) -> set[tuple[str, str]]:
    """A scan also finds a card by its name at the end of an address."""
    names = (squeeze(card.name), squeeze(card.slug))
    return {*_claims(card), *((kind, name) for kind in ("address", "name") for name in names)}


def _page(path: str) -> str:
    """As a scan reads it: a post's number, or the last part of the path."""
    return path if path.startswith("?") else squeeze(unquote(path).rpartition("/")[2])


def _refusal(card: Card, kind: str, text: str, other: Card) -> RefusalError:
    if kind == "name":
        reason = Phrase("“%(spelling)s” already names %(name)s.", spelling=text, name=other.name)
        return RefusalError("invalid_card", reason, field="other_spellings", slug=card.slug)
    reason = Phrase(
        "Two cards share an address: “%(path)s” already opens %(name)s.", path=text, name=other.name
    )
    field = "official_path" if text == card.official_path else "other_paths"
    return RefusalError("invalid_card", reason, field=field, slug=card.slug)
