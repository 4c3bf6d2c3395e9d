from django.urls import path

from companion.play import api

app_name = "play_api"
urlpatterns = [
    path("tables/<slug:table_id>/seat/<slug:secret>/", api.seat, name="seat"),
    path("tables/<slug:table_id>/history/", api.history, name="history"),
    path("tables/<slug:table_id>/hint/", api.hint, name="hint"),
]
