import pytest

from cards.phrases import RefusalError
from decks.models import Deck, Visibility
from decks.services import editing, gallery
from decks.services.publishing import published_snapshot
from decks.services.taps import Tap
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck, publish_deck


def set_visibility(deck, visibility, **changes):
    return editing.revise(deck, version=deck.version, visibility=visibility, **changes)


@pytest.mark.parametrize(
    ("changes", "code"),
    [({"cards": {"boitata": 1}}, "not_legal"), ({"words": {"name": ""}}, "needs_name")],
)
def test_only_a_legal_named_deck_is_published_and_a_refusal_changes_nothing(client, changes, code):
    deck = make_deck(client)
    stored = Deck.objects.values().get(pk=deck.pk)
    with pytest.raises(RefusalError) as refusal:
        set_visibility(deck, Visibility.PUBLISHED, **changes)
    assert refusal.value.code == code
    assert Deck.objects.values().get(pk=deck.pk) == stored


def test_a_snapshot_stays_as_it_was_and_not_even_its_maker_can_edit_it(client):
    snapshot = publish_deck(client)
    editing.tap(snapshot.source, [Tap("boitata", 1)])
    assert client.post(f"/decks/{snapshot.pk}/build/", {"card": "boitata:1"}).status_code == 403
    assert gallery.search().decks[0].cards == starter_deck()


def test_publishing_again_replaces_the_gallery_entry_and_the_old_link_leads_on(client, stranger):
    old = publish_deck(client)
    new = published_snapshot(
        set_visibility(old.source, Visibility.PUBLISHED, words={"notes": "v2"})
    )
    assert gallery.search(words="roda").decks == [new]
    assert new.get_absolute_url() in stranger.get(old.get_absolute_url()).text


def test_a_deck_that_returns_unchanged_has_its_link_and_likes(client, stranger):
    snapshot = publish_deck(client)
    stranger.post(f"/decks/{snapshot.pk}/like/", {"liked": "yes"})
    deck = set_visibility(snapshot.source, Visibility.UNLISTED)
    assert gallery.search(words="roda").decks == []
    set_visibility(deck, Visibility.PUBLISHED)
    first = gallery.search(order="liked").decks[0]
    assert (first, first.like_count) == (snapshot, 1)
