"""Making and changing decks. The caller has already asked `decks.access`.

`catalogue` is that of whoever makes the change; without it, the site's is used.
"""

from collections.abc import Mapping, Sequence

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from cards.catalogue import catalogue_for, current_catalogue
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.limits import Limit
from cards.web.request_ids import id_for, key_salt_for
from cards.web.visitors import visitor_of
from decks.access import AnyRequest, Right, may
from decks.formats.reading import MAX_NAME_LENGTH, printable
from decks.models import Change, Deck, Keeper, Visibility
from decks.rules import Counts
from decks.services import history, publishing
from decks.services.saving import locked, save_version, set_cards
from decks.services.site_decks import notes_of
from decks.services.taps import Tap, after_taps
from decks.typed_text import checked_words, tidy

CREATION_LIMIT = Limit("new-deck", times=600, seconds=600)


def create(
    request: AnyRequest,
    name: str = "",
    cards: Counts | None = None,
    notes: str = "",
    *,
    author: str = "",
    visibility: Visibility = Visibility.UNLISTED,
    forked_from: Deck | None = None,
    request_id: str | None = None,
) -> tuple[Deck, str]:
    """A new deck, kept by this visitor, and its edit key. One `request_id` makes one deck."""
    CREATION_LIMIT.check(request)
    deck = Deck(
        name=checked_words("name", name),
        notes=checked_words("notes", notes),
        author=checked_words("author", author),
        forked_from=forked_from,
    )
    catalogue = catalogue_for(request)
    set_cards(deck, cards or {}, catalogue)
    if request_id:
        deck.pk = id_for(request_id)
    key = deck.replace_key(key_salt_for(request_id) if request_id else None)
    try:
        with transaction.atomic():
            deck.save(force_insert=True)
            if visibility != deck.visibility:
                publishing.apply_visibility(deck, visibility, catalogue)
                deck.save()
            history.record(deck, Change.CREATE)
            _keep(request, deck)
    except IntegrityError:
        if not request_id:
            raise
        return _created_before(request, deck), key
    return deck, key


def _created_before(request: AnyRequest, repeat: Deck) -> Deck:
    deck = Deck.objects.working().filter(pk=repeat.pk, key_hash=repeat.key_hash).first()
    if deck is None:
        reason = Phrase(
            "This deck was made before, and has since been deleted or given a new link."
        )
        raise RefusalError("request_used", reason, status=409)
    # The first answer was lost, and with it perhaps the cookie that names this browser.
    _keep(request, deck)
    return deck


def _keep(request: AnyRequest, deck: Deck) -> None:
    if holder := visitor_of(request).claim():
        Keeper.objects.get_or_create(deck=deck, holder=holder, defaults={"is_maker": True})


def copy(request: AnyRequest, original: Deck) -> tuple[Deck, str]:
    """A duplicate of one's own deck, or a fork that credits someone else's."""
    if not may(request, Right.CHANGE, original):
        return create(
            request, original.name, original.cards, notes_of(original), forked_from=original
        )
    marked = _("%(name)s (copy)")
    room = MAX_NAME_LENGTH - len(marked % {"name": ""})
    return create(
        request,
        marked % {"name": original.title[:room]},
        original.cards,
        original.notes,
        author=original.author,
        visibility=Visibility.UNLISTED
        if original.is_published
        else Visibility(original.visibility),
        forked_from=original.forked_from,
    )


def tap(deck: Deck, taps: Sequence[Tap], catalogue: Catalogue | None = None) -> Deck:
    """Count taps. They need no version, because they add to whatever the deck holds by now."""
    if not taps:
        return deck
    catalogue = catalogue or current_catalogue()
    for unknown in (t.card for t in taps if t.change > 0 and t.card not in catalogue):
        reason = Phrase("We know no card called “%(name)s”.", name=printable(unknown, 60))
        raise RefusalError("unknown_card", reason)
    with locked(deck) as fresh:
        cards, fresh.tap_marks = after_taps(fresh.cards, fresh.tap_marks, taps)
        if cards == fresh.cards:
            fresh.save(update_fields=["tap_marks"])
        else:
            set_cards(fresh, cards, catalogue)
            save_version(fresh, Change.TAPS)
    return fresh


def revise(
    deck: Deck,
    *,
    version: int,
    cards: Counts | None = None,
    words: Mapping[str, str] | None = None,
    visibility: Visibility | None = None,
    change: Change = Change.EDIT,
    catalogue: Catalogue | None = None,
) -> Deck:
    """Replace any parts of the deck, all or nothing, unless it has moved on from `version`."""
    catalogue = catalogue or current_catalogue()
    with locked(deck, version) as fresh:
        before = _content(fresh)
        if cards is not None:
            set_cards(fresh, cards, catalogue)
        for field, text in (words or {}).items():
            setattr(fresh, field, checked_words(field, text))
        if visibility is not None:
            publishing.apply_visibility(fresh, visibility, catalogue)
        save_version(fresh, change if _content(fresh) != before else None)
    return fresh


def _content(deck: Deck) -> tuple[object, ...]:
    return deck.cards, deck.name, deck.notes


def replace_cards(
    deck: Deck,
    cards: Counts,
    *,
    version: int,
    change: Change = Change.EDIT,
    catalogue: Catalogue | None = None,
) -> Deck:
    return revise(deck, version=version, cards=cards, change=change, catalogue=catalogue)


def restore(deck: Deck, to: int, *, version: int, catalogue: Catalogue | None = None) -> Deck:
    """Bring an earlier version back as a new one, so that restoring can be undone in turn."""
    entry = history.entry_at(deck, to)
    words = {"name": entry.name, "notes": entry.notes}
    return revise(
        deck,
        version=version,
        cards=entry.cards,
        words=words,
        change=Change.RESTORE,
        catalogue=catalogue,
    )


def reword(deck: Deck, field: str, typed: str, shown: str, change: Change = Change.DETAILS) -> Deck:
    """Save the name or the notes, typed over what a page had `shown`.

    Taps and edits to other fields do not get in the way. If someone else has changed this field
    meanwhile, the refusal's `theirs` holds their text.
    """
    typed, shown = checked_words(field, typed), tidy(field, shown)
    with locked(deck) as fresh:
        stored = getattr(fresh, field)
        if typed in (stored, shown):
            return fresh
        if stored != shown:
            reason = Phrase(
                "This was changed in another tab or on another phone. What you wrote is still "
                "here, but is not saved yet."
            )
            raise RefusalError("edit_conflict", reason, status=409, theirs=stored)
        return revise(fresh, version=fresh.version, words={field: typed}, change=change)
