"""Judging, saving and changing decks."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue import catalogue_for
from cards.web.api import Pages
from cards.web.language import say
from decks import access
from decks.api import bodies
from decks.api import serializers as shapes
from decks.api.bodies import BAD_BODY, checked, deck_json, errors, key_json
from decks.differences import differences, in_common
from decks.models import Deck, Visibility
from decks.services import deleting, edit_keys, editing, history
from decks.services.overview import overviews
from decks.typed_text import WORD_FIELDS

_PAGE = OpenApiParameter("page", int)


@extend_schema(
    operation_id="decks_validate",
    request=shapes.DeckListSerializer,
    responses={200: shapes.VerdictSerializer, **errors(*BAD_BODY)},
)
@api_view(["POST"])
def validate(request: Request) -> Response:
    """Judge a deck without saving it. The status is 200 whether or not it is legal."""
    return Response(bodies.verdict_on(request.data, catalogue_for(request)).to_json(say))


@extend_schema(
    methods=["GET"],
    operation_id="decks_list",
    description="The decks of this browser or account, or the deck of the key that is sent.",
    parameters=[_PAGE],
    responses={200: shapes.DeckPageSerializer, **errors(404)},
)
@extend_schema(
    methods=["POST"],
    operation_id="decks_create",
    description="Save a deck, legal or not. Keep the `key`: only a repeat of the same "
    "`request_id` gives it again.",
    request=shapes.NewDeckSerializer,
    responses={201: shapes.CreatedDeckSerializer, **errors(*BAD_BODY, 409, 429)},
)
@api_view(["GET", "POST"])
def decks(request: Request) -> Response:
    if request.method == "GET":
        pages = Pages()
        page = pages.paginate_queryset(access.held_decks(request), request) or []
        return pages.get_paginated_response(
            [bodies.summary_json(request, s) for s in overviews(page, catalogue_for(request))]
        )
    body = checked(shapes.NewDeckSerializer, request.data)
    sent = bodies.list_to_save(body, catalogue_for(request))
    deck, key = editing.create(
        request,
        body.get("name") or (sent.name if sent else ""),
        sent.cards if sent else {},
        body.get("notes", ""),
        author=body.get("author", ""),
        visibility=Visibility(body.get("visibility", Visibility.UNLISTED)),
        request_id=body.get("request_id"),
    )
    return _created(request, deck, key)


def _created(request: Request, deck: Deck, key: str) -> Response:
    return Response(deck_json(request, deck) | key_json(request, deck, key), 201)


@extend_schema(
    methods=["GET"],
    operation_id="decks_retrieve",
    summary="A deck, never with its key",
    responses={200: shapes.DeckSerializer, **errors(404)},
)
@extend_schema(
    methods=["PATCH"],
    operation_id="decks_change",
    summary="Change a deck",
    description="Replace the parts that are sent. `version` is required; a stale one gets 409. "
    "Sending the visibility `published` puts a snapshot in the gallery, in place of any older one.",
    request=shapes.DeckChangeSerializer,
    responses={200: shapes.DeckSerializer, **errors(*BAD_BODY, 403, 404, 409)},
)
@extend_schema(
    methods=["DELETE"],
    operation_id="decks_delete",
    summary="Delete a deck",
    description="Can be undone for 30 days. `version` may come in the query or in a JSON body.",
    parameters=[shapes.DeckDeletionSerializer],
    responses={204: None, **errors(*BAD_BODY, 403, 404, 409)},
)
@api_view(["GET", "PATCH", "DELETE"])
def deck(request: Request, deck_id: str) -> Response:
    if request.method == "GET":
        return Response(deck_json(request, access.visible_deck_or_404(request, deck_id)))
    found = access.editable_deck_or_404(request, deck_id)
    if request.method == "DELETE":
        sent = checked(shapes.DeckDeletionSerializer, request.data or request.query_params)
        deleting.delete(found, sent.get("version"))
        return Response(status=204)
    changed = _change(request, found, checked(shapes.DeckChangeSerializer, request.data))
    return Response(deck_json(request, changed))


def _change(request: Request, deck: Deck, body: Mapping[str, Any]) -> Deck:
    sent = bodies.list_to_save(body, catalogue_for(request))
    return editing.revise(
        deck,
        version=body["version"],
        cards=sent.cards if sent else None,
        words={field: body[field] for field in WORD_FIELDS if field in body},
        visibility=Visibility(body["visibility"]) if "visibility" in body else None,
        catalogue=catalogue_for(request),
    )


@extend_schema(
    operation_id="decks_undelete",
    request=None,
    responses={200: shapes.DeckSerializer, **errors(404)},
)
@api_view(["POST"])
def undelete(request: Request, deck_id: str) -> Response:
    """Bring a deleted deck back."""
    restored = deleting.undelete(access.deleted_deck_or_404(request, deck_id))
    return Response(deck_json(request, restored))


@extend_schema(
    operation_id="decks_copy",
    summary="Copy a deck",
    request=None,
    responses={201: shapes.CreatedDeckSerializer, **errors(404, 429)},
)
@api_view(["POST"])
def copy(request: Request, deck_id: str) -> Response:
    """With the deck's key, a duplicate; without it, a fork that credits the deck."""
    return _created(request, *editing.copy(request, access.visible_deck_or_404(request, deck_id)))


@extend_schema(
    operation_id="decks_replace_key",
    request=None,
    responses={200: shapes.DeckKeySerializer, **errors(403, 404)},
)
@api_view(["POST"])
def replace_key(request: Request, deck_id: str) -> Response:
    """Make a new key. The old one stops working."""
    found = access.editable_deck_or_404(request, deck_id)
    return Response(key_json(request, found, edit_keys.replace_key(request, found)))


@extend_schema(
    operation_id="decks_history",
    parameters=[_PAGE],
    responses={200: shapes.DeckHistoryPageSerializer, **errors(403, 404)},
)
@api_view(["GET"])
def steps(request: Request, deck_id: str) -> Response:
    """The deck's earlier versions, newest first. Takes its key."""
    every: Any = history.steps(
        access.editable_deck_or_404(request, deck_id), catalogue_for(request)
    )
    pages = Pages()
    page: list[history.Step] = pages.paginate_queryset(every, request) or []
    return pages.get_paginated_response([_step_json(step) for step in page])


def _step_json(step: history.Step) -> dict[str, Any]:
    fields = ("version", "change", "name", "notes", "cards")
    return {
        **{field: getattr(step.entry, field) for field in fields},
        "at": step.entry.ended_at,
        "differences": bodies.differences_json(step.differences),
    }


@extend_schema(
    operation_id="decks_restore",
    request=shapes.DeckRestoreSerializer,
    responses={200: shapes.DeckSerializer, **errors(*BAD_BODY, 403, 404, 409)},
)
@api_view(["POST"])
def restore(request: Request, deck_id: str) -> Response:
    """Bring back the cards, name and notes of an earlier version, as a new version."""
    found = access.editable_deck_or_404(request, deck_id)
    body = checked(shapes.DeckRestoreSerializer, request.data)
    restored = editing.restore(
        found, body["to"], version=body["version"], catalogue=catalogue_for(request)
    )
    return Response(deck_json(request, restored))


@extend_schema(
    operation_id="decks_compare",
    responses={200: shapes.DeckComparisonSerializer, **errors(404)},
)
@api_view(["GET"])
def compare(request: Request, deck_id: str, other_id: str) -> Response:
    """The changes that would turn the first deck into the other."""
    first, other = (access.visible_deck_or_404(request, id_).cards for id_ in (deck_id, other_id))
    changes = bodies.differences_json(differences(first, other, catalogue_for(request)))
    return Response({"differences": changes, "in_common": in_common(first, other)})
