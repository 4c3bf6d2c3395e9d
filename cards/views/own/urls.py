from django.urls import path

from cards.views.own import editing, listing, sharing

app_name = "own_cards"

urlpatterns = [
    path("", listing.index, name="index"),
    path("remove/", listing.remove, name="remove"),
    path("undo/", listing.undo, name="undo"),
    path("offer/", listing.offer, name="offer"),
    path("cards.csv", listing.as_csv_file, name="csv"),
    path("cards.json", listing.as_json_file, name="json"),
    path("add/", editing.edit, name="add"),
    path("edit/<slug:slug>/", editing.edit, name="edit"),
    path("share/", sharing.share, name="share"),
    path("from/<slug:link_id>/", sharing.receive, name="receive"),
]
