import gzip
from itertools import count

import pytest
from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.utils import translation

from cards.bundled import bundled_catalogue
from cards.edition import content_changed
from cards.web import page_cache
from cards.web.page_cache import cached_page
from tests.support.own_cards import enter_values

pytestmark = pytest.mark.django_db


@pytest.fixture
def get(rf):
    """Asks a view whose page is the number of times that it has run."""
    runs = count(1)

    @cached_page
    def view(request):
        if "form" in request.GET:
            get_token(request)
        return HttpResponse(str(next(runs)), status=int(request.GET.get("status", 200)))

    return lambda path="/", **headers: view(rf.get(path, **headers))


def test_a_page_is_made_once_and_served_plain_zipped_or_not_at_all(get):
    first = get()
    zipped = get(HTTP_ACCEPT_ENCODING="gzip, br")
    assert first.content == gzip.decompress(zipped.content) == b"1"
    assert zipped["Content-Encoding"] == "gzip"
    unchanged = get(HTTP_IF_NONE_MATCH=first["ETag"])
    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert "HX-Request" in first["Vary"]


@pytest.mark.parametrize(
    "difference",
    [
        {"path": "/other"},
        {"path": "/?q=1"},
        {"HTTP_HOST": "other.example"},
        {"HTTP_HX_REQUEST": "true"},
        {"HTTP_COOKIE": "messages=x"},
    ],
)
def test_other_requests_neither_get_nor_spoil_the_page(get, difference):
    assert [get().text, get(**difference).text, get().text] == ["1", "2", "1"]


def test_language_content_and_age_each_renew_the_page(get, monkeypatch):
    monkeypatch.setattr(page_cache, "monotonic", lambda: 0)
    assert get().text == "1"
    with translation.override("pt-br"):
        assert get().text == "2"
    content_changed()
    assert get().text == "3"
    monkeypatch.setattr(page_cache, "monotonic", lambda: page_cache.LIFETIME_SECONDS)
    assert get().text == "4"


@pytest.mark.parametrize("path", ["/?status=404", "/?form"])
def test_errors_and_pages_with_a_token_are_not_kept(get, path):
    assert [get(path).text, get(path).text] == ["1", "2"]


def test_the_least_used_page_makes_room(get, monkeypatch):
    monkeypatch.setattr(page_cache, "MAX_BYTES", 5000)
    pages = [get(path).text for path in ("/a", "/b", "/a", "/c", "/a", "/b")]
    assert pages == ["1", "2", "1", "3", "1", "4"]


def test_the_owners_page_is_never_shown_to_a_visitor(owner, client):
    assert 'href="/owner/"' in owner.get("/cards/boitata/").text
    assert 'href="/owner/"' not in client.get("/cards/boitata/").text


def test_a_repeat_visit_asks_the_database_nothing(client, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr("cards.edition.monotonic", lambda: 0)
    first = client.get("/cards/boitata/")
    with django_assert_num_queries(0):
        assert client.get("/cards/boitata/").content == first.content


def test_signed_in_players_share_a_page_but_not_with_the_owner(client, owner, django_user_model):
    client.force_login(django_user_model.objects.create_user("iara"))
    assert 'href="/owner/"' in owner.get("/cards/boitata/").text
    first, second = client.get("/cards/boitata/"), client.get("/cards/boitata/")
    assert (bool(first.templates), second.templates) == (True, [])
    assert 'href="/owner/"' not in second.text
    assert 'href="/owner/"' in owner.get("/cards/boitata/").text


def test_a_story_is_shared_unless_the_readers_own_values_show_on_it(client, stranger):
    def is_shared(slug):
        plain, own = stranger.get(f"/cards/{slug}/"), client.get(f"/cards/{slug}/")
        page_cache.forget_pages()
        assert own.text == client.get(f"/cards/{slug}/").text
        assert stranger.get(f"/cards/{slug}/").text == plain.text
        return not own.templates

    enter_values(client, "boitata", strength=7, element="water", name="Fogo-fátuo")
    shared = {slug: is_shared(slug) for slug in [*list(bundled_catalogue())[6:14], "tacaca"]}
    assert shared["tacaca"]
    assert not shared["boitata"]
    assert not shared["mula-sem-cabeca"]  # It names the card before it.
