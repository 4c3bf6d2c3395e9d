from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from cards.catalogue import current_catalogue, publish
from cards.definitions import Element
from decks.models import Deck
from tests.support.saved_decks import make_deck, publish_deck


def copy_of(browser, deck):
    return Deck.objects.get(pk=browser.post(f"/decks/{deck.pk}/copy/").url.split("/")[2])


def test_my_decks_lists_only_this_browsers_and_shows_names_as_text(client, stranger):
    make_deck(client, name="<b>Meu</b>")
    make_deck(stranger, name="Alheio")
    page = client.get("/decks/").text
    assert "&lt;b&gt;Meu" in page
    assert "<b>Meu" not in page
    assert "Alheio" not in page


def test_a_duplicate_stays_private_and_its_name_fits(client):
    deck = make_deck(client, name="n" * 80, visibility="private", notes="Plan")
    twin = copy_of(client, deck)
    assert (twin.cards, twin.notes, twin.visibility) == (deck.cards, "Plan", "private")
    assert (len(twin.name), twin.name[-7:], twin.forked_from) == (80, " (copy)", None)


def test_a_fork_links_to_the_published_deck_that_it_came_from(client, stranger):
    snapshot = publish_deck(client, author="Cuca")
    fork = copy_of(stranger, snapshot)
    page = stranger.get(fork.get_absolute_url()).text
    assert (fork.cards, fork.author) == (snapshot.cards, "")
    assert snapshot.get_absolute_url() in page
    assert "by Cuca" in page


def test_deleting_takes_a_deck_out_of_the_gallery_and_undo_puts_it_back(client):
    deck = publish_deck(client, name="Vai e volta").source
    offered = client.post(f"/decks/{deck.pk}/delete/", follow=True)
    assert f"/decks/{deck.pk}/undelete/" in offered.text
    assert client.get(deck.get_absolute_url()).status_code == 404
    assert "Vai e volta" not in client.get("/decks/gallery/").text
    assert client.post(f"/decks/{deck.pk}/undelete/", follow=True).status_code == 200
    assert "Vai e volta" in client.get("/decks/gallery/").text


def test_a_deck_is_erased_only_once_its_undo_period_is_over(client):
    old, recent, trigger = (make_deck(client) for _ in range(3))
    for deck, days in ((old, 31), (recent, 29)):
        Deck.objects.filter(pk=deck.pk).update(deleted_at=timezone.now() - timedelta(days))
    client.post(f"/decks/{trigger.pk}/delete/")
    assert set(Deck.objects.filter(is_snapshot=False)) == {recent, trigger}


def test_a_catalogue_change_flags_a_legal_deck_with_the_reason_and_alters_nothing(client):
    snapshot, unfinished = publish_deck(client), make_deck(client, {"boitata": 1})
    stored = list(Deck.objects.order_by("pk").values())
    catalogue = current_catalogue()
    moved = replace(catalogue["mestre-cascudo"], element=Element.FIRE)
    publish({**catalogue, moved.slug: moved}.values(), "", catalogue.revision)
    for page in ("/decks/", "/decks/gallery/", snapshot.get_absolute_url()):
        assert "No longer legal" in client.get(page).text
        assert "Fire Masters: 2" in client.get(page).text
    assert "No longer legal" not in client.get(unfinished.get_absolute_url()).text
    assert list(Deck.objects.order_by("pk").values()) == stored


def test_a_card_that_left_the_catalogue_is_named_and_can_be_taken_out(client):
    deck = make_deck(client, {"boitata": 1, "withdrawn-card": 2})
    assert "withdrawn-card" in client.get(deck.get_absolute_url()).text
    assert 'value="withdrawn-card:-2"' in client.get(f"/decks/{deck.pk}/build/").text
    client.post(f"/decks/{deck.pk}/build/", {"line": "withdrawn-card:-2"})
    assert Deck.objects.get(pk=deck.pk).cards == {"boitata": 1}


def test_comparing_shows_what_each_deck_has_over_the_other(client):
    first = make_deck(client, {"boitata": 3, "caipora": 1})
    second = make_deck(client, {"boitata": 1, "tacaca": 2})
    context = client.get(f"/decks/{first.pk}/compare/", {"with": second.pk}).context
    extras = [{d.slug: d.change for d in side["extra"]} for side in context["sides"]]
    assert extras == [{"boitata": 2, "caipora": 1}, {"tacaca": 2}]
    assert context["shared_count"] == 1
