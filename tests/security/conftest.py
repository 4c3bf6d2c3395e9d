import pytest

from tests.security.stage import Stage


@pytest.fixture
def stage(db):
    return Stage()
