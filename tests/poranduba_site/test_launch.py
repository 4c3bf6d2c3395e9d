import os

import pytest

from poranduba_site import launch


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """What is run, in a checkout that has no .venv yet."""
    run = []
    monkeypatch.setattr(launch, "SCRIPTS", tmp_path)
    monkeypatch.setattr(launch, "CAN_SERVE", tmp_path / ".can-serve")
    monkeypatch.setattr(launch.subprocess, "call", lambda command, cwd: run.append(command[2]))
    return run


def test_it_installs_once_and_again_when_the_pins_change(commands, tmp_path):
    launch.install()
    (tmp_path / "pip.exe").touch()
    launch.install()
    assert commands == ["venv", "pip"]
    os.utime(launch.CAN_SERVE, (0, 0))
    launch.install()
    assert commands == ["venv", "pip", "pip"]


def test_a_failed_install_is_not_taken_for_done(commands, monkeypatch):
    monkeypatch.setattr(launch.subprocess, "call", lambda command, cwd: int("pip" in command))
    with pytest.raises(SystemExit):
        launch.install()
    assert not launch.CAN_SERVE.exists()
