import pytest

from companion.trials import coach_wording
from companion.trials.coach.search import Comparison, Racer, Stage, SwapSearch
from companion.trials.coach.studies import to_record
from companion.trials.coach.swaps import Swap
from companion.trials.models import Trial
from companion.trials.wording import report
from decks.models import Collection
from decks.starter import starter_deck
from tests.companion.trials.conftest import finish_trials
from tests.support.own_cards import enter_values
from tests.support.saved_decks import make_deck

SWAP = Swap("boitata", "uirapuru")


def page(deck):
    return f"/decks/{deck.pk}/coach/"


def end_the_search(only_before, only_after):
    games = Comparison(1000, 400, only_before, only_after)
    done = SwapSearch(stage=Stage.DONE, racers=[Racer(SWAP)], confirmation=games)
    Trial.objects.update(study=to_record(done), due_at=None)


def test_one_tap_gives_a_table_the_stalls_and_the_unplayed(client, monkeypatch):
    monkeypatch.setattr(coach_wording, "MIN_SIGHTINGS", 1)
    deck = make_deck(client)
    assert f'action="{page(deck)}"' in client.get(deck.get_absolute_url()).text
    client.post(page(deck))
    assert "<progress" in client.post(page(deck), follow=True).text
    assert Trial.objects.count() == 1
    finish_trials()
    done = client.get(page(deck))
    review = done.context["review"]
    assert (review["played"], len(review["matchups"])) == (12, 6)
    assert (len(review["stalls"]), len(review["unplayed"])) == (4, 4)
    assert "Fogo no Mato" in done.text
    assert "53 of this deck’s 54 different cards still have values that we guessed" in done.text
    assert "<progress" not in done.text


def test_a_visitors_own_values_are_played_and_shared_with_nobody(client, stranger):
    deck = make_deck(client)
    enter_values(client, "boitata", strength=42)
    client.post(page(deck))
    assert Trial.objects.get().catalogue["boitata"].strength == 42
    finish_trials()
    assert Trial.objects.get().own_values == {}
    assert client.get(page(deck)).context["review"]["status"] == "finished"
    assert stranger.get(page(deck)).context["review"]["status"] == "not_started"


def test_a_confirmed_swap_is_made_once_and_can_be_undone(client, stranger):
    deck = make_deck(client)
    client.post(page(deck), {"swap": 1})
    end_the_search(only_before=60, only_after=120)
    text = client.get(page(deck)).text
    assert "<strong>+6.0</strong>" in text
    assert "From 46.0% to 52.0%" in text
    assert "between 3.4 and 8.6" in text
    assert "Make this swap" not in stranger.get(page(deck)).text

    form = {"out": "boitata", "into": "uirapuru", "copies": 1, "version": deck.version}
    assert "Undo" in client.post(f"{page(deck)}swap/", form, follow=True).text
    assert client.post(f"{page(deck)}swap/", form).status_code == 409
    deck.refresh_from_db()
    assert deck.cards == SWAP.applied_to(starter_deck())


def test_a_gain_that_may_be_luck_is_not_offered(client):
    deck = make_deck(client)
    client.post(page(deck), {"swap": 1})
    end_the_search(only_before=80, only_after=100)
    text = client.get(page(deck)).text
    assert "No swap proved better" in text
    assert "Make this swap" not in text


def test_the_search_keeps_to_the_collection_when_asked(client):
    deck = make_deck(client)
    refused = client.post(page(deck), {"swap": 1, "owned": 1})
    assert (refused.status_code, Trial.objects.count()) == (409, 0)
    Collection.objects.create(holder=deck.keepers.get().holder, boxes=1)
    client.post(page(deck), {"swap": 1, "owned": 1})
    finish_trials()
    assert client.get(page(deck)).context["search"]["swap"].into == "purrinha"


def test_an_illegal_deck_is_not_coached(client):
    deck = make_deck(client, cards={"boitata": 3})
    assert client.post(page(deck)).status_code == 409
    assert "as soon as it is legal" in client.get(page(deck)).text
    assert not Trial.objects.exists()


@pytest.mark.parametrize("sent", [{"copies": "x"}, {"into": "nobody"}, {"into": "purrinha"}])
def test_a_senseless_swap_changes_nothing(client, sent):
    deck = make_deck(client)
    form = {"out": "boitata", "into": "uirapuru", "copies": 1, "version": deck.version} | sent
    assert client.post(f"{page(deck)}swap/", form).status_code == 409


def test_a_half_rounds_up():
    trial = Trial(played=400, wins=178, winning_turns={"3": 3, "4": 1})
    shown = report(trial, solo=True)
    assert (shown["percent"].share, shown["mean_turn"]) == (45, "3.3")
