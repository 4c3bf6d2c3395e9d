"""Every page that needs no set-up, found from the routes, so that a new one is checked too."""

import urllib.error
import urllib.request

import pytest
from django.urls import URLResolver, get_resolver

from tests.browser.checks import assert_usable

WITH_ARGUMENTS = [
    "/cards/mestre-cascudo/",
    "/cards/lobisomem-touro/",
    "/cards/?view=table&q=element:fire",
    "/cards/?q=str>=",
    "/nowhere/",
]
LOOKS = {
    "portuguese-light": {"locale": "pt-BR"},
    "english-dark": {"locale": "en", "color_scheme": "dark"},
}


def plain_paths(patterns, prefix="/"):
    for pattern in patterns:
        path = prefix + str(pattern.pattern)
        if "<" in path or "^" in path or path.startswith(("/admin/", "/api/v1/")):
            continue
        if isinstance(pattern, URLResolver):
            yield from plain_paths(pattern.url_patterns, path)
        else:
            yield path


def is_page(url):
    try:
        with urllib.request.urlopen(url) as answer:
            return answer.url == url and b"<!doctype html>" in answer.read(100).lower()
    except urllib.error.HTTPError as refusal:
        if refusal.code >= 500:
            raise
        return False


@pytest.fixture(scope="module")
def pages(site):
    paths = dict.fromkeys(plain_paths(get_resolver().url_patterns))
    found = [path for path in paths if not path.endswith(".pdf") and is_page(site.url + path)]
    assert {"/", "/cards/", "/scan/", "/decks/", "/track/", "/play/", "/rules/"} <= set(found)
    return found + WITH_ARGUMENTS


@pytest.mark.parametrize(
    "look",
    [
        pytest.param("portuguese-light", marks=pytest.mark.long),
        pytest.param("english-dark", marks=pytest.mark.soak),
    ],
)
def test_every_page_fits_a_phone_passes_axe_and_loads_only_what_we_serve(visit, pages, look):
    page = visit("/healthz", **LOOKS[look])
    origin = page.url.removesuffix("healthz")
    requested, missing = [], []
    page.on("request", lambda request: requested.append(request.url))
    page.on("response", lambda answer: answer.status == 404 and missing.append(answer.url))
    for path in pages:
        page.goto(path)
        assert page.get_attribute("html", "lang") == LOOKS[look]["locale"], path
        assert_usable(page)
    assert [url for url in requested if not url.startswith((origin, "data:", "blob:"))] == []
    assert missing == [f"{origin}nowhere/"]


def test_the_language_and_theme_switches_are_remembered(visit):
    page = visit("/cards/?q=boto")
    page.get_by_role("button", name="Dark theme").click()
    page.get_by_role("link", name="Português").click()
    page.wait_for_selector("html[lang=pt-BR][data-theme=dark]")
    assert page.url.endswith("/cards/?q=boto")
