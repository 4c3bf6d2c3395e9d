"""What a program needs at a played table, beyond the calls that all tables share."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.web.api import ErrorSerializer
from cards.web.language import say
from cards.web.visitors import visitor_of
from companion.play import hints, moves, seating
from companion.play.page import HINTS
from companion.play.stored import StoredGame, played_table_or_404
from companion.play.viewpoint import is_hidden, viewpoint_of
from companion.tables import joining


class TakenSeatSerializer(serializers.Serializer[Any]):
    seat = serializers.IntegerField()
    key = serializers.CharField(allow_null=True)


class GameHistorySerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    events = serializers.ListField(child=serializers.DictField())


class GameHintSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    action = serializers.CharField()
    reason = serializers.CharField()


@extend_schema(
    summary="Take an invited seat, once, and get its key",
    request=None,
    responses={200: TakenSeatSerializer, **dict.fromkeys((403, 404, 409, 429), ErrorSerializer)},
)
@api_view(["POST"])
def seat(request: Request, table_id: str, secret: str) -> Response:
    joining.LINK_JOINS.check(request)
    table, _ = played_table_or_404(request, table_id)
    taken = seating.seat_for(table, visitor_of(request), secret)
    seating.take_seat(taken, visitor_of(request))
    return Response({"seat": taken.index, "key": taken.recall_key()})


@extend_schema(
    summary="The latest events of a played game that this key may see",
    responses={200: GameHistorySerializer, **dict.fromkeys((403, 404), ErrorSerializer)},
)
@api_view(["GET"])
def history(request: Request, table_id: str) -> Response:
    table, access = played_table_or_404(request, table_id)
    stored = StoredGame(table)
    seat = viewpoint_of(stored, access).seat
    told = [] if is_hidden(stored, access) else stored.recent_events(seat)
    events = [{**event, "version": version} for version, event in told]
    return Response({"version": table.version, "events": events})


@extend_schema(
    summary="A good action for this key's decision, and why",
    responses={200: GameHintSerializer, **dict.fromkeys((403, 404, 429), ErrorSerializer)},
)
@api_view(["GET"])
def hint(request: Request, table_id: str) -> Response:
    HINTS.check(request)
    table, access = played_table_or_404(request, table_id)
    stored = StoredGame(table)
    can_act = viewpoint_of(stored, access).can_act and not stored.awaited
    advice = hints.hint(request, stored.game, stored.catalogue) if can_act else None
    if advice is None:
        raise moves.not_your_turn()
    answer = {"action": advice.action, "reason": say(advice.reason)}
    return Response({"version": table.version, **answer})
