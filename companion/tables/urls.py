from django.urls import include, path

from companion.tables.views import cards, ending, live, sharing, turns

app_name = "tables"

table_patterns = [
    path("", live.table_page, name="table"),
    path("live/", live.snapshot, name="snapshot"),
    path("taps/", live.taps, name="taps"),
    path("cards/", cards.table_cards, name="cards"),
    path("share/", sharing.share, name="share"),
    path("join/<slug:key>/", sharing.join_by_link, name="join_by_link"),
    path("rematch/", ending.rematch, name="rematch"),
    path("remove/", ending.remove, name="remove"),
]

urlpatterns = [
    path("tables/<slug:table_id>/", include(table_patterns)),
    path("in-progress/", turns.in_progress, name="in_progress"),
    path("join/", sharing.join_by_code, name="join"),
]
