from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.phrases import Phrase, RefusalError
from cards.web.addresses import public_url
from cards.web.api import ErrorSerializer
from cards.web.request_ids import checked_request_id
from cards.web.visitors import visitor_of
from companion.tables import lifecycle, log
from companion.tables.access import Access, table_or_404
from companion.tables.api import schema
from companion.tables.kinds import kind_named
from companion.tables.models import Role, Seat, Table
from companion.tables.players import read_seats
from companion.tables.real_times import read_moment


def _errors(*statuses: int) -> dict[int, Any]:
    return dict.fromkeys(statuses, ErrorSerializer)


def _describe(table: Table, access: Access) -> dict[str, Any]:
    return {
        "id": table.pk,
        "kind": table.kind,
        "game": table.game,
        "version": table.version,
        "rematch": table.rematch_id,
        **kind_named(table.kind).view(table, access),
    }


def _creators_key(seat: Seat, request_id: str | None) -> str | None:
    is_a_guests = request_id and seat.key_salt != lifecycle.seat_salt_for(request_id, seat)
    return None if seat.invited or is_a_guests else seat.recall_key()


@extend_schema(
    summary="Open a table",
    request=schema.NewTableSerializer,
    responses={201: schema.OpenedTableSerializer, **_errors(400, 413, 415, 429)},
)
@api_view(["POST"])
def tables(request: Request) -> Response:
    lifecycle.NEW_TABLES.check(request)
    sent: object = request.data
    if not isinstance(sent, dict):
        raise RefusalError("invalid_table", Phrase("A table must be a JSON object."))
    seats = read_seats(sent.get("players"))
    kind_named(sent.get("kind")).read_decks(request, seats, sent["players"])
    options = {} if sent.get("options") is None else sent["options"]
    request_id = None if sent.get("request_id") is None else checked_request_id(sent["request_id"])
    table = lifecycle.open_table(
        visitor_of(request),
        sent.get("kind"),
        sent.get("game"),
        seats,
        options,
        request_id=request_id,
        started_at=read_moment(sent),
    )
    key = table.recall_key()
    opened = {
        **_describe(table, Access(Role.HOST)),
        "url": public_url(request, table.get_absolute_url()),
        "key": key,
        "host_url": public_url(request, reverse("tables:join_by_link", args=[table.pk, key])),
    }
    kind = kind_named(table.kind)
    if kind.has_seat_keys:
        opened["seat_keys"] = [_creators_key(seat, request_id) for seat in table.seats.all()]
    return Response({**opened, **kind.announce_opening(request, table)}, 201)


@extend_schema(
    methods=["GET"],
    summary="A table as this key may see it",
    responses={200: schema.TableSerializer, **_errors(403, 404)},
)
@extend_schema(
    methods=["DELETE"],
    summary="Delete a table, with the host's key",
    responses={204: None, **_errors(403, 404)},
)
@api_view(["GET", "DELETE"])
def table_detail(request: Request, table_id: str) -> Response:
    table, access = table_or_404(request, table_id)
    if request.method == "DELETE":
        lifecycle.delete_table(table, access)
        return Response(status=204)
    return Response(_describe(table, access))


@extend_schema(
    summary="Send an event",
    request=schema.TableEventSerializer,
    responses={200: schema.TableSerializer, **_errors(400, 403, 404, 409, 413, 415)},
)
@api_view(["POST"])
def events(request: Request, table_id: str) -> Response:
    table, access = table_or_404(request, table_id)
    return Response(_describe(log.record_for(request, table, access, request.data), access))
