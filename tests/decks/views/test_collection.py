import pytest

from decks.collection import Needs, Owned
from decks.models import Collection

PAGE = "/decks/collection/"


def test_needs_count_boxes_and_singles_together():
    deck = {"boitata": 3, "tacaca": 3, "caipora": 1, "alexina": 1}
    assert Owned(1, {"tacaca": 1}).needs(deck) == Needs(
        {"boitata": 2, "tacaca": 1, "alexina": 1}, boxes=2, outside_the_box=("alexina",)
    )


def test_a_collection_belongs_to_its_browser(client, stranger, deck):
    saved = client.post(f"{PAGE}?for={deck.pk}", {"boxes": 1, "card-boitata": 2, "version": 0})
    assert client.get(saved.url).context["needs"].missing == {"boitata": 1}
    assert "Tell us what you own" in stranger.get(saved.url).text


def test_the_second_tab_is_warned_and_keeps_its_input(client):
    client.post(PAGE, {"boxes": 1, "version": 0})
    second = client.post(PAGE, {"boxes": 3, "version": 0})
    assert (second.status_code, second.context["form"]["boxes"].value()) == (409, "3")
    assert Collection.objects.get().boxes == 1
    client.post(PAGE, {"boxes": 3, "version": second.context["version"]})
    assert Collection.objects.get().boxes == 3


@pytest.mark.parametrize("fields", [{"boxes": -1}, {"boxes": 100}, {"card-tacaca": "two"}])
def test_a_bad_count_saves_nothing(client, fields):
    assert client.post(PAGE, fields | {"version": 0}).status_code == 400
    assert not Collection.objects.exists()


def test_signing_in_merges_two_records_of_one_shelf(db):
    Collection.objects.create(holder="account:1", boxes=2, singles={"tacaca": 1})
    Collection.objects.create(holder="browser:a", boxes=1, singles={"tacaca": 2}).hand_to(
        "account:1"
    )
    assert Collection.objects.get().owned == Owned(2, {"tacaca": 2})
