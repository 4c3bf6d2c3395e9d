"""A pytest plugin that keeps the hosted tests, and of the rest those that use the database."""

# Slow tests of drawing, reading and wording, whose few queries other tests make too.
LEFT_OUT = (
    "tests/cards/art/",
    "tests/cards/own/test_form.py",
    "tests/cards/scanning/test_costly_photos.py",
    "tests/cards/test_phone_lookup.py",
    "tests/cards/test_printing.py",
    "tests/cards/views/",
    "tests/companion/play/test_secrecy.py",
    "tests/companion/tracking/test_browser_rules.py",
    "tests/decks/views/test_one_box.py",
    "tests/decks/views/test_own_values.py",
)


def is_wanted(item):
    if item.nodeid.startswith("tests/hosted/"):
        return True
    fixtures = {"db", "transactional_db"} & set(item.fixturenames)
    uses_the_database = fixtures or item.get_closest_marker("django_db")
    return bool(uses_the_database) and not item.nodeid.startswith(LEFT_OUT)


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)
