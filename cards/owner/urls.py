from django.urls import path

from cards.owner.views import codes, desk, editing, offers, revisions, spreadsheet

app_name = "owner"

urlpatterns = [
    path("", desk.desk, name="desk"),
    path("pick/", desk.pick, name="pick"),
    path("new-card/", editing.edit, name="new"),
    path("cards/<slug:slug>/", editing.edit, name="edit"),
    path("cards/<slug:slug>/remove/", editing.remove, name="remove"),
    path("cards/<slug:slug>/photo/", editing.photo, name="photo"),
    path("cards/<slug:slug>/story/", editing.story, name="story"),
    path("offers/", offers.offers, name="offers"),
    path("draft/", revisions.review, name="review"),
    path("revisions/", revisions.history, name="revisions"),
    path("revisions/compare/", revisions.compare, name="compare"),
    path("revisions/restore/", revisions.restore, name="restore"),
    path("spreadsheet/", spreadsheet.upload, name="spreadsheet"),
    path("spreadsheet/publish/", spreadsheet.publish_previewed, name="import"),
    path("spreadsheet/cards.csv", spreadsheet.export_csv, name="csv"),
    path("spreadsheet/cards.json", spreadsheet.export_json, name="json"),
    path("codes/", codes.codes, name="codes"),
]
