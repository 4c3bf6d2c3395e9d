from django.contrib import admin
from django.http import HttpRequest

from companion.tables.models import Table


@admin.register(Table)
class TableAdmin(admin.ModelAdmin[Table]):
    """To find and delete tables. The state and the log stay out: they hold hands and seeds."""

    list_display = fields = ("id", "game", "kind", "version", "created_at", "finished_at")
    list_filter = ("kind", "game")
    search_fields = ("=id",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False
