from cards.bundled import bundled_catalogue
from decks import rules
from decks.starter import starter_deck


def apply(client, deck, preview, **fields):
    form = {"previewed": preview.context["previewed"], "version": deck.version, "apply": 1}
    return client.post(f"/decks/{deck.pk}/repair/", form | fields)


def test_a_repair_is_previewed_applied_and_undone(client, deck, stored):
    preview = client.get(f"/decks/{deck.pk}/repair/")
    assert (preview.context["proposal"].changes, stored(deck).cards) == (3, deck.cards)
    done = client.get(apply(client, deck, preview).url).context
    assert rules.is_legal(stored(deck).cards, bundled_catalogue())
    client.post(f"/decks/{deck.pk}/restore/", {"to": done["undo_to"], "version": done["at"]})
    assert stored(deck).cards == deck.cards


def test_a_pin_that_breaks_a_limit_is_named(client, deck):
    page = client.post(f"/decks/{deck.pk}/repair/", {"pin": "boitata"}).text
    assert "Copies of Boitatá: at most 3" in page
    assert "Pinned: 4 Boitatá" in page


def test_one_box_gives_the_starter_deck_back(client, deck, stored):
    client.post("/decks/collection/", {"boxes": 1, "version": 0})
    apply(client, deck, client.get(f"/decks/{deck.pk}/repair/?owned=1"), owned=1)
    assert stored(deck).cards == starter_deck()


def test_only_what_was_previewed_is_applied(client, deck, stored):
    preview = client.get(f"/decks/{deck.pk}/repair/")
    assert apply(client, deck, preview, previewed="another").status_code == 409
    assert apply(client, deck, preview, version=deck.version + 1).status_code == 409
    assert stored(deck).cards == deck.cards
