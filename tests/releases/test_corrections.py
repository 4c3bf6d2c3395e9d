"""Corrections to our card data reach a site that ran release 0.1.0, whatever its owner edited."""

from dataclasses import replace
from pathlib import Path

from django.core.management import call_command

from cards.catalogue import catalogue_at, current_catalogue, forget_cached, load_bundled, publish
from cards.models import CatalogueRevision
from cards.scanning.results import recognise

BACKUP = Path(__file__).parent / "0.1.0" / "backup.jsonl.gz"


def opened_by(*paths):
    results = recognise([f"https://cartasdecultura.com.br/{path}" for path in paths])
    return [result.card.slug for result in results]


def back_to_the_release():
    """Restoring has merged this release's cards already: take that revision away again."""
    newest = CatalogueRevision.objects.first()
    assert newest.from_release
    before = catalogue_at(newest.number - 1)
    newest.delete()
    forget_cached()
    return before


def test_corrections_arrive_and_the_owners_edits_stay(transactional_db, client):
    call_command("restore", BACKUP)
    call_command("migrate", verbosity=0)
    assert current_catalogue()["saci-perere"].other_paths == ()
    assert current_catalogue()["aguas-de-itororo"].official_path == "aguas-de-itororo"
    assert opened_by("saci-cerere", "?p=2986") == ["saci-cerere", "chamado-misterioso"]
    assert "When Death calls" in client.get("/cards/chamado-misterioso/").text

    old = back_to_the_release()
    assert old["saci-perere"].other_paths == ("saci-cerere",)
    edits = {
        "saci-perere": {"strength": 9, "other_paths": ("saci-cerere", "?p=7")},
        "chamado-misterioso": {"artist": "Ana"},
        "aguas-de-itororo": {"official_path": "?p=8"},
    }
    publish([replace(card, **edits.get(slug, {})) for slug, card in old.items()], "", old.revision)
    assert opened_by("saci-cerere") == ["saci-cerere"]  # as after going back to an old revision
    cards = load_bundled()
    assert (cards["saci-perere"].strength, cards["saci-perere"].other_paths) == (9, ("?p=7",))
    assert cards["chamado-misterioso"].artist == "Ana"
    assert cards["chamado-misterioso"].official_path == "?p=2986"
    assert cards["aguas-de-itororo"].official_path == "?p=8"
    assert [cards[slug] for slug in old if slug not in edits] == [
        card for slug, card in old.items() if slug not in edits
    ]
