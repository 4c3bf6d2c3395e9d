import socket

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command

from poranduba_site import environment


def test_the_secret_is_made_once_and_kept_private(tmp_path, monkeypatch):
    monkeypatch.setenv("PORANDUBA_DATA_DIR", str(tmp_path / "new"))
    monkeypatch.delenv("PORANDUBA_SECRET_KEY", raising=False)
    read_secret = environment.secret_key.__wrapped__
    assert read_secret() == read_secret()
    assert len(read_secret()) >= 50
    (kept,) = (tmp_path / "new").iterdir()
    assert kept.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("url", ["poranduba.example", "ftp://a.example", "https://a.example/game"])
def test_a_bad_public_address_is_named(monkeypatch, url):
    monkeypatch.setenv("PORANDUBA_PUBLIC_URL", url)
    with pytest.raises(ImproperlyConfigured, match="PORANDUBA_PUBLIC_URL"):
        environment.public_url()


def test_several_workers_without_redis_are_refused():
    with pytest.raises(CommandError, match="REDIS_URL"):
        call_command("serve", "--host", "127.0.0.1", "--workers", "2")


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with pytest.raises(CommandError, match=f"port {port}"):
            call_command("serve", "--host", "127.0.0.1", "--port", port)
