from django.urls import path

from companion.tracking import deck_record, page, records, starting

app_name = "tracking"
urlpatterns = [
    path("track/", starting.track, name="index"),
    path("track/past/", records.past_games, name="past"),
    path("track/past.csv", records.past_games_csv, name="past_csv"),
    path("track/phone/", page.phone_page, name="phone"),
    path("track/decks/<slug:deck_id>/", deck_record.deck_record, name="deck_record"),
    path("track/<slug:game>/", starting.start, name="start"),
    path("tables/<slug:table_id>/pieces/", page.server_pieces, name="pieces"),
    path("tables/<slug:table_id>/log/", records.game_log, name="log"),
    path("tables/<slug:table_id>/log.csv", records.game_log_csv, name="log_csv"),
]
