"""Random games, with the box's cards and with generated ones, shown in both languages."""

import random
import re

import pytest
from django.utils import translation

from cards.art.face import face_of
from cards.bundled import bundled_catalogue
from companion.games import new_game
from companion.games.poranduba import flow
from companion.games.poranduba.modes import MODES
from companion.screens.poranduba.play_board import SCREEN
from tests.companion.screens.poranduba.scenes import board, moves_in, scene_of, words_in
from tests.support.generated_cards import generated_box

LANGUAGES = ("en", "pt-br")
GAMES = 150
EVENT_TYPES = """
    turn_began drew cards_drawn passed cards_received revealed played summoned kept_in_hand
    discarded persisted protected paused extra_play swapped searched rescued enchanted evil_eye
    returned no_effect attempted attempt_lapsed coin bafo sticks_hidden guessed hands_opened
    performed judged challenge_won challenge_lost game_ended must_draw must_discard
    nothing_to_discard
"""
UNFILLED = re.compile(r"%\(|\{\{|\bNone\b(?! of)")


def deal(seed):
    mode = list(MODES)[seed % len(MODES)]
    if seed % 5 == 0:
        catalogue, options = bundled_catalogue(), {}
    else:
        catalogue, deck = generated_box(seed)
        boxes = 1 if mode == "standard" and seed % 2 else MODES[mode].players
        options = {"decks": [deck] * boxes}
    game = new_game("poranduba", mode=mode, seed=seed, catalogue=catalogue, **options)
    game.set_always_ask(0, seed % 4 == 0)
    return game, catalogue


def variety(event):
    """What may change an event's wording."""
    flags = ("cause", "pauses", "how", "quick", "all_or_nothing", "reason", "opposing", "at_random")
    plural = min(len(event.data.get("cards", ())), 2)
    won = event.data.get("won") is True
    return event.type, plural, won, *(event.data.get(flag) for flag in flags)


@pytest.fixture(scope="module")
def samples():
    """The first position with each sort of decision, and the first of each sort of event."""
    decisions, events = {}, {}
    for seed in range(GAMES):
        (game, catalogue), chooser = deal(seed), random.Random(seed)
        while game.to_act is not None:
            actions, kind = game.legal_actions(), game.stack[-1].kind
            sort = (kind, frozenset(action.partition(":")[0] for action in actions))
            if sort not in decisions:
                decisions[sort] = (game.copy(), catalogue)
            for event in game.apply(chooser.choice(actions)):
                if variety(event) not in events:
                    events[variety(event)] = (game.copy(), catalogue, event.to_record())
    return decisions, events


def test_the_games_reach_every_decision_and_event(samples):
    decisions, events = samples
    assert {kind for kind, _ in decisions} == {k for k, rule in flow.RULES.items() if rule.options}
    assert {sort[0] for sort in events} == set(EVENT_TYPES.split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_deciding_seat_is_offered_exactly_its_legal_actions(samples, language):
    with translation.override(language):
        for sort, (game, catalogue) in samples[0].items():
            scene = scene_of(game, catalogue, game.to_act, guided=True)
            html = board(scene)
            assert moves_in(html) == set(game.legal_actions()), sort
            assert not UNFILLED.search(html), sort
            assert SCREEN.prompt(scene)
            ids = re.findall(r' id="([^"]+)"', html)
            assert len(ids) == len(set(ids)), sort


def test_every_card_of_an_answer_lies_where_it_can_be_tapped(samples):
    for sort, (game, catalogue) in samples[0].items():
        html = board(scene_of(game, catalogue, game.to_act))
        tappable = re.findall(r'data-piece="(\d+)" data-zone="(?:hand|field|tray|challenge)"', html)
        answers = ",".join(re.findall(r'data-answer="([\d,]+)"', html))
        assert set(filter(None, answers.split(","))) <= set(tappable), sort


def test_spectators_and_replays_are_offered_nothing(samples):
    one_of_each_kind = {kind: sample for (kind, _), sample in samples[0].items()}
    for kind, (game, catalogue) in one_of_each_kind.items():
        watching = board(scene_of(game, catalogue, None))
        assert not moves_in(watching), kind
        assert 'data-zone="hand"' not in watching
        assert 'data-zone="tray"' not in watching
        replaying = board(scene_of(game, catalogue, game.to_act, actions=(), is_replay=True))
        assert not moves_in(replaying), kind


def test_every_event_is_a_sentence_in_each_language(samples):
    for sort, (game, catalogue, event) in samples[1].items():
        for seat in (event.get("seat", 0), None):
            scene, sentences = scene_of(game, catalogue, seat), set()
            for language in LANGUAGES:
                with translation.override(language):
                    sentences.add(told(scene, event))
            assert len(sentences) == len(LANGUAGES), sort
            assert not any(UNFILLED.search(sentence) for sentence in sentences), sort


def told(scene, event):
    if event["type"] == "game_ended":
        assert "data-festa" in board(scene)
        return SCREEN.ending(scene)
    beat = SCREEN.narrate(scene, event)
    assert not beat.html or 'class="act' in beat.html()
    return beat.text


def test_a_yes_or_no_about_an_effect_says_what_the_effect_is(samples):
    offers = [
        (game, catalogue)
        for (kind, verbs), (game, catalogue) in samples[0].items()
        if "accept" in verbs and kind != "judge"
    ]
    assert offers
    for game, catalogue in offers:
        scene = scene_of(game, catalogue, game.to_act)
        source = catalogue[scene.view["decision"]["source"]["slug"]]
        beside_question = re.search(r'id="effect-on-offer".*?</p>', board(scene))[0]
        assert face_of(source).lines[0] in words_in(beside_question)
