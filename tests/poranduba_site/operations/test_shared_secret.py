import pytest
from django.core.management import CommandError

from poranduba_site import environment
from poranduba_site.operations import shared_secret
from poranduba_site.operations.models import SharedSecret


@pytest.fixture
def start_host(db, settings, tmp_path, monkeypatch):
    settings.DATABASE_IS_SHARED = True

    def start(name, given=""):
        monkeypatch.setenv("PORANDUBA_DATA_DIR", str(tmp_path / name))
        monkeypatch.setenv("PORANDUBA_SECRET_KEY", given)
        environment.secret_key.cache_clear()
        shared_secret.agree()
        return environment.secret_key()

    yield start
    environment.secret_key.cache_clear()


def test_hosts_without_a_secret_take_the_first_one(start_host):
    assert start_host("first") == start_host("second")


def test_a_given_secret_is_not_stored_and_must_be_given_to_all(start_host):
    start_host("first", "ours")
    assert "ours" not in SharedSecret.objects.values_list().get()
    assert start_host("second", "ours") == "ours"
    for given in ("theirs", ""):
        with pytest.raises(CommandError, match="same PORANDUBA_SECRET_KEY"):
            start_host("third", given)
        assert shared_secret.secret_in_use() is None


def test_giving_the_stored_secret_takes_it_out_of_the_database(start_host):
    start_host("first", start_host("first"))
    assert SharedSecret.objects.get().value == ""
