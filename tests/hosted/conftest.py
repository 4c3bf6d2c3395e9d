import pytest

from tests.browser.conftest import browser, playwright, visit  # noqa: F401
from tests.support.services import PostgreSQL, Redis


@pytest.fixture(scope="module")
def postgres():
    with PostgreSQL(fsync=False) as service:
        yield service


@pytest.fixture(scope="module")
def redis():
    with Redis() as service:
        yield service
