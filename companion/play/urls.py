from django.urls import path

from companion.play.views import kits, replays, seats, starting

app_name = "play"
urlpatterns = [
    path("play/", starting.index, name="index"),
    path("play/new/<slug:game>/", starting.start, name="start"),
    path("play/kit/<slug:game>/<slug:digest>.json", kits.kit, name="kit"),
    path("play/replay/", replays.open_replay, name="open_replay"),
    path("tables/<slug:table_id>/seat/<slug:secret>/", seats.seat, name="seat"),
    path("tables/<slug:table_id>/invite/", seats.lobby, name="lobby"),
    path("tables/<slug:table_id>/name/", seats.give_name, name="give_name"),
    path("tables/<slug:table_id>/replay/", replays.replay, name="replay"),
    path("tables/<slug:table_id>/replay/step/", replays.replay_step, name="replay_step"),
    path("tables/<slug:table_id>/replay.json", replays.replay_file, name="replay_file"),
]
