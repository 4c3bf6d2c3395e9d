from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from cards.catalogue import catalogue_at
from cards.definitions import Catalogue
from cards.web.json_codec import FieldDecoder, FieldEncoder
from cards.web.keys import ID_LENGTH, Keyed, new_id
from cards.web.visitors import Held
from companion.games import SPECS, GameSpec
from companion.trackers.player_names import MAX_NAME_LENGTH

MAX_EVENT_ID_LENGTH = 200
MAX_DECK_NAME_LENGTH = 100
DECK_DIGEST_LENGTH = 12
FROM_FILE = "from_file"


class Table(Keyed):
    """Its id is the link to watch, and its key is the host's. `state` is never sent as it is."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    kind = models.CharField(max_length=16)
    game = models.CharField(max_length=16)
    options = models.JSONField(default=dict)
    catalogue_revision = models.PositiveIntegerField(default=0)
    # The host's own card values when the table was opened. With the revision, they pin its cards.
    own_values = models.JSONField(default=dict, blank=True)
    version = models.PositiveIntegerField(default=0)
    state = models.JSONField(encoder=FieldEncoder, decoder=FieldDecoder)
    winners = models.JSONField(default=list)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # Set while the table waits on the server, as for a bot's move, so that any process can find it.
    due_at = models.DateTimeField(null=True, blank=True)
    rematch = models.ForeignKey(
        "self", null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )

    # Never stored: the events that were written through this object, oldest first.
    just_logged: tuple["Event", ...] = ()

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="table_due")
        ]

    def __str__(self) -> str:
        return f"{self.title} {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("tables:table", args=[self.id])

    @property
    def spec(self) -> GameSpec:
        return SPECS[self.game]

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def catalogue(self) -> Catalogue:
        return catalogue_at(self.catalogue_revision, self.own_values)

    @cached_property
    def seats_as_read(self) -> list["Seat"]:
        """One query serves a request's access check and its page."""
        unordered = Seat.objects.filter(table_id=self.pk).order_by()  # The ORM sorts slowly.
        return sorted(unordered, key=lambda seat: seat.index)

    def forget_seats(self) -> None:
        self.__dict__.pop("seats_as_read", None)

    @property
    def is_from_file(self) -> bool:
        """A copy of a game that was played elsewhere. It counts in nobody's totals."""
        return FROM_FILE in self.options

    @property
    def finished(self) -> bool:
        return self.finished_at is not None


class Seat(Held, Keyed):
    """A player. Only in a played game does a seat have a holder, a key, an invitation or a bot."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    deck_name = models.CharField(max_length=MAX_DECK_NAME_LENGTH, blank=True)
    # One of the site's decks, as it was for this game. See `seat_decks.py`.
    deck = models.ForeignKey(
        "decks.Deck", null=True, blank=True, on_delete=models.SET_NULL, related_name="+"
    )
    deck_version = models.PositiveIntegerField(null=True, blank=True)
    deck_digest = models.CharField(max_length=DECK_DIGEST_LENGTH, blank=True)
    # Or a deck that was scanned from its code.
    deck_code = models.TextField(blank=True)
    bot = models.CharField(max_length=16, blank=True)
    invited = models.BooleanField(default=False)
    # The seat is a person's, and its bot only plays in their place.
    stand_in = models.BooleanField(default=False)
    # Who held the seat until it was moved to another device, so that their screen can say so.
    moved_from = models.CharField(max_length=48, blank=True, editable=False)

    class Meta:
        ordering = ["index"]
        constraints = [models.UniqueConstraint(fields=["table", "index"], name="one_seat_a_place")]

    def __str__(self) -> str:
        return self.name or self.bot

    @property
    def has_stand_in(self) -> bool:
        # Release 0.1.0 did not set the flag, but only a person's seat ever had a key.
        return bool(self.bot and (self.stand_in or self.key_hash))


class Role(models.IntegerChoices):
    WATCHER = 0
    SCORER = 1
    HOST = 2


class Member(Held):
    """A browser or account that has this table among its games."""

    table = models.ForeignKey(
        Table, on_delete=models.CASCADE, related_name="members", db_index=False
    )
    role = models.PositiveSmallIntegerField(choices=Role.choices)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "holder"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.get_role_display()} of {self.table_id}"

    def hand_to(self, holder: str) -> None:
        """An account that is at this table already keeps the higher of the two roles."""
        Member.objects.filter(table=self.table_id, holder=holder, role__lt=self.role).update(
            role=self.role
        )
        super().hand_to(holder)


class Event(models.Model):
    """A line of a table's log. What happened is never rewritten.

    The last three fields are worked out from later lines, and let an undo find its way by index.
    """

    table = models.ForeignKey(
        Table, on_delete=models.CASCADE, related_name="events", db_index=False
    )
    version = models.PositiveIntegerField()
    event_id = models.CharField(max_length=MAX_EVENT_ID_LENGTH)
    type = models.CharField(max_length=32)
    data = models.JSONField()
    at = models.DateTimeField()
    standing = models.BooleanField(default=False)
    undone_in = models.PositiveIntegerField(null=True, blank=True)
    checkpoint = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="one_event_a_version"),
            models.UniqueConstraint(fields=["table", "event_id"], name="event_counts_once"),
        ]
        indexes = [
            models.Index(
                fields=["table", "version"], condition=Q(standing=True), name="event_standing"
            ),
            models.Index(
                fields=["table", "undone_in"],
                condition=Q(undone_in__isnull=False),
                name="event_undone",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.version}: {self.type}"


class JoinCode(Keyed):
    """A short code to type on another phone; `joining` derives it from the salt."""

    table = models.ForeignKey(Table, on_delete=models.CASCADE, related_name="join_codes")
    role = models.PositiveSmallIntegerField(choices=Role.choices)
    expires_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key_hash"], name="one_table_a_code")]

    def __str__(self) -> str:
        return f"{self.get_role_display()} code of {self.table_id}"
