"""Between the API's JSON and the deck services."""

from collections.abc import Mapping
from typing import Any

from rest_framework.request import Request
from rest_framework.serializers import Serializer

from cards.catalogue import catalogue_for
from cards.definitions import Catalogue
from cards.phrases import Phrase, RefusalError
from cards.web.addresses import public_url
from cards.web.api import ErrorSerializer
from cards.web.language import say
from decks.differences import Difference
from decks.formats import deck_code
from decks.formats.lists import read_list
from decks.models import Deck
from decks.services import edit_keys, publishing
from decks.services.overview import Overview, credit, overview
from decks.services.site_decks import notes_of
from decks.verdict import Verdict, judge, judge_reading


def errors(*statuses: int) -> dict[int, type[ErrorSerializer]]:
    return dict.fromkeys(statuses, ErrorSerializer)


BAD_BODY = (400, 413, 415)


def checked(shape: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)


def verdict_on(body: object, catalogue: Catalogue) -> Verdict:
    """Checked by hand: a serializer would cost several times what the judging does."""
    if isinstance(body, Mapping) and ("cards" in body) != ("text" in body):
        if "cards" in body:
            return judge(body["cards"], catalogue)
        if isinstance(body["text"], str):
            return judge_reading(read_list(body["text"], catalogue), catalogue)
    reason = Phrase("Send either “cards”, an object of counts, or “text”, a deck list.")
    raise RefusalError("invalid", reason)


def list_to_save(body: Mapping[str, Any], catalogue: Catalogue) -> Verdict | None:
    """The cards that were sent, if any. Saving part of a list would lose the rest in silence."""
    if "cards" not in body and "text" not in body:
        return None
    verdict = verdict_on(body, catalogue)
    if verdict.unread:
        reason = Phrase(
            "Nothing was saved, because part of the list could not be read. %(first)s",
            first=verdict.unread[0].message,
        )
        raise RefusalError("unread", reason, verdict=verdict.to_json(say))
    return verdict


def summary_json(request: Request, seen: Overview) -> dict[str, Any]:
    deck = seen.deck
    return {
        "id": deck.pk,
        "url": public_url(request, deck.get_absolute_url()),
        "name": deck.name,
        "author": deck.author,
        "visibility": deck.visibility,
        "version": deck.version,
        "code": deck_code.encode(deck.cards),
        "cards": deck.cards,
        "elements": seen.elements,
        "legal": seen.verdict.legal,
        "certain": seen.verdict.certain,
        "standing": seen.verdict.standing.value,
        "flagged": seen.flagged,
        "snapshot": deck.is_snapshot,
        "by_site": deck.by_site,
        "likes": deck.like_count,
        "updated_at": deck.updated_at,
    }


def deck_json(request: Request, deck: Deck) -> dict[str, Any]:
    seen, origin = overview(deck, catalogue_for(request)), credit(request, deck)
    published = None if deck.is_snapshot else publishing.published_snapshot(deck)
    return {
        **summary_json(request, seen),
        "notes": notes_of(deck),
        "verdict": seen.verdict.to_json(say),
        "forked_from": origin
        and {"id": origin.deck_id, "name": origin.name, "author": origin.author},
        "published_as": published and published.pk,
    }


def key_json(request: Request, deck: Deck, key: str) -> dict[str, str]:
    return {"key": key, "edit_url": edit_keys.edit_link(request, deck, key)}


def differences_json(differences: list[Difference]) -> list[dict[str, Any]]:
    return [{"slug": d.slug, "before": d.before, "after": d.after} for d in differences]
