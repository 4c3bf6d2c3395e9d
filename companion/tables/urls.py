from django.urls import URLPattern, URLResolver, include, path

from companion.tables.views import ending, live, records, sharing
from companion.tracking import starting

app_name = "tables"

table_patterns: list[URLPattern | URLResolver] = [
    path("", live.table_page, name="table"),
    path("live/", live.snapshot, name="snapshot"),
    path("taps/", live.taps, name="taps"),
    path("share/", sharing.share, name="share"),
    path("join/<slug:key>/", sharing.join_by_link, name="join_by_link"),
    path("rematch/", ending.rematch, name="rematch"),
    path("remove/", ending.remove, name="remove"),
    path("log/", records.game_log, name="log"),
    path("log.csv", records.game_log_csv, name="log_csv"),
    path("board/", include("companion.screens.pindua.urls")),
]

urlpatterns = [
    path("tables/<slug:table_id>/", include(table_patterns)),
    path("track/", starting.track, name="track"),
    path("track/past/", records.past_games, name="past"),
    path("track/past.csv", records.past_games_csv, name="past_csv"),
    path("track/<slug:game>/", starting.start, name="start"),
    path("join/", sharing.join_by_code, name="join"),
]
