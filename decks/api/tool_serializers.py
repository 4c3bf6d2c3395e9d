"""The shapes of the calls in `decks.api.tools`."""

from typing import Any

from rest_framework import serializers as s

from decks.analysis import MAX_TURN
from decks.collection import MAX_BOXES
from decks.formats.counts import MAX_ENTRIES
from decks.rules import DECK_SIZE


def _counts(**options: Any) -> s.DictField:
    return s.DictField(child=s.IntegerField(min_value=0), **options)


class ListSourceSerializer(s.Serializer[Any]):
    text = s.CharField(required=False, trim_whitespace=False, allow_blank=True)
    file = s.FileField(required=False, allow_empty_file=True)
    image = s.FileField(required=False, help_text="A photo of the cards' QR codes.")


class OwnedSerializer(s.Serializer[Any]):
    boxes = s.IntegerField(min_value=0, max_value=MAX_BOXES, default=0)
    singles = _counts(default=dict)


class CollectionSerializer(OwnedSerializer):
    version = s.IntegerField(min_value=0, help_text="0 until the first save.")
    cards = _counts(read_only=True, help_text="Boxes and singles together.")


class NeedsQuestionSerializer(s.Serializer[Any]):
    collection = OwnedSerializer(required=False, help_text="By default, the visitor's own.")


class NeedsSerializer(s.Serializer[Any]):
    missing = _counts()
    total = s.IntegerField()
    boxes = s.IntegerField(help_text="Further boxes that would supply the missing box cards.")
    outside_the_box = s.ListField(child=s.CharField())


class RepairQuestionSerializer(s.Serializer[Any]):
    pinned = s.ListField(child=s.CharField(), default=list, max_length=MAX_ENTRIES)
    owned_only = s.BooleanField(default=False, help_text="Use only the visitor's collection.")
    collection = OwnedSerializer(required=False, help_text="Use only these cards.")
    apply = s.BooleanField(default=False, help_text="Save the result. Takes the key and `version`.")
    version = s.IntegerField(required=False)


class DemandSerializer(s.Serializer[Any]):
    code = s.CharField(help_text="A problem code, `pinned` or `owned`.")
    subject = s.CharField(allow_null=True)
    message = s.CharField()


class RepairSerializer(s.Serializer[Any]):
    possible = s.BooleanField()
    cards = _counts(allow_null=True)
    changes = s.DictField(child=s.IntegerField(), help_text="Copies added, or below 0 taken out.")
    clashes = s.ListField(child=DemandSerializer(many=True))
    on_guesses = s.BooleanField(help_text="The printed cards may call for other changes, or none.")
    version = s.IntegerField()


class HandQuestionSerializer(s.Serializer[Any]):
    seed = s.IntegerField(min_value=0, max_value=10**9, default=0)
    turn = s.IntegerField(min_value=0, max_value=MAX_TURN, default=0)


class LimitSerializer(s.Serializer[Any]):
    code = s.CharField()
    subject = s.CharField(allow_null=True)
    found = s.IntegerField()
    limit = s.IntegerField()
    ok = s.BooleanField()
    provisional = s.BooleanField()
    certain = s.BooleanField()


class AnalysisSerializer(s.Serializer[Any]):
    elements = _counts()
    categories = _counts()
    strength = _counts(help_text="Copies with each value.")
    health = _counts()
    provisional = s.ListField(child=s.CharField(), help_text="Fields that rest on our values.")
    limits = LimitSerializer(many=True)
    hand = s.ListField(child=s.CharField())


class OddsQuestionSerializer(s.Serializer[Any]):
    of = s.CharField(help_text="A slug, or as in `element:fire` and `category:lore`.")
    turn = s.IntegerField(min_value=0, max_value=MAX_TURN, default=0)
    at_least = s.IntegerField(min_value=1, max_value=DECK_SIZE, default=1)


class OddsSerializer(s.Serializer[Any]):
    chance = s.FloatField()
    exact = s.CharField(help_text="A fraction, as in `7/40`.")
    copies = s.IntegerField()
    cards_seen = s.IntegerField()
