from datetime import timedelta

from django.db.models import F

from cards.catalogue import current_catalogue
from decks.models import Deck
from decks.services import editing, history
from decks.services.taps import Tap
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck


def changes(deck):
    steps = history.steps(deck, current_catalogue())
    return [{d.slug: d.change for d in step.differences} for step in steps]


def test_a_burst_of_taps_is_one_entry_and_a_pause_starts_the_next(client):
    deck = make_deck(client, {})
    for tap in (Tap("boitata", 1), Tap("boitata", 1), Tap("caipora", 1)):
        editing.tap(deck, [tap])
    deck.history.update(ended_at=F("ended_at") - history.BURST_PAUSE - timedelta(seconds=1))
    editing.tap(deck, [Tap("boitata", -1)])
    assert changes(deck) == [{"boitata": -1}, {"boitata": 2, "caipora": 1}, {}]


def test_restoring_brings_back_cards_name_and_notes_and_can_itself_be_undone(client):
    first = make_deck(client, {"boitata": 1}, name="Antes", notes="Plano A")
    words = {"name": "Depois", "notes": "Plano B"}
    second = editing.revise(first, version=first.version, cards={"caipora": 2}, words=words)
    for wanted in (first, second):
        version = Deck.objects.get(pk=first.pk).version
        client.post(f"/decks/{first.pk}/restore/", {"to": wanted.version, "version": version})
        now = Deck.objects.get(pk=first.pk)
        assert (now.cards, now.name, now.notes) == (wanted.cards, wanted.name, wanted.notes)


def test_restoring_from_a_stale_page_shows_the_newer_change_instead(client):
    deck = make_deck(client, {})
    editing.tap(deck, [Tap("caipora", 1)])
    refused = client.post(f"/decks/{deck.pk}/restore/", {"to": 1, "version": deck.version})
    assert refused.status_code == 409
    assert "Caipora" in refused.text
    assert Deck.objects.get(pk=deck.pk).cards == {"caipora": 1}


def test_only_the_newest_entries_are_kept(client, monkeypatch):
    monkeypatch.setattr(history, "ENTRIES_KEPT", 3)
    deck = make_deck(client, {})
    for copies in range(1, 6):
        deck = editing.replace_cards(deck, {"boitata": copies}, version=deck.version)
    assert [entry.cards["boitata"] for entry in deck.history.all()] == [5, 4, 3]


def test_text_is_kept_as_it_stood_before_each_erasing_however_soon_that_comes(client):
    deck, shown = make_deck(client), ""
    for typed in ("Vença", "Vença na Peleja", "Vença na", "Ve", "", "Outro", "Outro plano"):
        deck, shown = editing.reword(deck, "notes", typed, shown), typed
    assert [entry.notes for entry in deck.history.all()[:2]] == ["Outro plano", "Vença na Peleja"]


def test_a_finished_deck_is_kept_however_soon_it_is_edited(client):
    deck = make_deck(client, starter_deck() | {"boitata": 0})
    for tap in (Tap("boitata", 1), Tap("caipora", -1), Tap("parteira", -1)):
        editing.tap(deck, [tap])
    assert changes(deck)[:2] == [{"caipora": -1, "parteira": -1}, {"boitata": 1}]
