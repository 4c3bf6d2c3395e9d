"""Phones that keep the site for offline use. Stopping the server is the sure way to be offline."""

import time

KEPT = "(path) => caches.match(path, {ignoreVary: true}).then(Boolean)"
UNSENT = "Object.keys(localStorage).filter((key) => /^poranduba\\.v\\d+\\.outbox\\./.test(key))"


def wait_until(page, script, argument=None):
    deadline = time.monotonic() + 180
    while not page.evaluate(script, argument):
        assert time.monotonic() < deadline, script
        page.wait_for_timeout(100)


def ready_phone(visit, server, **options):
    """A new phone after one visit to the home page. `server` may be a `FlakyProxy`."""
    phone = visit("/", server=server, secure=True, service_workers="allow", **options)
    wait_until(phone, KEPT, "/offline/stock.json")
    wait_until(phone, "Boolean(navigator.serviceWorker.controller)")
    return phone


def wait_until_sent(page):
    wait_until(page, f"{UNSENT}.length === 0")
