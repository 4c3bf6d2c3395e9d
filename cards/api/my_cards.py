"""A visitor's own values. Every call may be repeated: the second time changes nothing."""

from typing import Any

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.api.serializers import CardSerializer, card_facts
from cards.catalogue import catalogue_for, own_cards
from cards.definitions import Card, Category, ChallengeKind, Effect, Element, Task
from cards.web.api import ErrorSerializer, Pages


def _choice(options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField([option.value for option in options], required=False)


class EnteredValuesSerializer(serializers.Serializer[Any]):
    """What a printed card says. Send only the fields that were read: they become confirmed."""

    icons = serializers.ListField(child=_choice(Effect), required=False)
    category = _choice(Category)
    element = _choice(Element)
    master = serializers.BooleanField(required=False)
    strength = serializers.IntegerField(required=False)
    health = serializers.IntegerField(required=False)
    printed_text = serializers.CharField(required=False, allow_blank=True)
    abilities = serializers.ListField(child=serializers.DictField(), required=False)
    unplayed_icons = serializers.ListField(child=_choice(Effect), required=False)
    challenge = serializers.DictField(required=False, help_text="Or its parts, which follow.")
    challenge_kind = _choice(ChallengeKind)
    target = serializers.IntegerField(required=False)
    elements = serializers.ListField(child=_choice(Element), required=False)
    task = _choice(Task)
    condition = serializers.DictField(required=False, allow_null=True)
    effect = serializers.DictField(required=False, allow_null=True)
    name = serializers.CharField(required=False, help_text="A card that we lack needs one.")
    artist = serializers.CharField(required=False, allow_blank=True)
    note = serializers.CharField(required=False, allow_blank=True)
    other_spellings = serializers.ListField(child=serializers.CharField(), required=False)
    official_path = serializers.CharField(required=False, allow_blank=True)
    other_paths = serializers.ListField(child=serializers.CharField(), required=False)


class MyCardSerializer(CardSerializer):
    own_values = serializers.DictField(help_text="The fields that this visitor entered.")


class MyCardPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = MyCardSerializer(many=True)


def _shown(request: Request, card: Card) -> Any:
    own = own_cards.own_values_of(request).get(card.slug, {})
    return MyCardSerializer(card_facts(request, card) | {"own_values": own}).data


@extend_schema(
    methods=["GET"],
    operation_id="my_cards_list",
    summary="The cards that hold values of this visitor's own",
    responses={200: MyCardPageSerializer, 404: ErrorSerializer},
)
@extend_schema(
    methods=["DELETE"],
    operation_id="my_cards_clear",
    summary="Go back to the site's values for every card",
    responses={204: None, **dict.fromkeys((403, 429), ErrorSerializer)},
)
@api_view(["GET", "DELETE"])
def my_cards(request: Request) -> Response:
    if request.method == "DELETE":
        own_cards.drop_all_own_values(request)
        return Response(status=204)
    catalogue, pages = catalogue_for(request), Pages()
    cards = [card for slug, card in catalogue.items() if slug in catalogue.own_values]
    page = pages.paginate_queryset(cards, request) or []
    return pages.get_paginated_response([_shown(request, card) for card in page])


@extend_schema(
    methods=["PUT"],
    summary="Enter what a printed card says",
    description="It applies to this browser or account alone, so send the cookie and CSRF header.",
    request=EnteredValuesSerializer,
    responses={
        200: MyCardSerializer,
        **dict.fromkeys((400, 403, 404, 413, 415, 429), ErrorSerializer),
    },
)
@extend_schema(
    methods=["DELETE"],
    summary="Go back to the site's values for one card",
    parameters=[OpenApiParameter("field", str, many=True, description="Only these fields.")],
    responses={204: None, **dict.fromkeys((403, 404, 429), ErrorSerializer)},
)
@extend_schema(
    methods=["GET"],
    summary="One card as this visitor sees it",
    responses={200: MyCardSerializer, 404: ErrorSerializer},
)
@api_view(["GET", "PUT", "DELETE"])
def my_card(request: Request, slug: str) -> Response:
    if request.method == "DELETE":
        own_cards.drop_own_values(request, slug, request.query_params.getlist("field") or None)
        return Response(status=204)
    if request.method == "PUT":
        sent: Any = request.data  # Its shape is checked with its values.
        return Response(_shown(request, own_cards.set_own_values(request, slug, sent)))
    card = catalogue_for(request).get(slug)
    if card is None:
        raise Http404
    return Response(_shown(request, card))
