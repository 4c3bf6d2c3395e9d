"""The owner's view of decks and reports. Changes go through the same services as the pages'."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from decks.models import Deck, Report
from decks.services import publishing


class _NothingAdded:
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Deck)
class DeckAdmin(_NothingAdded, admin.ModelAdmin[Deck]):
    list_display = ("__str__", "author", "visibility", "is_snapshot", "like_count", "updated_at")
    list_filter = ("visibility", "is_snapshot", "taken_down")
    search_fields = ("=id", "name", "author")
    ordering = ("-updated_at",)
    show_full_result_count = False
    actions = ("take_down", "lift_take_down")
    fields = readonly_fields = (
        "id",
        "name",
        "author",
        "notes",
        "cards",
        "visibility",
        "is_snapshot",
        "taken_down",
        "like_count",
        "updated_at",
        "deleted_at",
    )

    @admin.action(description=_("Take out of the gallery"), permissions=["change"])
    def take_down(self, request: HttpRequest, decks: QuerySet[Deck]) -> None:
        for snapshot in _snapshots_among(decks):
            publishing.take_down(snapshot)
        self.message_user(request, _("Taken out of the gallery."))

    @admin.action(description=_("Allow in the gallery again"), permissions=["change"])
    def lift_take_down(self, request: HttpRequest, decks: QuerySet[Deck]) -> None:
        for snapshot in _snapshots_among(decks).filter(taken_down=True):
            publishing.lift_take_down(snapshot)
        self.message_user(request, _("Allowed in the gallery again."))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # History and gallery entries go with their deck; listing each would bury the question.
        return [str(deck) for deck in objs], {}, set(), []


def _snapshots_among(decks: QuerySet[Deck]) -> QuerySet[Deck]:
    """Choosing a working deck means its snapshots."""
    chosen = list(decks.values_list("pk", flat=True))
    return Deck.objects.filter(Q(pk__in=chosen) | Q(source__in=chosen), is_snapshot=True)


@admin.register(Report)
class ReportAdmin(_NothingAdded, admin.ModelAdmin[Report]):
    list_display = ("reason", "deck_link", "comment", "handled", "created_at")
    list_filter = ("handled", "reason")
    list_select_related = ("deck",)
    actions = ("take_down", "dismiss")
    readonly_fields = ("deck_link", "reason", "comment", "created_at")
    fields = (*readonly_fields, "handled")

    @admin.display(description=pgettext_lazy("model", "deck"))
    def deck_link(self, report: Report) -> str:
        address = reverse("admin:decks_deck_change", args=[report.deck_id])
        return format_html('<a href="{}">{}</a>', address, report.deck)

    @admin.action(description=_("Take out of the gallery"), permissions=["change"])
    def take_down(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for snapshot in {report.deck for report in reports}:
            publishing.take_down(snapshot)
        self.message_user(request, _("Taken out of the gallery."))

    @admin.action(description=_("Mark as handled and keep the deck"), permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        reports.update(handled=True)
