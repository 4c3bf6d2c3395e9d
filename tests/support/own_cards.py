"""Entering a visitor's own card values, as a page's script does."""

import json

CSRF_TOKEN = "t" * 32


def call_my_cards(browser, method, slug="", fields=None):
    browser.cookies["csrftoken"] = CSRF_TOKEN
    address = f"/api/v1/my-cards/{slug}/" if slug else "/api/v1/my-cards/"
    body = "" if fields is None else json.dumps(fields)
    headers = {"X-CSRFToken": CSRF_TOKEN}
    return browser.generic(method, address, body, "application/json", headers=headers)


def enter_values(browser, slug, **fields):
    """The card as `browser` now sees it."""
    response = call_my_cards(browser, "PUT", slug, fields)
    assert response.status_code == 200, response.text
    return response.json()


def own_values(browser):
    listed = browser.get("/api/v1/my-cards/").json()["results"]
    return {card["slug"]: card["own_values"] for card in listed}


def form_fields(response):
    """What the card form on this page would send as it stands."""
    context = response.context
    controls = (shown for group in context["groups"] for shown in group.controls)
    hidden = {"opened": context["opened"], "next": context["back"]}
    return hidden | {shown.control.name: shown.value for shown in controls}
