import pytest
from django.test import Client

from poranduba_site import errors


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("pt-BR", "pt-BR"), ("pt-PT,pt", "pt-BR"), ("en-GB,en", "en"), ("ja", "pt-BR"), ("", "pt-BR")],
)
def test_the_language_follows_the_browser(db, accepted, language):
    page = Client().get("/", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}">' in page.text


def test_the_visitors_choice_beats_the_browser(client):
    assert client.get("/language/pt-br/?next=/rules/").url == "/rules/"
    assert "Montar um deck" in client.get("/").text


@pytest.mark.parametrize("elsewhere", ["//evil.example", "https://evil.example", "/a\nb", ""])
def test_choosing_a_language_never_leads_off_the_site(client, elsewhere):
    assert client.get("/language/en/", {"next": elsewhere}).url == "/"


def test_the_home_page_leads_to_the_three_jobs_and_says_whose_game_it_is(client):
    page = client.get("/").text
    for path in ("/scan/", "/decks/new/", "/track/", "https://cartasdecultura.com.br/"):
        assert f'href="{path}"' in page
    assert "unofficial" in page


def test_a_missing_page_is_friendly_and_a_missing_api_call_is_json(client):
    page = client.get("/nowhere/")
    assert (page.status_code, "The Saci hid this page" in page.text) == (404, True)
    assert client.get("/api/v1/nowhere/").json()["code"] == "not_found"


def test_a_form_without_its_token_explains_itself(db):
    page = Client(enforce_csrf_checks=True).post("/", headers={"Accept-Language": "en"})
    assert page.status_code == 403
    assert "This form has expired" in page.text


def test_the_error_page_needs_no_database(rf):
    page = errors.server_error(rf.get("/"))
    assert page.status_code == 500
    assert "Something broke on our side" in page.text
