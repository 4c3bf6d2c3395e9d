"""Walks every route as each kind of visitor, and holds the answers to who_may.txt."""

from collections import defaultdict
from dataclasses import replace

import pytest
from django.urls import URLResolver, get_resolver, resolve

from companion.tables.models import Table
from tests.security.calls import CALLS, ROLES, Call
from tests.security.markup import markup_faults
from tests.security.stage import PRIVATE_NAME, status_of

STRICT_POLICY = {
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
# A GET may write only where following a link is the act, or to make a code that it shows.
LINKS_THAT_WRITE = {"decks:edit", "tables:join_by_link", "tables:share"}


def all_routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern).removeprefix("^")
        if isinstance(pattern, URLResolver):
            yield from all_routes(pattern.url_patterns, route)
        else:
            yield route


def match_of(stage, call):
    return resolve(stage.fill(call.address).partition("?")[0])


def secrets_kept_from(stage, role):
    """The holder's keys and private words. The other seat has a key of its own, and keeps score."""
    kept = {value for name, value in stage.names.items() if name.endswith("_key")}
    kept |= {stage.names["invitation"], *stage.keys["played"].values()}
    own = {stage.keys["played"]["seat"]}
    if role == "holder":
        return own | {stage.names["owner_key"]}
    if role == "seat":
        kept -= own | {stage.names["scoring_key"]}
    return kept | {PRIVATE_NAME}


def faults_in(stage, call, role, response):
    if status_of(response) not in call.answers[role].split("/"):
        yield f"got {status_of(response)}, not {call.answers[role]}"
    only_looks = call.method == "GET" and match_of(stage, call).view_name not in LINKS_THAT_WRITE
    if response.writes and (only_looks or call.is_refused_to(role)):
        yield f"wrote: {response.writes[0]}"

    told = response.content.decode(errors="replace") + str(response.headers)
    secrets = secrets_kept_from(stage, role)
    if role == "owner" and call.address.startswith("/admin/"):
        secrets.remove(PRIVATE_NAME)  # The owner moderates decks, but never gets their keys.
    for secret in secrets:
        if secret in told and secret not in stage.fill(call.address):
            yield "gave away a secret"

    if set(response.get("Content-Security-Policy", "").split("; ")) != STRICT_POLICY:
        yield "lacks the content security policy"
    if response["Referrer-Policy"] not in ("strict-origin", "no-referrer"):
        yield "would pass its address on as a referrer"
    if role == call.insider and response.get("Content-Type", "").startswith("text/html"):
        yield from markup_faults(response.text)


def test_the_table_knows_every_route_and_every_method_that_it_takes(stage):
    listed, samples = defaultdict(set), {}
    for call in CALLS:
        route = match_of(stage, call).route
        listed[route].add(call.method)
        samples[route] = call
    unknown = set(all_routes(get_resolver().url_patterns)) - set(listed)
    assert not unknown, "Add these routes to who_may.txt."

    wrong = {}
    for route, call in samples.items():
        if not route.startswith("admin/"):
            role = "watcher" if route == "accounts/password/" else call.insider
            response = stage.send(replace(call, method="TRACE"), role)
            taken = set(response.get("Allow", "any").split(", ")) - {"HEAD", "OPTIONS"}
            if route.startswith("accounts/"):
                taken.discard("PUT")  # Django's form views take it for POST.
            if taken != listed[route]:
                wrong[route] = taken
    assert not wrong


@pytest.mark.parametrize("role", ROLES)
def test_each_visitor_may_do_what_the_table_says_and_no_more(stage, role):
    faults = [
        f"{call}: {fault}"
        for call in CALLS
        for fault in faults_in(stage, call, role, stage.send(call, role))
    ]
    assert not faults, "\n".join(faults)


def test_a_key_opens_in_the_api_what_its_holders_cookie_does_and_nothing_else(stage):
    checked = 0
    for call in (call for call in CALLS if call.is_api):
        for thing, keys in stage.keys.items():
            if f"s/<{thing}>/" not in call.address:
                continue
            for role, key in keys.items():
                response = stage.send(call, "stranger", token=False, Authorization=f"Bearer {key}")
                assert status_of(response) == call.answers[role], f"{call} with the {role}'s key"
                checked += 1
            if call.is_refused_to("stranger"):
                other = f"Bearer {stage.names['source_key']}"
                response = stage.send(call, "stranger", token=False, Authorization=other)
                assert status_of(response) == call.answers["stranger"], f"{call} with another key"
    assert checked > 25


def test_another_site_cannot_change_anything_with_a_visitors_cookies(stage):
    for call in (call for call in CALLS if call.method != "GET"):
        forgeries = [{"token": False}, {"Origin": "http://elsewhere.test"}]
        for forgery in forgeries:
            response = stage.send(call, call.insider, Accept="application/json", **forgery)
            if call.is_api:  # It is answered, but as if it had come with no cookie.
                unknown = stage.send(call, "stranger", token=False)
                assert response.status_code == unknown.status_code, call
                assert not response.cookies, call
            else:
                assert (response.status_code, response.json()["code"]) == (403, "csrf_failed"), call
                assert not response.writes, call


@pytest.mark.parametrize("role", ROLES)
def test_only_its_holder_deletes_a_table_and_only_its_seat_sees_a_hand(stage, role):
    removal = stage.send(Call("POST", "/tables/<tracker>/remove/", {}), role)
    deleted = any(sql.startswith(f'DELETE FROM "{Table._meta.db_table}"') for sql in removal.writes)
    assert deleted == (role == "holder")

    seats = stage.send(Call("GET", "/api/v1/tables/<played>/", {}), role).json()["state"]["seats"]
    assert [seat["hand"] is not None for seat in seats] == [role == "holder", role == "seat"]


@pytest.mark.parametrize(
    "html",
    [
        "<script>go()</script>",
        '<p style="color: red">',
        '<a href="/" onclick="go()">',
        '<img src="https://elsewhere.test/a.png">',
        '<form method="post"></form>',
    ],
)
def test_the_walk_would_notice_markup_that_the_policy_blocks(html):
    assert markup_faults(html)
