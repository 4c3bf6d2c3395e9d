from importlib.util import find_spec
from typing import Any

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.views import SpectacularAPIView

from poranduba_site import errors, views
from poranduba_site.operations import health


def present(prefix: str, module: str) -> list[Any]:
    try:
        return [path(prefix, include(module))] if find_spec(module) else []
    except ModuleNotFoundError:
        return []


# One sign-in page, with one rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "Poranduba"

api_patterns = [
    *present("", "companion.tables.api.urls"),
    *present("", "companion.tables.play.api_urls"),
    *present("", "decks.workshop.api_urls"),
    *present("", "companion.trials.api_urls"),
    *present("", "decks.api.urls"),
    *present("", "cards.api.urls"),
    *present("", "cards.scanning.api_urls"),
    path(
        "schema/",
        SpectacularAPIView.as_view(renderer_classes=[OpenApiJsonRenderer]),
        name="api_schema",
    ),
]

urlpatterns = [
    path("api/v1/", include(api_patterns)),
    *present("", "cards.urls"),
    *present("", "cards.art.urls"),
    *present("scan/", "cards.scanning.urls"),
    *present("print/", "cards.printing.urls"),
    *present("owner/", "cards.owner.urls"),
    *present("rules/", "cards.rules_pages.urls"),
    *present("pastimes/", "cards.pastimes.urls"),
    *present("decks/", "decks.workshop.urls"),
    *present("decks/", "companion.trials.urls"),
    *present("decks/", "decks.urls"),
    *present("", "companion.tables.urls"),
    *present("", "companion.tables.play.urls"),
    *present("accounts/", "poranduba_site.accounts.urls"),
    *present("", "poranduba_site.offline.urls"),
    path("", views.home, name="home"),
    path("language/<slug:language>/", views.choose_language, name="language"),
    path("healthz", health.health, name="health"),
    path("admin/", admin.site.urls),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler429 = errors.too_many_attempts  # allauth's own addition
handler500 = errors.server_error
