"""Schemathesis against the API in this process, with real ids and keys to get past the 404."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

import hypothesis
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from django.test import Client
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from decks.starter import starter_deck

CHECKS: list[Any] = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@dataclass(frozen=True)
class Example:
    """A call that succeeds. Generated calls borrow from it, part by part."""

    path: dict[str, str]
    key: str
    body: dict[str, Any] | None = None
    query: dict[str, str] = field(default_factory=dict)


@dataclass
class Findings:
    statuses: dict[str, Counter[int]] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    @property
    def never_succeeded(self) -> list[str]:
        return [name for name, seen in self.statuses.items() if min(seen) >= 300]


def _create(path: str, **body: Any) -> Any:
    return Client().post(f"/api/v1/{path}/", body, "application/json").json()


def _examples() -> tuple[Example, dict[str, list[Example]]]:
    """One that suits most calls, and by operation id those of the calls that need more."""
    deck = _create("decks", name="Roda", cards=starter_deck(), visibility="published")
    gone = _create("decks")
    Client().delete(f"/api/v1/decks/{gone['id']}/", headers=_bearer(gone["key"]))
    path = {"deck_id": deck["id"], "other_id": deck["published_as"], "code": deck["code"]}
    path |= {"slug": "boitata", "file_name": "deck.json"}
    published = {"deck_id": deck["published_as"]}

    def of_deck(**body: Any) -> list[Example]:
        return [Example(path, deck["key"], body)]

    trackers, played, new_tables = [], [], []
    first_taps = {"poranduba": "challenge_won", "pindua": "score", "pinpon": "flame"}
    for game, tap in first_taps.items():
        sent = {"kind": "tracker", "game": game, "players": ["Ana", "Bia"]}
        table = _create("tables", **sent)
        event = {"event_id": "e", "type": tap, "player": 0, "suns": 3}
        trackers.append(Example({"table_id": table["id"]}, table["key"], event))
        sent_to_play = {**sent, "kind": "play", "options": {"first_seat": 0}}
        table = _create("tables", **sent_to_play)
        key = table["seat_keys"][0]
        seen = Client().get(f"/api/v1/tables/{table['id']}/", headers=_bearer(key)).json()
        event = {"event_id": "e", "type": "action", "action": seen["actions"][0], "version": 0}
        played.append(Example({"table_id": table["id"], "secret": key}, key, event))
        new_tables += [Example({}, "", sent), Example({}, "", sent_to_play)]

    return Example(path, deck["key"], {}), {
        "collection_update": of_deck(boxes=1, version=0),
        "decks_change": of_deck(name="Ciranda", version=1),
        "decks_like": [Example(published, deck["key"])],
        "decks_odds_retrieve": [Example(path, deck["key"], query={"of": "boitata"})],
        "decks_read_create": of_deck(text="2 Boitatta"),
        "decks_report": [Example(published, deck["key"], {"reason": "spam"})],
        "decks_restore": of_deck(to=1, version=1),
        "decks_undelete": [Example({"deck_id": gone["id"]}, gone["key"])],
        "decks_unlike": [Example(published, deck["key"])],
        "decks_validate": of_deck(cards={"boitata": 4, "cuca": 1}),
        "my_cards_update": of_deck(strength=7),
        "scan_create": of_deck(text="http://mesa.test/c/boitata"),
        "tables_create": new_tables,
        "tables_destroy": trackers,
        "tables_events_create": trackers + played,
        "tables_hint_retrieve": played[1:],
        "tables_history_retrieve": played,
        "tables_retrieve": trackers + played,
        "tables_seat_create": played,
    }


def _bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


def _borrow(case: Any, example: Example, chance: Random) -> None:
    for name in case.path_parameters:
        if chance.random() < (0.5 if name == "file_name" else 0.9):
            case.path_parameters[name] = example.path[name]
    if chance.random() < 0.9:
        case.headers.update(_bearer(example.key))
    if chance.random() < 0.7:
        case.query.update(example.query)
    if isinstance(case.body, dict) and case.media_type == "application/json":
        case.body |= {k: v for k, v in (example.body or {}).items() if chance.random() < 0.7}


def _as_it_stands(operation: Any, example: Example) -> Any:
    path = {name: value for name, value in example.path.items() if f"{{{name}}}" in operation.path}
    # The collection belongs to a browser, which shows that it is one by its CSRF token.
    token = "t" * 32
    sent = {"body": example.body, "media_type": "application/json"} if operation.body else {}
    return operation.Case(
        path_parameters=path,
        query=example.query,
        headers={**_bearer(example.key), "X-CSRFToken": token},
        cookies={"csrftoken": token},
        **sent,
    )


@contextmanager
def _taken_back() -> Iterator[None]:
    """So that no call spoils the next one's deck, and no commit wakes a bot."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@contextmanager
def _keeping_the_connection() -> Iterator[None]:
    closers = (signals.request_started, signals.request_finished)
    for signal in closers:
        signal.disconnect(close_old_connections)
    try:
        yield
    finally:
        for signal in closers:
            signal.connect(close_old_connections)


def _try(case: Any, findings: Findings) -> None:
    name = case.operation.label
    with _taken_back():
        response = case.call(headers={"Accept-Encoding": "identity"})
    findings.statuses.setdefault(name, Counter())[response.status_code] += 1
    try:
        case.validate_response(response, checks=CHECKS)
    except FailureGroup as group:
        sent = {"path": case.path_parameters, "query": case.query, "body": case.body}
        for failure in group.exceptions:
            fault = f"{name}: {response.status_code} {str(failure)[:200]}"
            findings.faults.setdefault(fault, json.dumps(sent, default=ascii)[:400])


def _generate(operation: Any, mode: GenerationMode, cases: int, seed: int) -> list[Any]:
    made = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=cases,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(generation_mode=mode))
    def collect(case: Any) -> None:
        made.append(case)

    with suppress(hypothesis.errors.Unsatisfiable):  # Some calls have no invalid form.
        collect()
    return made


def fuzz_api(cases: int, seed: int, modes: tuple[GenerationMode, ...]) -> Findings:
    """`cases` for each call and mode, after the call's own examples."""
    findings, chance = Findings(), Random(seed)
    usual, special = _examples()
    with _keeping_the_connection():
        schema = schemathesis.openapi.from_wsgi("/api/v1/schema/", get_wsgi_application())
        for found in schema.get_all_operations():
            operation = found.ok()  # type: ignore[union-attr]
            examples = special.get(operation.definition.raw["operationId"], [usual])
            for example in examples:
                _try(_as_it_stands(operation, example), findings)
            for mode in modes:
                for case in _generate(operation, mode, cases, seed):
                    _borrow(case, chance.choice(examples), chance)
                    _try(case, findings)
    return findings
