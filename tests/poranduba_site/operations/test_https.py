import pytest
from django.core.exceptions import ImproperlyConfigured

from poranduba_site import environment
from tests.support.server import Server


def test_the_deployment_check_is_clean_on_an_https_site():
    site = Server(PORANDUBA_PUBLIC_URL="https://poranduba.example")
    assert "no issues (0 silenced)" in site.run("check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/", {"Host": "poranduba.example"}, 301),
        ("/", {"Host": "poranduba.example", "X-Forwarded-Proto": "https"}, 200),
        ("/", {"Host": "localhost:8000"}, 200),
        ("/", {"Host": "[::1]:8000"}, 200),
        ("/healthz", {"Host": "10.0.0.5:8000"}, 200),
    ],
)
def test_which_plain_requests_are_redirected(client, settings, path, headers, status):
    settings.PUBLIC_URL = "https://poranduba.example"
    settings.ALLOWED_HOSTS = ["poranduba.example", *environment.LOOPBACK_HOSTS]
    settings.SECURE_SSL_REDIRECT = True
    response = client.get(path, headers=headers)
    assert (response.status_code, response["X-Content-Type-Options"]) == (status, "nosniff")


def test_the_public_address_is_spelt_as_a_browser_spells_its_origin(monkeypatch):
    monkeypatch.setenv("PORANDUBA_PUBLIC_URL", " HTTPS://Poranduba.example:443/ ")
    assert environment.public_url() == "https://poranduba.example"


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("DATABASE_URL", "mysql://ana:hunter2@db/site", environment.database),
        ("DATABASE_URL", "postgres://ana:hunter2#@db/site", environment.database),
        ("DATABASE_URL", "db:hunter2", environment.database),
        ("REDIS_URL", ":hunter2@cache:6379", environment.redis_url),
        ("PORANDUBA_TRUSTED_PROXIES", "10.0.0.1, nginx", environment.trusted_proxies),
    ],
)
def test_a_bad_setting_is_named_without_its_password(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as caught:
        read()
    assert "hunter2" not in str(caught.value)
