"""What search engines are told: the cards and rules are public, people's own things are not."""

from xml.sax.saxutils import escape

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from cards.catalogue import current_catalogue
from cards.catalogue.filters import choices_of
from cards.catalogue.links import story_path
from cards.outside_box import known_cards
from cards.web.addresses import public_url
from cards.web.page_cache import cached_page
from companion.screens.rules.pages import RULES_PAGES

_FIXED_PAGES = (
    "/",
    "/cards/",
    "/cards/search/help/",
    "/scan/",
    "/guide/",
    "/rules/",
    *(f"/rules/{game}/" for game in RULES_PAGES),
)
_NOT_FOR_CRAWLERS = (
    "/accounts/",
    "/admin/",
    "/api/v1/",
    "/cards/?",
    "/cards/search/random/",
    "/language/",
    "/move/",
    "/my-cards/",
    "/owner/",
    "/tables/",
)


@require_safe
@cached_page
def sitemap(request: HttpRequest) -> HttpResponse:
    topics = (
        reverse(f"cards:{name}", args=[value])
        for name in ("element", "effect", "region")
        for value, _ in choices_of(name)
    )
    paths = (*_FIXED_PAGES, *map(story_path, known_cards(current_catalogue()).values()), *topics)
    urls = "".join(f"<url><loc>{escape(public_url(request, path))}</loc></url>\n" for path in paths)
    return HttpResponse(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{urls}</urlset>\n',
        "application/xml",
    )


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    rules = "".join(f"Disallow: {path}\n" for path in _NOT_FOR_CRAWLERS)
    address = public_url(request, reverse("sitemap"))
    return HttpResponse(f"User-agent: *\n{rules}\nSitemap: {address}\n", "text/plain")
