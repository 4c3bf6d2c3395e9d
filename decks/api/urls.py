from django.urls import path

from decks.api import decks, gallery, tools

app_name = "decks_api"

urlpatterns = [
    path("collection/", tools.collection),
    path("deck-codes/<str:code>/", tools.open_code),
    path("decks/read/", tools.read, name="read"),
    path("decks/<slug:deck_id>/export/<str:file_name>", tools.export),
    path("decks/<slug:deck_id>/analysis/", tools.analysis),
    path("decks/<slug:deck_id>/odds/", tools.odds),
    path("decks/<slug:deck_id>/repair/", tools.repair),
    path("decks/<slug:deck_id>/needs/", tools.needs),
    path("decks/", decks.decks, name="decks"),
    path("decks/validate/", decks.validate, name="validate"),
    path("decks/gallery/", gallery.search, name="gallery"),
    path("decks/<slug:deck_id>/", decks.deck, name="deck"),
    path("decks/<slug:deck_id>/compare/<slug:other_id>/", decks.compare, name="compare"),
    path("decks/<slug:deck_id>/copy/", decks.copy, name="copy"),
    path("decks/<slug:deck_id>/history/", decks.steps, name="history"),
    path("decks/<slug:deck_id>/key/", decks.replace_key, name="key"),
    path("decks/<slug:deck_id>/like/", gallery.like, name="like"),
    path("decks/<slug:deck_id>/report/", gallery.report, name="report"),
    path("decks/<slug:deck_id>/restore/", decks.restore, name="restore"),
    path("decks/<slug:deck_id>/undelete/", decks.undelete, name="undelete"),
]
