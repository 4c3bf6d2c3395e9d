"""One suite for all games and modes. `tests.support.conformance` holds the checks."""

import pytest

from companion.games.pindua.game import Pindua
from companion.games.poranduba import views
from companion.games.poranduba.state import State
from decks.rules import is_legal
from tests.support.conformance import SETUPS, play_checked
from tests.support.generated_cards import generated_box

SETUP_NAMED = {setup.label: setup for setup in SETUPS}
ENDINGS = {
    "poranduba": {"challenges", "decks_empty", "out_of_time"},
    "pindua": {"pile_empty", "match_reached"},
    "pinpon": {"engine_arrived", "fire_spread"},
}
# Fated Burden shows as the cause of a discard. Partnership has no event of its own.
EVENTS_OF_EFFECTS = {"paused", "searched", "extra_play", "enchanted", "persisted", "protected"}
EVENTS_OF_EFFECTS |= {"evil_eye", "rescued", "returned", "swapped"}
DISCARDS = {"fated_burden", "hand_toll", "field_toll", "hand_limit", "challenge", "evil_eye"}


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.label)
def test_every_game_and_mode_conforms(setup):
    long_games = setup.game == "pindua" or setup.label.startswith("teams")
    for seed in range(6):
        assert play_checked(setup, seed, 0.01 if long_games else 0.08)[-1].type == "game_ended"


def test_generated_decks_are_legal():
    assert all(is_legal(*reversed(generated_box(seed))) for seed in range(30))


@pytest.mark.parametrize("game", ENDINGS)
def test_random_play_reaches_every_ending(game):
    setups = [setup for setup in SETUPS if setup.game == game and not setup.generated][:3]
    histories = (play_checked(setup, seed) for setup in setups for seed in range(12))
    assert {history[-1].data["reason"] for history in histories} == ENDINGS[game]


def test_random_play_reaches_every_effect_cost_and_kind_of_challenge():
    setup = SETUP_NAMED["standard-generated"]
    events = [(seed, event) for seed in range(150) for event in play_checked(setup, seed)]

    def seen(kind, key):
        return {event.data[key] for _, event in events if event.type == kind}

    assert {event.type for _, event in events} >= EVENTS_OF_EFFECTS
    assert seen("discarded", "cause") == DISCARDS | {"protection", "from_hand"}
    assert seen("challenge_won", "how") >= {"trickery", "toil", "endurance", "combat"}
    assert any(
        "partnership" in setup.catalogue(seed)[card["slug"]].icons
        for seed, event in events
        if event.type == "attempted"
        for card in event.data["cards"]
    )


def test_the_suite_notices_a_view_that_gives_away_a_hand(monkeypatch):
    def leak(state, seat, tolls):
        return state.show_all(state.hands[1])

    monkeypatch.setattr(views.refusals, "unplayable", leak)
    with pytest.raises(ValueError, match="gives nothing away"):
        play_checked(SETUP_NAMED["standard"], 1, 0.2)


def test_the_suite_notices_an_event_for_the_wrong_audience(monkeypatch):
    tell = State.tell
    monkeypatch.setattr(State, "tell", lambda state, kind, data, _=None: tell(state, kind, data))
    with pytest.raises(ValueError, match="events give nothing away"):
        play_checked(SETUP_NAMED["standard"], 1, 0.5)


def test_the_suite_notices_a_copy_that_is_not_independent(monkeypatch):
    monkeypatch.setattr(Pindua, "copy", lambda game: game)
    with pytest.raises(ValueError, match=r"nothing changed|accepted|pattern"):
        play_checked(SETUP_NAMED["pindua-two"], 1, 1.0)
