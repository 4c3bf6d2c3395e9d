from django.urls import include, path

from decks.views import (
    analysis,
    builder,
    changed,
    codes,
    collection,
    exports,
    gallery,
    history,
    imports,
    mine,
    reading,
    repairs,
    sharing,
)

app_name = "decks"

_of_one_deck = [
    path("", reading.detail, name="detail"),
    path("compare/", reading.compare, name="compare"),
    path("preview.jpg", reading.preview, name="preview"),
    path("qr.png", reading.qr_code, name="qr"),
    path("build/", builder.build, name="build"),
    path("taps/", builder.taps, name="taps"),
    path("words/", builder.words, name="words"),
    path("history/", history.timeline, name="history"),
    path("restore/", history.restore, name="restore"),
    path("share/", sharing.share, name="share"),
    path("edit/", sharing.open_edit_link, name="edit"),
    path("replace-link/", sharing.replace_edit_link, name="replace_link"),
    path("copy/", mine.copy, name="copy"),
    path("delete/", mine.delete, name="delete"),
    path("undelete/", mine.undelete, name="undelete"),
    path("like/", gallery.like, name="like"),
    path("report/", gallery.report, name="report"),
    path("import/", imports.into_deck, name="import_into"),
    path("export/", exports.choose, name="export"),
    path("export/<str:file_name>", exports.file, name="file"),
    path("analysis/", analysis.show, name="analysis"),
    path("charts/", analysis.charts_alone, name="charts"),
    path("repair/", repairs.make_legal, name="repair"),
    path("needs/", collection.needs, name="needs"),
    path("changed/", changed.show, name="changed"),
]

urlpatterns = [
    path("", mine.my_decks, name="mine"),
    path("new/", mine.new, name="new"),
    path("import/", imports.new_deck, name="import"),
    path("code/<str:code>/", codes.open_code, name="code"),
    path("collection/", collection.edit, name="collection"),
    path("keys/", mine.keys_file, name="keys"),
    path("find-cards/", builder.find, name="find_cards"),
    path("gallery/", gallery.browse, name="gallery"),
    path("gallery/with/<slug:slug>/", gallery.with_card, name="with_card"),
    path("<slug:deck_id>/", include(_of_one_deck)),
]
