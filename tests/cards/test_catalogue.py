from dataclasses import replace

import pytest
from django.db import transaction
from django.db.backends.sqlite3.base import DatabaseWrapper

from cards import edition
from cards.bundled import bundled_catalogue
from cards.catalogue import catalogue_at, current_catalogue, load_bundled, publish, revisions
from cards.definitions import Catalogue
from cards.models import CatalogueRevision
from cards.phrases import RefusalError
from cards.records import card_to_record

pytestmark = pytest.mark.django_db


def changed(cards, slug, **values):
    return [replace(card, **values) if card.slug == slug else card for card in cards.values()]


def correct(slug, **values):
    cards = current_catalogue()
    return publish(changed(cards, slug, **values), "Correction", cards.revision)


def test_migrating_stores_the_box_once():
    assert current_catalogue() == bundled_catalogue() == load_bundled()
    assert CatalogueRevision.objects.count() == 1


def test_publishing_adds_a_revision_and_leaves_the_old_one():
    assert correct("boitata", strength=42).revision == 2
    assert current_catalogue()["boitata"].strength == 42
    assert catalogue_at(1) == bundled_catalogue()
    assert correct("boitata", strength=42).revision == 2


def test_a_stored_revision_cannot_be_saved_again():
    with pytest.raises(TypeError):
        CatalogueRevision.objects.get().save()


@pytest.mark.parametrize("expected", [1, 7])
def test_publishing_over_another_revision_is_refused(expected):
    correct("boitata", strength=42)
    with pytest.raises(RefusalError) as caught:
        publish(bundled_catalogue().values(), "", expected)
    assert (caught.value.code, caught.value.status) == ("stale_revision", 409)


def test_the_loser_of_a_race_is_refused(monkeypatch):
    before = edition.read_edition()
    correct("boitata", strength=42)
    monkeypatch.setattr(revisions, "read_edition", lambda: before)
    with pytest.raises(RefusalError, match="has changed"):
        publish(changed(bundled_catalogue(), "boitata", strength=43), "", 1)
    assert current_catalogue()["boitata"].strength == 42


@pytest.mark.parametrize("fault", [{"strength": -1}, {"name": "Caipora"}])
def test_unsound_cards_are_not_published(fault):
    with pytest.raises(RefusalError):
        correct("boitata", **fault)
    assert current_catalogue().revision == 1


def test_a_rolled_back_revision_leaves_no_trace():
    with transaction.atomic():
        correct("boitata", strength=42)
        assert current_catalogue()["boitata"].strength == 42
        transaction.set_rollback(True)
    assert current_catalogue().revision == 1
    with pytest.raises(RefusalError, match="no revision 2"):
        catalogue_at(2)
    assert correct("boitata", strength=43)["boitata"].strength == 43


def test_another_process_is_noticed_within_a_second(monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(edition, "monotonic", lambda: 0.0)
    revisions.forget_cached()
    records = [card_to_record(card) for card in changed(current_catalogue(), "boitata", health=42)]
    CatalogueRevision.objects.create(number=2, cards=records)
    with django_assert_num_queries(0):
        assert current_catalogue().revision == 1
    monkeypatch.setattr(edition, "monotonic", lambda: 1.0)
    assert current_catalogue()["boitata"].health == 42


def test_a_later_release_makes_one_revision_and_keeps_the_owners_work(monkeypatch):
    correct("boitata", strength=42, provisional=())
    release = Catalogue(changed(bundled_catalogue(), "boitata", strength=7, health=77))
    release = Catalogue(changed(release, "caipora", strength=8))
    monkeypatch.setattr(revisions, "bundled_catalogue", lambda: release)
    load_bundled()
    cards = load_bundled()
    assert (cards.revision, cards["caipora"].strength) == (3, 8)
    assert cards["boitata"] == catalogue_at(2)["boitata"]


def test_commands_use_the_newest_revision_when_there_is_one():
    correct("boitata", strength=42)
    assert revisions.newest_or_bundled_catalogue().revision == 2


def test_commands_need_no_database_and_create_none(monkeypatch, tmp_path):
    correct("boitata", strength=42)
    absent = tmp_path / "absent.sqlite3"
    with monkeypatch.context() as patch:
        patch.setattr(revisions, "connection", DatabaseWrapper({"NAME": absent}))
        assert revisions.newest_or_bundled_catalogue() is bundled_catalogue()
    assert not absent.exists()
