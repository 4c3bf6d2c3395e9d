from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import FormParser, MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from cards.catalogue import catalogue_for
from cards.scanning.results import MAX_CODE_LENGTH, cards_among, recognise
from cards.scanning.service import scan_frame, scan_photo
from cards.web.api import ErrorSerializer, JsonParser


class ScanSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(
        required=False, max_length=MAX_CODE_LENGTH, help_text="What one code holds."
    )
    image = serializers.FileField(
        required=False,
        help_text="A photo of any number of codes: 25 MB and 100 megapixels at most.",
    )
    frame = serializers.BooleanField(
        required=False, help_text="The image is a live camera's frame, and gets one quick look."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("text" in attrs) == ("image" in attrs):
            raise serializers.ValidationError(_("Send either text or an image."))
        return attrs


class ScannedCodeSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    kind = serializers.CharField(help_text="card, story, deck, table, own_cards or unknown")
    path = serializers.CharField(allow_null=True, help_text="Where it leads on this site.")
    slug = serializers.CharField(source="card.slug", allow_null=True)
    name = serializers.CharField(source="card.name", allow_null=True)
    publisher_url = serializers.URLField(
        required=False, help_text="Only for an unknown address on the publisher's own host."
    )
    official_path = serializers.CharField(
        required=False, help_text="That address, if a new card's record could hold it."
    )

    def to_representation(self, instance: Any) -> dict[str, Any]:
        fields = super().to_representation(instance)
        return {
            name: value for name, value in fields.items() if value or self.fields[name].required
        }


class ScanAnswerSerializer(serializers.Serializer[Any]):
    cards = serializers.ListField(child=serializers.CharField(), help_text="One slug per code.")
    stories = serializers.ListField(
        child=serializers.CharField(), help_text="The same, of cards with a story but no values."
    )
    codes = ScannedCodeSerializer(many=True)


@extend_schema(
    summary="Read QR codes",
    request=ScanSerializer,
    responses={200: ScanAnswerSerializer, **dict.fromkeys((400, 413, 415, 429), ErrorSerializer)},
)
@api_view(["POST"])
@parser_classes([JsonParser, MultiPartParser, FormParser])
def scan(request: Request) -> Response:
    form = ScanSerializer(data=request.data)
    form.is_valid(raise_exception=True)
    sent = form.validated_data
    if "text" in sent:
        results = recognise([sent["text"]], catalogue_for(request))
    else:
        results = (scan_frame if sent.get("frame") else scan_photo)(request, sent["image"])
    slugs = {"cards": cards_among(results), "stories": cards_among(results, "story")}
    return Response(ScanAnswerSerializer({**slugs, "codes": results}).data)
