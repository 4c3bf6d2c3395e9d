"""A deck's secret key: its link, replacing it, and the file that carries keys between browsers."""

import re

from django.db.models import Q
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from cards.phrases import Phrase, RefusalError
from cards.text_files import decode_text
from cards.web.addresses import public_url
from cards.web.keys import hash_key
from cards.web.visitors import visitor_of
from decks.access import AnyRequest, find_deck, held_decks
from decks.models import Deck, Keeper
from decks.services.saving import locked

MAX_FILE_BYTES = 1024 * 1024
MAX_KEYS_IN_FILE = 2000
# Any host will do: the site's address may have changed since the file was saved.
_EDIT_LINK = re.compile(r"/edit/\?key=(\w{1,64})", re.ASCII)


def edit_link(request: HttpRequest, deck: Deck, key: str) -> str:
    return public_url(request, f"{reverse('decks:edit', args=[deck.pk])}?key={key}")


def deck_of_key(key: str | None) -> Deck | None:
    return Deck.objects.working().filter(key_hash=hash_key(key)).first() if key else None


def open_link(request: HttpRequest, deck_id: str, key: str) -> Deck:
    """Make this browser a keeper, so that the key need not stay in its address bar."""
    deck = find_deck(deck_id)
    if deck is None or deck.deleted_at or not deck.accepts_key(key):
        reason = Phrase(
            "This edit link does not work. It may have been cut short or replaced by a new one, "
            "or the deck was deleted."
        )
        raise RefusalError("bad_edit_link", reason, status=404)
    _keep(request, [deck])
    return deck


def _keep(request: HttpRequest, decks: list[Deck]) -> None:
    if holder := visitor_of(request).claim():
        keepers = [Keeper(deck=deck, holder=holder) for deck in decks]
        Keeper.objects.bulk_create(keepers, ignore_conflicts=True)


def replace_key(request: AnyRequest, deck: Deck) -> str:
    """End the old link, and the access of all who came by it but this visitor."""
    with locked(deck) as fresh:
        key = fresh.replace_key()
        fresh.save(update_fields=["key_salt", "key_hash"])
        fresh.keepers.exclude(Q(is_maker=True) | Q(holder__in=visitor_of(request).holders)).delete()
    return key


def keys_file(request: HttpRequest) -> str:
    """Each deck's name and edit link, as text that a person can read too."""
    blocks = [_("Edit links of your Poranduba decks. Whoever has this file can change them.")]
    for deck in held_decks(request)[:MAX_KEYS_IN_FILE]:
        key = deck.recall_key()
        lost = _("(Replace this deck’s edit link, then save this file again.)")
        blocks.append(f"{deck.title}\n{edit_link(request, deck, key) if key else lost}")
    return "\n\n".join(blocks) + "\n"


def load_keys_file(request: HttpRequest, data: bytes) -> tuple[int, int]:
    """Keep every deck that the file opens. Returns how many links worked, and how many did not."""
    keys = read_keys_file(data)
    decks = list(Deck.objects.working().filter(key_hash__in=[hash_key(key) for key in keys]))
    _keep(request, decks)
    return len(decks), len(keys) - len(decks)


def read_keys_file(data: bytes) -> list[str]:
    too_large = Phrase(
        "A file of edit links may be 1 MB at most, with up to %(limit)s links.",
        limit=MAX_KEYS_IN_FILE,
    )
    if len(data) > MAX_FILE_BYTES:
        raise RefusalError("too_large", too_large, status=413)
    keys = list(dict.fromkeys(_EDIT_LINK.findall(decode_text(data))))
    if len(keys) > MAX_KEYS_IN_FILE:
        raise RefusalError("too_large", too_large, status=413)
    if not keys:
        reason = Phrase("This file holds no edit link. Choose one that was saved from “My decks”.")
        raise RefusalError("no_keys", reason)
    return keys
