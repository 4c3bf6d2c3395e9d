"""Reading, exporting, analysing and repairing a deck, and the visitor's collection."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue import catalogue_for
from cards.phrases import Phrase, RefusalError
from cards.printing.sheets import PAPERS
from cards.web.api import JsonParser
from cards.web.language import say
from decks import rules
from decks.access import editable_deck_or_404, visible_deck_or_404
from decks.analysis import DrawPile
from decks.api import tool_serializers as shapes
from decks.api.bodies import checked, errors
from decks.api.serializers import VerdictSerializer
from decks.collection import Owned
from decks.differences import differences
from decks.exports import exporting
from decks.formats import deck_code
from decks.odds import cards_seen
from decks.services import collecting, importing, repairing, uploads
from decks.verdict import judge_reading

_CHARTED_FIELDS = ("element", "category", "strength", "health", "abilities")


def _answers(success: Any, *statuses: int) -> dict[Any, Any]:
    return {200: success} | errors(*statuses)


def _owned(request: Request, sent: dict[str, Any] | None) -> Owned:
    if sent is None:
        return collecting.collection_of(request).owned
    return collecting.checked(sent["boxes"], sent["singles"], catalogue_for(request))


@extend_schema(
    summary="Read a list, a file or a photo into a verdict, and save nothing",
    request=shapes.ListSourceSerializer,
    responses=_answers(VerdictSerializer, 400, 404, 413, 415, 429),
)
@api_view(["POST"])
@parser_classes([JsonParser, MultiPartParser])
def read(request: Request) -> Response:
    sent, catalogue = checked(shapes.ListSourceSerializer, request.data), catalogue_for(request)
    if len(sent) != 1:
        raise RefusalError("invalid", Phrase("Send one of “text”, “file” and “image”."))
    given = uploads.Given(sent.get("text", ""))
    if "file" in sent:
        given = uploads.read_uploads(request, [sent["file"]], catalogue)
    elif "image" in sent:
        given = uploads.read_photos(request, [sent["image"]], catalogue)
    reading = importing.read(request, given.text, catalogue)
    reading.notices += given.notices
    return Response(judge_reading(reading, catalogue).to_json(say))


@extend_schema(
    summary="The verdict of a deck code", responses=_answers(VerdictSerializer, 400, 404)
)
@api_view(["GET"])
def open_code(request: Request, code: str) -> Response:
    catalogue = catalogue_for(request)
    return Response(judge_reading(deck_code.read_code(code, catalogue), catalogue).to_json(say))


@extend_schema(
    summary="A deck as a file",
    parameters=[
        OpenApiParameter("file_name", str, OpenApiParameter.PATH, enum=list(exporting.FILES)),
        OpenApiParameter("paper", str, enum=list(PAPERS)),
    ],
    responses={
        **{(200, kind.partition(";")[0]): bytes for _, kind in exporting.FILES.values()},
        (200, "application/json"): OpenApiTypes.OBJECT,
        **errors(400, 404, 429),
    },
)
@api_view(["GET"])
def export(request: Request, deck_id: str, file_name: str) -> HttpResponse:
    return exporting.exported(request._request, visible_deck_or_404(request, deck_id), file_name)


@extend_schema(
    summary="What a deck is made of, and a sample hand",
    parameters=[shapes.HandQuestionSerializer],
    responses=_answers(shapes.AnalysisSerializer, 400, 404),
)
@api_view(["GET"])
def analysis(request: Request, deck_id: str) -> Response:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    asked = checked(shapes.HandQuestionSerializer, request.query_params)
    pile = DrawPile(deck.cards, catalogue)
    found = {
        "elements": pile.elements,
        "categories": pile.categories,
        "strength": pile.spread("strength").copies,
        "health": pile.spread("health").copies,
        "provisional": [field for field in _CHARTED_FIELDS if pile.is_provisional([field])],
        "limits": rules.checklist(deck.cards, catalogue),
        "hand": [card.slug for card in pile.deal(**asked)],
    }
    return Response(shapes.AnalysisSerializer(found).data)


@extend_schema(
    summary="The exact chance of having drawn something by a turn",
    parameters=[shapes.OddsQuestionSerializer],
    responses=_answers(shapes.OddsSerializer, 400, 404),
)
@api_view(["GET"])
def odds(request: Request, deck_id: str) -> Response:
    pile = DrawPile(visible_deck_or_404(request, deck_id).cards, catalogue_for(request))
    asked = checked(shapes.OddsQuestionSerializer, request.query_params)
    chance = pile.chance(asked["of"], asked["turn"], asked["at_least"])
    return Response(
        {
            "chance": float(chance),
            "exact": str(chance),
            "copies": pile.copies_of(asked["of"]),
            "cards_seen": cards_seen(asked["turn"], pile.size),
        }
    )


@extend_schema(
    summary="The fewest changes that make a deck legal",
    request=shapes.RepairQuestionSerializer,
    responses=_answers(shapes.RepairSerializer, 400, 403, 404, 409, 413, 415, 429),
)
@api_view(["POST"])
def repair(request: Request, deck_id: str) -> Response:
    deck, catalogue = visible_deck_or_404(request, deck_id), catalogue_for(request)
    asked = checked(shapes.RepairQuestionSerializer, request.data)
    if asked["apply"]:
        deck = editable_deck_or_404(request, deck_id)
        if "version" not in asked:
            raise RefusalError("invalid", Phrase("To apply a repair, send the deck’s “version”."))
    # Refuses a slug that is no card, which would otherwise pin nothing in silence.
    collecting.checked(0, dict.fromkeys(asked["pinned"], 1), catalogue)
    limited = asked["owned_only"] or "collection" in asked
    owned = _owned(request, asked.get("collection")) if limited else None
    proposal = repairing.propose(request, deck, asked["pinned"], owned)
    changes = differences(deck.cards, proposal.deck or deck.cards, catalogue)
    on_guesses = repairing.acts_on_guesses(deck, proposal, catalogue)
    if asked["apply"] and proposal.deck:
        deck = repairing.apply(request, deck, proposal.deck, version=asked["version"])
    return Response(
        {
            "possible": proposal.deck is not None,
            "cards": proposal.deck,
            "changes": {change.slug: change.change for change in changes},
            "clashes": [
                [{"code": d.kind, "subject": d.subject, "message": say(d.wording)} for d in clash]
                for clash in proposal.clashes
            ],
            "on_guesses": on_guesses,
            "version": deck.version,
        }
    )


@extend_schema(
    summary="What a deck needs beyond a collection",
    request=shapes.NeedsQuestionSerializer,
    responses=_answers(shapes.NeedsSerializer, 400, 404, 413, 415),
)
@api_view(["POST"])
def needs(request: Request, deck_id: str) -> Response:
    deck = visible_deck_or_404(request, deck_id)
    asked = checked(shapes.NeedsQuestionSerializer, request.data)
    lacking = _owned(request, asked.get("collection")).needs(deck.cards)
    return Response(shapes.NeedsSerializer(lacking).data)


@extend_schema(
    methods=["GET"],
    summary="This browser's or account's collection",
    responses=shapes.CollectionSerializer,
)
@extend_schema(
    methods=["PUT"],
    summary="Replace this browser's or account's collection",
    request=shapes.CollectionSerializer,
    responses=_answers(shapes.CollectionSerializer, 400, 403, 409, 413, 415, 429),
)
@api_view(["GET", "PUT"])
def collection(request: Request) -> Response:
    if request.method == "PUT":
        sent = checked(shapes.CollectionSerializer, request.data)
        stored = collecting.save(request, _owned(request, sent), version=sent["version"])
    else:
        stored = collecting.collection_of(request)
    shown = {"boxes": stored.boxes, "singles": stored.singles, "version": stored.version}
    return Response(shown | {"cards": stored.owned.cards})
