from django.urls import path

from decks.workshop.api import views

urlpatterns = [
    path("collection/", views.collection),
    path("deck-codes/<str:code>/", views.open_code),
    path("decks/read/", views.read, name="api_read_list"),
    path("decks/<slug:deck_id>/export/<str:file_name>", views.export),
    path("decks/<slug:deck_id>/analysis/", views.analysis),
    path("decks/<slug:deck_id>/odds/", views.odds),
    path("decks/<slug:deck_id>/repair/", views.repair),
    path("decks/<slug:deck_id>/needs/", views.needs),
]
