"""Links to decks in a pasted text. Each is looked up here with the visitor's rights, never fetched.

The host does not count, since a laptop's address changes and a site can move.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from django.http import Http404
from django.urls import resolve

from cards.phrases import Phrase, RefusalError
from decks.access import AnyRequest, visible_deck_or_404
from decks.formats import deck_code
from decks.formats.reading import SeveralDecks
from decks.models import Deck
from decks.services import edit_keys

_LINK = re.compile(r"/decks/(?P<id>[\w-]{1,64}+)(?:/edit/\?key=(?P<key>\w{1,64}))?", re.ASCII)


@dataclass(frozen=True, slots=True)
class LinkedDeck:
    name: str
    text: str
    """The whole text, with the deck's code in place of each line that links to it."""


def linked_deck(request: AnyRequest, text: str) -> LinkedDeck | None:
    """Refuses a text that links to several decks."""
    found = {link[0]: deck for link in _links(text) if (deck := _deck_at(request, link))}
    decks = {deck.pk: (deck, link) for link, deck in found.items()}
    if len(decks) > 1:
        raise SeveralDecks((deck.title, link) for deck, link in decks.values())
    if not decks:
        return None
    ((deck, _link),) = decks.values()
    code = deck_code.encode(deck.cards)
    lines = (code if any(link in line for link in found) else line for line in text.split("\n"))
    return LinkedDeck(deck.name, "\n".join(lines))


def refuse_dead_link(text: str) -> None:
    """For a text that gave no cards. A private deck gets the same words as one that never was."""
    if _links(text):
        reason = Phrase(
            "We found no deck at that link. It may be private, deleted, or on another site, "
            "whose links we never open. Ask for the deck’s code or picture."
        )
        raise RefusalError("no_such_deck", reason, status=404)


def has_edit_links(text: str) -> bool:
    return any(link["key"] for link in _links(text))


def _links(text: str) -> list[re.Match[str]]:
    distinct = {link[0]: link for link in _LINK.finditer(text)}
    some = list(distinct.values())[: SeveralDecks.MAX_OFFERED]
    return [link for link in some if link["id"] != "code" and _is_a_deck_page(link["id"])]


def _is_a_deck_page(deck_id: str) -> bool:
    return resolve(f"/decks/{deck_id}/").view_name == "decks:detail"


def _deck_at(request: AnyRequest, link: re.Match[str]) -> Deck | None:
    with suppress(Http404):
        return visible_deck_or_404(request, link["id"])
    deck = edit_keys.deck_of_key(link["key"])
    return deck if deck and deck.pk == link["id"] else None
