from cards.bundled import bundled_catalogue
from decks import rules
from decks.starter import starter_deck
from tests.support.saved_decks import GUESSED_WRONG, confirm_icons, make_deck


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


def test_a_pinned_card_keeps_as_many_copies_as_a_deck_may_hold(client):
    deck = make_deck(client, starter_deck() | {"boitata": 6, "mestre-cascudo": 2, "purrinha": 9})
    pins = {"pin": ["boitata", "mestre-cascudo", "purrinha"]}
    proposed = client.post(f"/decks/{deck.pk}/repair/", pins).context["proposal"].deck
    assert [proposed[slug] for slug in pins["pin"]] == [3, 1, 5]


def test_pins_that_clash_are_named_and_stay_in_view(client):
    deck = make_deck(client, {"purrinha": 4, "disputa-de-bafo": 4, "boitata": 1})
    page = client.post(f"/decks/{deck.pk}/repair/", {"pin": ["purrinha", "disputa-de-bafo"]}).text
    assert "Pinned: 4 Purrinha" in page
    assert page.index('value="purrinha" checked') < page.index("<details")


def test_a_repair_says_when_it_acts_on_guesses(client, deck):
    guessed = make_deck(client, GUESSED_WRONG)
    assert "fails only on icons that we guessed" in client.get(f"/decks/{guessed.pk}/repair/").text
    assert "lean on icons that we guessed" in client.get(f"/decks/{deck.pk}/repair/").text
    confirm_icons(client)
    assert "we guessed" not in client.get(f"/decks/{deck.pk}/repair/").text


def test_one_box_gives_the_starter_deck_back(client, deck, stored):
    client.post("/decks/collection/", {"boxes": 1, "version": 0})
    apply(client, deck, client.get(f"/decks/{deck.pk}/repair/?owned=1"), owned=1)
    assert stored(deck).cards == starter_deck()


def test_only_what_was_previewed_is_applied(client, deck, stored):
    preview = client.get(f"/decks/{deck.pk}/repair/")
    assert apply(client, deck, preview, previewed="another").status_code == 409
    assert apply(client, deck, preview, version=deck.version + 1).status_code == 409
    assert stored(deck).cards == deck.cards
