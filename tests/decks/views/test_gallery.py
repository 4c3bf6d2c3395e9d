import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from decks.models import Deck, Like, Report
from decks.services import gallery
from decks.starter import starter_deck
from tests.support.saved_decks import make_deck, publish_deck


def names(browser, **asked):
    return [seen.deck.name for seen in browser.get("/decks/gallery/", asked).context["overviews"]]


def test_search_by_name_author_card_and_element(client):
    publish_deck(client, name="Assombração d’Água", author="Zé Pequeno")
    make_deck(client, name="Assombração escondida")
    assert names(client, q="ASSOMBRAC") == ["Assombração d’Água", "Noite de Assombração"]
    assert names(client, q="ze dagua") == ["Assombração d’Água"]
    assert names(client, card="mestre-carneiro") == ["Assombração d’Água", "Fogo no Mato"]
    assert names(client, q="noite", card="boitata") == []
    assert names(client, q="noite", element="water") == []
    assert names(client, element="night", q="noite") == ["Noite de Assombração"]


@pytest.mark.parametrize("asked", [{"card": "nobody"}, {"page": "9" * 30}, {"q": "\0"}])
def test_a_bad_search_is_refused(client, asked):
    assert client.get("/decks/gallery/", asked).status_code == 422


@pytest.mark.parametrize("path", ["/decks/gallery/", "/api/v1/decks/gallery/"])
def test_a_full_page_takes_as_many_queries_as_a_short_one(client, path):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert client.get(path).status_code == 200
        return [query["sql"] for query in captured if "decks_" in query["sql"]]

    few = queries()
    for _ in range(gallery.PAGE_SIZE):
        publish_deck(client)
    assert len(queries()) == len(few) == 2
    assert all("LIMIT" in sql for sql in few)
    assert len(names(client)) == gallery.PAGE_SIZE
    assert len(names(client, page=2)) == 5


def test_each_browser_likes_once_and_the_most_liked_come_first(client, stranger):
    for browser in (client, client, stranger):
        browser.post("/decks/redemoinho/like/", {"liked": "yes"})
    assert Deck.objects.get(pk="redemoinho").like_count == 2
    assert names(client, order="liked", card="boitata") == ["Redemoinho", "Fogo no Mato"]
    unliked = client.post(
        "/decks/redemoinho/like/", {"liked": "no"}, headers={"HX-Request": "true"}
    )
    assert 'aria-pressed="false"' in unliked.text
    assert Deck.objects.get(pk="redemoinho").like_count == 1


def test_two_browsers_that_join_one_account_leave_one_like(client, stranger):
    for browser in (client, stranger):
        browser.post("/decks/redemoinho/like/", {"liked": "yes"})
    for like in Like.objects.all():
        like.hand_to("account:1")
    assert Deck.objects.get(pk="redemoinho").like_count == 1


def test_a_story_page_fetches_the_decks_that_use_its_card(client):
    path = "/decks/gallery/with/mestre-carneiro/"
    assert path in client.get("/cards/mestre-carneiro/").text
    fetched = client.get(path, headers={"HX-Request": "true"}).text
    assert "Fogo no Mato" in fetched
    assert "Maré Cheia" not in fetched
    assert "Fogo no Mato" in client.get(path, follow=True).text


def test_the_owner_takes_a_reported_deck_down_until_they_lift_it(client, stranger, owner):
    snapshot = publish_deck(client, name="Compre já")
    for _ in range(2):
        stranger.post(f"/decks/{snapshot.pk}/report/", {"reason": "spam", "comment": "<i>ad"})
    report = Report.objects.get()
    assert "&lt;i&gt;ad" in owner.get("/admin/decks/report/").text
    owner.post("/admin/decks/report/", {"action": "take_down", "_selected_action": report.pk})
    assert "Compre já" not in names(stranger)
    assert stranger.get(snapshot.get_absolute_url()).status_code == 404

    def publish_again():
        deck = Deck.objects.get(pk=snapshot.source_id)
        sent = {"visibility": "published", "version": deck.version}
        return client.post(f"/decks/{deck.pk}/share/", sent).status_code

    assert publish_again() == 403
    owner.post("/admin/decks/deck/", {"action": "lift_take_down", "_selected_action": snapshot.pk})
    assert publish_again() == 302


def test_the_admin_shows_and_erases_a_deck_without_showing_its_key(client, owner):
    deck = publish_deck(client).source
    assert deck.name in owner.get("/admin/decks/deck/", {"q": "Roda"}).text
    assert deck.key_salt not in owner.get(f"/admin/decks/deck/{deck.pk}/change/").text
    owner.post(f"/admin/decks/deck/{deck.pk}/delete/", {"post": "yes"})
    assert not Deck.objects.filter(name=deck.name).exists()


@pytest.mark.parametrize("typed", ["Mula sem Cabeça", "mula", "MULA SEM CAB"])
def test_the_box_finds_decks_by_a_card_as_well_as_by_their_name(client, typed):
    without = {slug: n for slug, n in starter_deck().items() if slug != "mula-sem-cabeca"}
    publish_deck(client, without | {"capoeirista": 2}, name="Mula sem Cabeça, sem ela")
    publish_deck(client, without | {"capoeirista": 2}, name="Outro")
    page = client.get("/decks/gallery/", {"q": typed}).context["page"]
    assert [deck.name for deck in page.decks] == ["Mula sem Cabeça, sem ela", "Fogo no Mato"]
