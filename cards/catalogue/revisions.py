"""The catalogue as stored: a series of immutable revisions, each decoded once per process."""

import json
import uuid
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.db import IntegrityError, connection, transaction

from cards.bundled import bundled_catalogue
from cards.definitions import Card, Catalogue
from cards.edition import (
    content_changed,
    current_edition,
    forget_edition,
    has_uncommitted_change,
    read_edition,
)
from cards.models import CatalogueRevision
from cards.own_values import OwnValues, as_text, with_own_values
from cards.phrases import Phrase, RefusalError
from cards.records import card_to_record, catalogue_from_record
from cards.release_merge import merge_release
from cards.web.page_cache import forget_pages

MAX_REVISION_NOTE = 200

_tokens: dict[int, uuid.UUID] = {}


def current_catalogue() -> Catalogue:
    edition = current_edition()
    if edition.revision_token is None:
        return bundled_catalogue()
    return _decoded(edition.revision, edition.revision_token)


def catalogue_at(number: int, own: OwnValues | None = None) -> Catalogue:
    """One revision, with a player's own values if given."""
    token = _tokens.get(number)
    if token is None:
        stored = CatalogueRevision.objects.filter(number=number)
        token = stored.values_list("token", flat=True).first()
        if token is None:
            reason = Phrase("The catalogue has no revision %(number)s.", number=number)
            raise RefusalError("unknown_revision", reason, status=404)
        if not has_uncommitted_change():
            _tokens[number] = token
    return layered(_decoded(number, token), own)


def layered(site: Catalogue, own: OwnValues | None) -> Catalogue:
    return _layered(site, as_text(own)) if own else site


def newest_or_bundled_catalogue() -> Catalogue:
    """For commands that must work before any set-up. Creates no file and no table."""
    if connection.vendor == "sqlite":
        name = str(connection.settings_dict["NAME"])
        if not (connection.creation.is_in_memory_db(name) or Path(name).exists()):  # type: ignore[attr-defined]
            return bundled_catalogue()
    return current_catalogue() if _tables_exist() else bundled_catalogue()


def publish(cards: Iterable[Card], note: str, expected_revision: int) -> Catalogue:
    """Make `cards` the whole catalogue, unless someone has published since `expected_revision`.

    Publishing what is already current makes no revision.
    """
    catalogue = _from_records([card_to_record(card) for card in cards], expected_revision + 1)
    if read_edition().revision != expected_revision:
        raise _stale(expected_revision)
    current = catalogue_at(expected_revision)
    if list(catalogue.values()) == list(current.values()):
        return current
    printable = "".join(character for character in note if character.isprintable())
    if not _append(catalogue, note=printable[:MAX_REVISION_NOTE]):
        raise _stale(expected_revision)
    return catalogue_at(catalogue.revision)


def load_bundled() -> Catalogue:
    """Store this release's cards, keeping all that the owner confirmed, changed or added."""
    release = bundled_catalogue()
    while True:
        number = read_edition().revision
        current = catalogue_at(number) if number else Catalogue((), 0)
        merged = merge_release(current, _previous_release(), release)
        if merged == list(current.values()):
            return current
        # When another process got there first, the next pass merges into what it wrote.
        _append(Catalogue(merged, number + 1), bundled_cards=_records(release))


def load_after_migration(**_signal: Any) -> None:
    if _tables_exist():
        forget_cached()
        load_bundled()


def forget_cached() -> None:
    """For when the database is swapped or emptied under a running process, as tests do."""
    _tokens.clear()
    forget_pages()
    forget_edition()


@lru_cache(maxsize=128)
def _layered(site: Catalogue, own: str) -> Catalogue:
    return with_own_values(site, json.loads(own))


@lru_cache(maxsize=32)
def _decoded(number: int, token: uuid.UUID) -> Catalogue:
    records = CatalogueRevision.objects.values_list("cards", flat=True).get(number=number)
    return _from_records(records, number)


def _from_records(records: object, number: int) -> Catalogue:
    return catalogue_from_record({"revision": number, "cards": records})


def _records(catalogue: Catalogue) -> list[dict[str, Any]]:
    return [card_to_record(card) for card in catalogue.values()]


def _previous_release() -> Catalogue:
    releases = CatalogueRevision.objects.filter(bundled_cards__isnull=False)
    return _from_records(releases.values_list("bundled_cards", flat=True).first() or [], 0)


def _append(catalogue: Catalogue, **fields: Any) -> bool:
    """False when the number is taken: the primary key settles a race between two writers."""
    try:
        with transaction.atomic():
            CatalogueRevision.objects.create(
                number=catalogue.revision, cards=_records(catalogue), **fields
            )
            content_changed()
    except IntegrityError:
        if CatalogueRevision.objects.filter(number=catalogue.revision).exists():
            return False
        raise
    return True


def _stale(expected_revision: int) -> RefusalError:
    reason = Phrase(
        "The catalogue has changed since revision %(number)s. Look over the newest and try again.",
        number=expected_revision,
    )
    return RefusalError("stale_revision", reason, status=409)


def _tables_exist() -> bool:
    return CatalogueRevision._meta.db_table in connection.introspection.table_names()
