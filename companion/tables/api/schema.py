"""The shapes of the tables API, for its OpenAPI description. The rules do the checking."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.web.request_ids import RequestIdField
from companion.games import SPECS
from companion.games.protocol import BOT_LEVELS
from companion.tables.kinds import KINDS
from companion.tables.models import MAX_DECK_NAME_LENGTH, MAX_EVENT_ID_LENGTH
from companion.tables.players import MAX_SEATS
from companion.trackers.player_names import MAX_NAME_LENGTH

_NAME = {"type": "string", "minLength": 1, "maxLength": MAX_NAME_LENGTH}
_PLAYER = {
    "type": "object",
    "properties": {
        "name": _NAME,
        "bot": {"type": "string", "enum": list(BOT_LEVELS)},
        "invite": {"type": "boolean"},
        "deck": {"type": "string", "maxLength": MAX_DECK_NAME_LENGTH},
        "deck_id": {"type": "string"},
        "deck_code": {"type": "string"},
    },
}


@extend_schema_field({"oneOf": [_NAME, _PLAYER]})
class PlayerField(serializers.JSONField):
    pass


@extend_schema_field({"type": "string", "enum": list(KINDS)})
class KindField(serializers.CharField):
    pass


@extend_schema_field({"type": "string", "enum": list(SPECS)})
class GameField(serializers.CharField):
    pass


class NewTableSerializer(serializers.Serializer[Any]):
    kind = KindField()
    game = GameField()
    players = serializers.ListField(child=PlayerField(), max_length=MAX_SEATS)
    options = serializers.DictField(required=False)
    request_id = RequestIdField()
    seconds_ago = serializers.IntegerField(
        required=False, help_text="For a tracker that was started offline: its age."
    )


class TableEventSerializer(serializers.Serializer[Any]):
    """Each type of event has fields of its own; the commonest are listed."""

    event_id = serializers.CharField(
        max_length=MAX_EVENT_ID_LENGTH, help_text="Any unique string. A repeat changes nothing."
    )
    type = serializers.CharField()
    player = serializers.IntegerField(required=False, help_text="Counts from 0.")
    suns = serializers.IntegerField(required=False, help_text="For `score`: 3, 4 or 5.")
    target = serializers.CharField(required=False, help_text="For `undo` and `redo`: an event id.")
    name = serializers.CharField(required=False, help_text="For `rename`.")
    seconds = serializers.IntegerField(required=False, help_text="For `timer`; 0 stops it.")
    seconds_ago = serializers.IntegerField(
        required=False, help_text="For a tracker's event that is sent late: its age."
    )
    action = serializers.CharField(required=False, help_text="For `action`, in a played game.")
    version = serializers.IntegerField(required=False, help_text="For `action`: the version seen.")


class TableSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    kind = KindField()
    game = GameField()
    version = serializers.IntegerField()
    state = serializers.DictField()
    rematch = serializers.CharField(allow_null=True, help_text="The id of the rematch, if any.")
    actions = serializers.ListField(child=serializers.CharField(), required=False)


class OpenedTableSerializer(TableSerializer):
    url = serializers.CharField(help_text="Anyone may watch here.")
    key = serializers.CharField(help_text="The host's key. It is shown only here.")
    host_url = serializers.CharField(help_text="Makes the browser that opens it a host.")
    seat_keys = serializers.ListField(child=serializers.CharField(allow_null=True), required=False)
    invites = serializers.ListField(child=serializers.CharField(allow_null=True), required=False)
