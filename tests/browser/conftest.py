import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.support.server import CHECKOUT, Server

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MILLISECONDS = 30_000

expect.set_options(timeout=PATIENCE_MILLISECONDS)


@pytest.fixture(scope="session")
def site():
    """One real server for all journeys. A test that changes the catalogue starts its own."""
    with Server() as server:
        yield server


@pytest.fixture(scope="session")
def _second_site():
    settings = "tests.support.few_stories"
    with Server(DJANGO_SETTINGS_MODULE=settings, PYTHONPATH=str(CHECKOUT)) as server:
        yield server


@pytest.fixture
def stoppable_site(_second_site):
    """A server that a test may kill, and leave so."""
    if _second_site.process.poll() is not None:
        _second_site.start()
    return _second_site


@pytest.fixture(scope="session")
def playwright():
    # Playwright keeps an event loop in this thread, which Django takes for async code.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    running = chromium.launch(playwright)
    yield running
    running.close()


@pytest.fixture
def visit(request):
    """Opens a page in a browser of its own. A script error or a policy breach fails the test."""
    contexts, faults = [], []

    def note_policy_breach(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(path="/", *, server=None, browser=None, desktop=False, secure=False, **options):
        server = server or request.getfixturevalue("site")
        browser = browser or request.getfixturevalue("browser")
        host = "localhost" if secure else chromium.HOME_NETWORK_HOST
        defaults = {"locale": "en", "reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(
            base_url=f"http://{host}:{server.port}",
            **{**defaults, **(DESKTOP if desktop else PHONE), **options},
        )
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_policy_breach)
        contexts.append(context)
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
