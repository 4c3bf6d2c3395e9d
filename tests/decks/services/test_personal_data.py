import json

from cards.web.visitors import visitor_of
from decks.models import Deck, Report
from decks.services.personal_data import delete_decks, export_decks
from tests.support.saved_decks import make_deck, publish_deck


def test_a_visitor_downloads_and_erases_their_own_data_but_not_a_friends_deck(client, stranger):
    snapshot, friends = publish_deck(client, notes="Plano"), make_deck(stranger)
    client.get(f"/decks/{friends.pk}/edit/", {"key": friends.recall_key()})
    client.post("/decks/redemoinho/like/", {"liked": "yes"})
    client.post("/decks/redemoinho/report/", {"reason": "other"})
    visitor = visitor_of(client.get("/decks/").wsgi_request)

    exported = json.loads(json.dumps(export_decks(visitor)))
    own = next(deck for deck in exported["decks"] if deck["id"] == snapshot.source_id)
    assert (own["snapshots"][0]["id"], own["history"][0]["notes"]) == (snapshot.pk, "Plano")
    assert exported["likes"] == ["redemoinho"]

    delete_decks(visitor)
    assert not any(export_decks(visitor).values())
    assert list(Deck.objects.filter(by_site=False)) == [friends]
    assert Deck.objects.get(pk="redemoinho").like_count == 0
    assert not Report.objects.exists()
