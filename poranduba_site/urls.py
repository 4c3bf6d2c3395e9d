from django.contrib import admin
from django.urls import include, path

from poranduba_site import crawlers, errors, views
from poranduba_site.middleware import heavy_requests
from poranduba_site.operations import health

api_patterns = [
    path("", include("companion.tables.api.urls")),
    path("", include("companion.play.api_urls")),
    path("", include("companion.trials.api_urls")),
    path("", include("decks.api.urls")),
    path("", include("cards.api.urls")),
]

urlpatterns = [
    path("", include("companion.tables.urls")),  # First, since taps outnumber all else.
    path("api/v1/", include(api_patterns)),
    path("api/", include("poranduba_site.api_docs.urls")),
    path("", include("cards.urls")),
    path("", include("cards.art.urls")),
    path("scan/", include("cards.scanning.urls")),
    path("print/", include("cards.printing.urls")),
    path("my-cards/", include("cards.views.own.urls")),
    path("owner/", include("cards.owner.urls")),
    path("rules/", include("companion.screens.rules.urls")),
    path("pastimes/", include("cards.views.pastimes.urls")),
    path("decks/", include("companion.trials.urls")),
    path("decks/", include("decks.urls")),
    path("", include("companion.tracking.urls")),
    path("", include("companion.play.urls")),
    path("", include("companion.screens.registry")),
    path("move/", include("poranduba_site.accounts.moving_urls")),
    path("accounts/", include("poranduba_site.accounts.urls")),
    path("", include("poranduba_site.offline.urls")),
    path("", views.home, name="home"),
    path("guide/", views.guide, name="guide"),
    path("language/<slug:language>/", views.choose_language, name="language"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("robots.txt", crawlers.robots, name="robots"),
    path("queue/", heavy_requests.place_in_queue, name="queue"),
    path("healthz", health.health, name="health"),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many_attempts  # allauth's own addition
handler500 = errors.server_error
