from django.urls import path

from cards.views import browsing, card_data, downloads, images, search_help, story

app_name = "cards"

# Other pages under cards/ have a dot or a second segment, so that no card's slug can clash.
urlpatterns = [
    path("cards/", browsing.catalogue, name="list"),
    path("cards/<slug:slug>/", story.story, name="story"),
    path("cards/<slug:slug>/qr.png", images.code_png, name="qr_png"),
    path("cards/<slug:slug>/qr.svg", images.code_svg, name="qr_svg"),
    path("cards/<slug:slug>/preview.png", images.preview, name="preview"),
    path("cards/<slug:slug>/photo-<slug:digest>.jpg", images.photo, name="photo"),
    path("cards/suggest.json", browsing.suggest, name="suggest"),
    path("cards/data.json", card_data.card_data, name="data"),
    path("cards/all.json", downloads.as_json, name="json"),
    path("cards/all.csv", downloads.as_csv, name="csv"),
    path("cards/search/help/", search_help.search_help, name="help"),
    path("cards/search/random/", browsing.random_card, name="random"),
    path("cards/element/<slug:value>/", browsing.topic, {"name": "element"}, name="element"),
    path("cards/effect/<slug:value>/", browsing.topic, {"name": "effect"}, name="effect"),
    path("cards/region/<slug:value>/", browsing.topic, {"name": "region"}, name="region"),
    path("c/<slug:slug>", story.short_link, name="short"),
    path("c/<slug:slug>/", story.short_link),
]
