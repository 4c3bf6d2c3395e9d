import gc

import pytest
from django.core.cache import cache
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings
from rest_framework.test import APIClient

from cards.catalogue import forget_cached
from cards.web.heavy_work import forget_results

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # Else every full collection walks all the imported code again.
    gc.freeze()


@pytest.fixture(autouse=True)
def clean_slate():
    cache.clear()
    forget_cached()
    forget_results()
    with translation.override("en"):
        yield


@pytest.fixture
def client(db):
    return Client(headers={"Accept-Language": "en"})


@pytest.fixture
def stranger(db):
    """A second browser."""
    return Client(headers={"Accept-Language": "en"})


@pytest.fixture
def owner(db, django_user_model):
    """A browser signed in as the site's owner."""
    browser = Client(headers={"Accept-Language": "en"})
    browser.force_login(django_user_model.objects.create_superuser("owner"))
    return browser


@pytest.fixture
def api(db):
    """An outside program: it has keys, and its cookies count for nothing."""
    return APIClient(headers={"Accept-Language": "en"})
