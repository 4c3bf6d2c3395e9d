"""A pytest plugin that keeps the hosted tests, and of the rest those that use the database."""

from pathlib import Path


def is_hosted(item):
    return item.path.parent == Path(__file__).parent


def uses_the_database(item):
    fixtures = {"db", "transactional_db"} & set(item.fixturenames)
    return bool(fixtures or item.get_closest_marker("django_db"))


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(
        items=[item for item in items if not (is_hosted(item) or uses_the_database(item))]
    )
    items[:] = [item for item in items if is_hosted(item) or uses_the_database(item)]
