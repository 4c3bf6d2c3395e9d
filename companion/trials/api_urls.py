from django.urls import path

from companion.trials import api

urlpatterns = [
    path("decks/<slug:deck_id>/challenges/", api.challenges),
    path("decks/<slug:deck_id>/trial/", api.trial),
]
