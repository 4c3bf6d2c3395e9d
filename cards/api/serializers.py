from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language
from rest_framework import serializers

from cards.art.addresses import picture_url
from cards.catalogue.current_stories import current_stories
from cards.catalogue.links import official_url, story_path
from cards.definitions import Card, Category, ChallengeKind, Effect, Element
from cards.records import card_to_record
from cards.rules_text import rules_text
from cards.web.addresses import public_url


def _values(choices: Any) -> list[str]:
    return [choice.value for choice in choices]


# The schema names these two lists, since several fields share each.
ICON_NAMES = _values(Effect)
ELEMENT_NAMES = _values(Element)


class CardSerializer(serializers.Serializer[Any]):
    slug = serializers.SlugField()
    name = serializers.CharField()
    category = serializers.ChoiceField(_values(Category))
    element = serializers.ChoiceField(_values(Element), allow_null=True)
    master = serializers.BooleanField()
    strength = serializers.IntegerField(allow_null=True)
    health = serializers.IntegerField(allow_null=True)
    icons = serializers.ListField(child=serializers.ChoiceField(_values(Effect)))
    challenge_kind = serializers.ChoiceField(_values(ChallengeKind), allow_null=True)
    provisional = serializers.ListField(
        child=serializers.CharField(), help_text="The fields whose values are ours, not the box's."
    )
    url = serializers.URLField()
    abilities = serializers.ListField(child=serializers.DictField())
    challenge = serializers.DictField(allow_null=True)
    rules_text = serializers.CharField(allow_blank=True)
    printed_text = serializers.CharField(allow_blank=True)
    unplayed_icons = serializers.ListField(
        child=serializers.ChoiceField(_values(Effect)),
        help_text="Those of `icons` whose effect games on this site ignore.",
    )
    note = serializers.CharField(allow_blank=True)
    artist = serializers.CharField(allow_blank=True)
    other_spellings = serializers.ListField(child=serializers.CharField())
    picture_url = serializers.URLField()
    official_url = serializers.URLField(allow_null=True)


class SourceSerializer(serializers.Serializer[Any]):
    title = serializers.CharField(allow_null=True)
    site = serializers.CharField()
    url = serializers.URLField()


class StorySerializer(serializers.Serializer[Any]):
    summary = serializers.CharField()
    paragraphs = serializers.ListField(child=serializers.CharField())
    regions = serializers.ListField(child=serializers.SlugField())
    sources = SourceSerializer(many=True)
    related = serializers.ListField(child=serializers.SlugField())


class CardWithStorySerializer(CardSerializer):
    story = StorySerializer(allow_null=True)


class CardPageSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = CardSerializer(many=True)


def card_facts(request: HttpRequest, card: Card) -> dict[str, Any]:
    """What the serializers read. Texts are in the reader's language."""
    return {
        **card_to_record(card),
        "icons": _values(card.icons),
        "challenge_kind": card.challenge_kind,
        "provisional": list(card.provisional),
        "url": public_url(request, story_path(card)),
        "rules_text": rules_text(card),
        "picture_url": public_url(request, picture_url(card)),
        "official_url": official_url(card),
        "story": _story_facts(card),
    }


def _story_facts(card: Card) -> dict[str, Any] | None:
    story = current_stories().get(card.slug)
    if story is None:
        return None
    return {
        "summary": story.summary_in(get_language()),
        "paragraphs": story.paragraphs_in(get_language()),
        "regions": [region.slug for region in story.regions],
        "sources": story.sources,
        "related": story.related,
    }
