from django.urls import path

from decks.workshop.pages import analysis, changed, codes, collection, exports, imports, repairs

app_name = "workshop"

urlpatterns = [
    path("import/", imports.new_deck, name="import"),
    path("code/<str:code>/", codes.open_code, name="code"),
    path("collection/", collection.edit, name="collection"),
    path("<slug:deck_id>/import/", imports.into_deck, name="import_into"),
    path("<slug:deck_id>/export/", exports.choose, name="export"),
    path("<slug:deck_id>/export/<str:file_name>", exports.file, name="file"),
    path("<slug:deck_id>/analysis/", analysis.show, name="analysis"),
    path("<slug:deck_id>/charts/", analysis.charts_alone, name="charts"),
    path("<slug:deck_id>/repair/", repairs.make_legal, name="repair"),
    path("<slug:deck_id>/needs/", collection.needs, name="needs"),
    path("<slug:deck_id>/changed/", changed.show, name="changed"),
]
