from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from cards.api.serializers import (
    CardPageSerializer,
    CardSerializer,
    CardWithStorySerializer,
    card_facts,
)
from cards.catalogue import catalogue_for
from cards.catalogue.filters import CardFilterSet, choices_of, filter_cards
from cards.search import MAX_LENGTH
from cards.web.api import ErrorSerializer, Pages

_PARAMETERS = [
    OpenApiParameter(
        "q",
        {"type": "string", "maxLength": MAX_LENGTH},
        description="Words or a query, such as `element:fire str>=3`. See /cards/search/help/.",
    ),
    *(
        OpenApiParameter(
            name, str, enum=[value for value, _ in choices_of(name)], many=name != "order"
        )
        for name in CardFilterSet.base_filters
    ),
    OpenApiParameter("page", {"type": "integer", "minimum": 1}),
    OpenApiParameter("page_size", {"type": "integer", "minimum": 1}),
]


@extend_schema(
    operation_id="cards_list",
    parameters=_PARAMETERS,
    responses={200: CardPageSerializer, 400: ErrorSerializer, 404: ErrorSerializer},
)
@api_view(["GET"])
def card_list(request: Request) -> Response:
    """Search the newest catalogue, best match first. A bad query's error gives its `position`."""
    pages = Pages()
    found = filter_cards(request.query_params, catalogue_for(request))
    matches = pages.paginate_queryset(found, request) or []
    facts = [card_facts(request, match.card) for match in matches]
    return pages.get_paginated_response(CardSerializer(facts, many=True).data)


@extend_schema(responses={200: CardWithStorySerializer, 404: ErrorSerializer})
@api_view(["GET"])
def card_detail(request: Request, slug: str) -> Response:
    """One card with its story, in the language that `Accept-Language` asks for."""
    card = catalogue_for(request).get(slug)
    if card is None:
        raise Http404
    return Response(CardWithStorySerializer(card_facts(request, card)).data)
