"""The shapes of the decks API."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.definitions import Element
from cards.web.request_ids import RequestIdField
from decks.formats.reading import MAX_COUNT, MAX_NAME_LENGTH
from decks.models import Change, ReportReason, Visibility
from decks.models.deck import MAX_AUTHOR_LENGTH, MAX_NOTES_LENGTH, MAX_VERSION
from decks.models.gallery import MAX_REPORT_LENGTH
from decks.rules import Standing
from decks.services.gallery import LAST_PAGE, ORDERS

_Shape = serializers.Serializer[Any]


@extend_schema_field(
    {
        "type": "object",
        "description": "Copies of each card, by slug.",
        "additionalProperties": {"type": "integer", "minimum": 0, "maximum": MAX_COUNT},
    }
)
class CountsField(serializers.JSONField):
    """Left as sent: `decks.formats.counts` checks it, and words its faults."""


class Text(serializers.CharField):
    """A string, where the framework would also take a number."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"required": False, "allow_blank": True, **options})

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


def _version(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=MAX_VERSION, **options)


def _slugs() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField())


# What is sent


class DeckListSerializer(_Shape):
    """Either `cards` or `text`."""

    cards = CountsField(required=False)
    text = Text(trim_whitespace=False, help_text="A deck list in any format, or a deck code.")


class _DeckPartsSerializer(DeckListSerializer):
    name = Text(max_length=MAX_NAME_LENGTH)
    author = Text(max_length=MAX_AUTHOR_LENGTH)
    notes = Text(max_length=MAX_NOTES_LENGTH, help_text="Markdown.")
    visibility = serializers.ChoiceField(Visibility.values, required=False)


class NewDeckSerializer(_DeckPartsSerializer):
    request_id = RequestIdField()


class DeckChangeSerializer(_DeckPartsSerializer):
    version = _version(help_text="The version that this change is based on.")


class DeckDeletionSerializer(_Shape):
    version = _version(required=False, help_text="If given, a newer deck is not deleted.")


class DeckRestoreSerializer(_Shape):
    to = _version(help_text="The version to bring back.")
    version = _version(help_text="The deck's current version.")


class DeckReportSerializer(_Shape):
    reason = serializers.ChoiceField(ReportReason.values)
    comment = Text(max_length=MAX_REPORT_LENGTH)


class GallerySearchSerializer(_Shape):
    q = Text(max_length=200, help_text="Beginnings of words in a deck's name or author.")
    card = serializers.ListField(
        child=serializers.SlugField(max_length=100), max_length=10, required=False
    )
    element = serializers.ChoiceField([element.value for element in Element], required=False)
    order = serializers.ChoiceField(list(ORDERS), default="newest")
    page = serializers.IntegerField(min_value=1, max_value=LAST_PAGE, default=1)


# What comes back


class DeckProblemSerializer(_Shape):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = _slugs()
    subject = serializers.CharField(allow_null=True)
    found = serializers.IntegerField()
    limit = serializers.IntegerField()
    provisional = serializers.BooleanField()
    certain = serializers.BooleanField(help_text="Broken whatever the unconfirmed values are.")


class DeckNoticeSerializer(_Shape):
    code = serializers.CharField()
    message = serializers.CharField()
    cards = _slugs()


class UnreadLineSerializer(_Shape):
    line = serializers.IntegerField(allow_null=True)
    text = serializers.CharField()
    message = serializers.CharField()
    suggestions = _slugs()
    copies = serializers.IntegerField(allow_null=True)


def _counts() -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField())


def _standing() -> serializers.ChoiceField:
    return serializers.ChoiceField([standing.value for standing in Standing])


class VerdictSerializer(_Shape):
    legal = serializers.BooleanField(help_text="By the best values known.")
    certain = serializers.BooleanField(help_text="No unconfirmed value could change `legal`.")
    standing = _standing()
    rests_on = serializers.ListField(
        child=serializers.CharField(), help_text="The cards to check. Empty when certain."
    )
    name = serializers.CharField()
    cards = _counts()
    problems = DeckProblemSerializer(many=True)
    notices = DeckNoticeSerializer(many=True)
    unread = UnreadLineSerializer(many=True)


class DeckSummarySerializer(_Shape):
    id = serializers.CharField()
    url = serializers.URLField()
    name = serializers.CharField()
    author = serializers.CharField()
    visibility = serializers.ChoiceField(Visibility.values)
    version = serializers.IntegerField()
    code = serializers.CharField()
    cards = _counts()
    elements = _slugs()
    legal = serializers.BooleanField()
    certain = serializers.BooleanField()
    standing = _standing()
    flagged = serializers.BooleanField(help_text="Made illegal by a later catalogue revision.")
    snapshot = serializers.BooleanField(help_text="A fixed copy that was made for the gallery.")
    by_site = serializers.BooleanField()
    likes = serializers.IntegerField()
    updated_at = serializers.DateTimeField()


class DeckCreditSerializer(_Shape):
    id = serializers.CharField(allow_null=True)
    name = serializers.CharField()
    author = serializers.CharField()


class DeckSerializer(DeckSummarySerializer):
    notes = serializers.CharField()
    verdict = VerdictSerializer()
    forked_from = DeckCreditSerializer(allow_null=True)
    published_as = serializers.CharField(allow_null=True, help_text="The id of its snapshot.")


class DeckKeySerializer(_Shape):
    key = serializers.CharField()
    edit_url = serializers.URLField()


class CreatedDeckSerializer(DeckSerializer, DeckKeySerializer):
    pass


class CardDifferenceSerializer(_Shape):
    slug = serializers.CharField()
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class DeckStepSerializer(_Shape):
    version = serializers.IntegerField()
    change = serializers.ChoiceField(Change.values)
    at = serializers.DateTimeField()
    name = serializers.CharField()
    notes = serializers.CharField()
    cards = _counts()
    differences = CardDifferenceSerializer(many=True)


class DeckComparisonSerializer(_Shape):
    differences = CardDifferenceSerializer(many=True)
    in_common = _counts()


class DeckLikeSerializer(_Shape):
    liked = serializers.BooleanField()
    likes = serializers.IntegerField()


class _Page(_Shape):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)


class DeckPageSerializer(_Page):
    results = DeckSummarySerializer(many=True)


class GalleryPageSerializer(DeckPageSerializer):
    count_is_exact = serializers.BooleanField(help_text="Counting stops at 1,000 decks.")


class DeckHistoryPageSerializer(_Page):
    results = DeckStepSerializer(many=True)
