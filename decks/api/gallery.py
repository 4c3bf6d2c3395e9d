"""Searching, liking and reporting published decks."""

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from cards.catalogue import catalogue_for
from cards.web.addresses import public_url
from decks import access
from decks.api import serializers as shapes
from decks.api.bodies import BAD_BODY, checked, errors, summary_json
from decks.services import gallery, reactions
from decks.services.overview import overviews

_LIKED = {200: shapes.DeckLikeSerializer, **errors(403, 404, 429)}


@extend_schema(
    operation_id="decks_gallery",
    parameters=[shapes.GallerySearchSerializer],
    responses={200: shapes.GalleryPageSerializer, **errors(400)},
)
@api_view(["GET"])
def search(request: Request) -> Response:
    """Published decks. `card` may be repeated; `element` is one that a deck leans on."""
    asked = checked(shapes.GallerySearchSerializer, request.query_params)
    catalogue = catalogue_for(request)
    page = gallery.search(
        words=asked.get("q", ""),
        cards=asked.get("card", []),
        element=asked.get("element", ""),
        order=asked["order"],
        page=asked["page"],
        catalogue=catalogue,
    )
    here = public_url(request, request.get_full_path())
    return Response(
        {
            "count": page.count,
            "count_is_exact": page.count_is_exact,
            "next": replace_query_param(here, "page", page.number + 1) if page.has_next else None,
            "previous": replace_query_param(here, "page", page.number - 1)
            if page.number > 1
            else None,
            "results": [summary_json(request, seen) for seen in overviews(page.decks, catalogue)],
        }
    )


@extend_schema(
    methods=["PUT"],
    operation_id="decks_like",
    summary="Like a deck",
    request=None,
    responses=_LIKED,
)
@extend_schema(
    methods=["DELETE"], operation_id="decks_unlike", summary="Take a like back", responses=_LIKED
)
@api_view(["PUT", "DELETE"])
def like(request: Request, deck_id: str) -> Response:
    """A program is counted by the key of any deck of its own."""
    deck, liked = access.gallery_deck_or_404(request, deck_id), request.method == "PUT"
    reactions.set_like(request, deck, liked=liked)
    return Response({"liked": liked, "likes": deck.like_count})


@extend_schema(
    operation_id="decks_report",
    request=shapes.DeckReportSerializer,
    responses={204: None, **errors(*BAD_BODY, 403, 404, 429)},
)
@api_view(["POST"])
def report(request: Request, deck_id: str) -> Response:
    """Ask the site's owner to look at a published deck. Send the key of any deck of your own."""
    deck = access.gallery_deck_or_404(request, deck_id)
    reactions.report(request, deck, **checked(shapes.DeckReportSerializer, request.data))
    return Response(status=204)
