from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from cards.catalogue import current_catalogue, publish
from companion.trials import queue
from companion.trials.models import Trial
from decks.models import Visibility
from decks.services import editing
from tests.companion.trials.conftest import finish_trials
from tests.support.saved_decks import make_deck

SECRET = "Segredo do Saci"


def page(deck):
    return f"/decks/{deck.pk}/trial/"


def endpoint(deck):
    return f"/api/v1{page(deck)}"


def test_a_test_shows_progress_without_scripts_and_then_its_results(client):
    deck = make_deck(client)
    assert "cannot meet" not in client.get(deck.get_absolute_url()).text
    waiting = client.post(page(deck), follow=True).text
    assert "<progress" in waiting
    assert '<noscript><meta http-equiv="refresh"' in waiting
    finish_trials()
    done = client.get(page(deck)).text
    assert done.count("won, in 6 games") == 2
    assert "provisional values" in done
    assert "http-equiv" not in done
    assert "hx-trigger" not in client.get(page(deck), headers={"HX-Request": "true"}).text
    assert [trial.decks for trial in Trial.objects.all()] == [[], []]


def test_an_unfinished_deck_gets_its_challenges_looked_at_but_no_games(client, api):
    combat = next(c for c in current_catalogue().values() if c.challenge_kind == "combat")
    deck = make_deck(client, {combat.slug: 2})
    assert "cannot meet one of its Challenges" in client.get(deck.get_absolute_url()).text
    assert "meet in full: 0 of 2" in client.get(page(deck)).text
    assert "Out of reach" in client.get(page(deck)).text
    (found,) = api.get(f"/api/v1/decks/{deck.pk}/challenges/").json()["challenges"]
    assert (found["means"], found["have"], found["need"]) == ("none", 0, combat.challenge.target)
    assert client.post(page(deck)).status_code == 409
    assert api.post(endpoint(deck)).json()["code"] == "illegal_deck"
    refusal = api.post(endpoint(make_deck(client)), {"against": deck.pk}, format="json")
    assert refusal.json()["code"] == "illegal_rival"
    assert not Trial.objects.exists()


def test_the_api_starts_a_trial_once_and_equal_decks_share_it(client, api):
    deck, twin = make_deck(client), make_deck(client)
    asked = {"against": "http://elsewhere/decks/fogo-no-mato/"}
    assert api.get(endpoint(deck), asked).json()["status"] == "not_started"
    for _ in range(2):
        assert api.post(endpoint(deck), asked, format="json").status_code == 202
    finish_trials()
    ready = api.post(endpoint(twin), asked, format="json")
    answer = ready.json()
    assert (ready.status_code, answer["against"]) == (200, "fogo-no-mato")
    assert answer["wins"] + answer["draws"] + answer["losses"] == answer["played"] == 6
    assert answer["win_rate"]["low"] <= answer["wins"] / 6 <= answer["win_rate"]["high"]
    assert Trial.objects.count() == 1


def test_a_new_catalogue_revision_needs_a_new_test(client, api):
    deck, box = make_deck(client), current_catalogue()
    api.post(endpoint(deck))
    publish([replace(card, artist="Ana") for card in box.values()], "", box.revision)
    finish_trials()
    assert api.get(endpoint(deck)).json()["status"] == "not_started"


def test_the_cache_does_not_tell_that_a_private_deck_exists(client, stranger):
    client.post(page(make_deck(client, visibility="private")))
    assert stranger.get(endpoint(make_deck(stranger))).json()["status"] == "not_started"


def test_a_rival_that_turns_private_is_gone_from_page_and_api(client, stranger):
    rival, deck = make_deck(client, name=SECRET), make_deck(stranger)
    address = stranger.post(page(deck), {"link": f"http://mesa/decks/{rival.pk}/"}).url
    assert SECRET in stranger.get(address).text
    editing.revise(rival, version=rival.version, visibility=Visibility.PRIVATE)
    for response in (
        stranger.get(address),
        stranger.get(f"/api/v1{address}"),
        stranger.post(page(deck), {"against": rival.pk}),
    ):
        assert response.status_code == 404
        assert SECRET not in response.text
    assert stranger.get(address, headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_a_bad_link_is_kept_beside_its_error(client):
    response = client.post(page(make_deck(client)), {"link": "nada\0"})
    assert "no deck at that link" in response.text
    assert 'value="nada' in response.text


@pytest.mark.parametrize("body", [[], 3, {"against": []}, {"against": None}])
def test_the_api_refuses_other_shapes(client, api, body):
    assert api.post(endpoint(make_deck(client)), body, format="json").status_code == 400


def test_a_full_queue_refuses_new_trials_but_not_running_ones(client, api, monkeypatch):
    monkeypatch.setattr(queue, "MAX_QUEUE_LENGTH", 1)
    deck = make_deck(client)
    assert [api.post(endpoint(deck)).status_code for _ in range(2)] == [202, 202]
    refusal = api.post(endpoint(deck), {"against": "starter"}, format="json")
    assert (refusal.status_code, refusal.json()["code"]) == (429, "queue_full")


def test_only_new_trials_count_against_the_rate_limit(client, api, monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(queue, "NEW_TRIALS", replace(queue.NEW_TRIALS, times=1))
    deck = make_deck(client)
    assert [api.post(endpoint(deck)).status_code for _ in range(2)] == [202, 202]
    refusal = api.post(endpoint(deck), {"against": "starter"}, format="json")
    assert refusal.json()["code"] == "rate_limited"


def test_ordering_again_revives_a_failed_trial_and_clears_out_old_ones(client, api):
    deck = make_deck(client)
    api.post(endpoint(deck))
    Trial.objects.update(due_at=None, decks=[], played=2, fruitless_tries=5)
    assert "stopped before the end" in client.get(page(deck)).text
    Trial.objects.create(pk="old", revision=1, created_at=timezone.now() - timedelta(days=31))
    assert api.post(endpoint(deck)).json()["played"] == 2
    finish_trials()
    assert Trial.objects.get().status == "finished"
