import pytest

from cards.bundled import bundled_catalogue
from companion.games import new_bot, new_game
from companion.play.stored import StoredGame
from companion.screens.poranduba.guided import FIRST_SEED, opponents_action, suits_a_lesson
from companion.screens.poranduba.play_board import SCREEN
from tests.companion.play.tapping import let_bots_move, table_at, tap
from tests.companion.screens.poranduba.scenes import scene_of
from tests.support.own_cards import enter_values

UNTAUGHT = {"returned", "evil_eye", "enchanted", "paused", "swapped", "searched", "rescued"}


@pytest.mark.parametrize("learner", ["steady", "random"])
@pytest.mark.parametrize("seed", [FIRST_SEED, 1, 2, 3])
def test_the_opponent_plays_only_plain_cards_on_its_own_turn_and_never_wins(seed, learner):
    game, catalogue = new_game("poranduba", seed=seed, first_seat=0), bundled_catalogue()
    bot = new_bot("poranduba", learner, seed=seed)
    game.hand_to_bot(1)
    while (seat := game.to_act) is not None:
        view, actions = game.view(seat), game.legal_actions()
        action = opponents_action(view, actions, catalogue) if seat else bot.choose(view, actions)
        for event in game.apply(action):
            if event.type == "played" and event.data["seat"] == 1:
                assert catalogue[event.data["card"]["slug"]].is_normal
                assert not event.data["quick"]
        assert not game.view(0)["seats"][0]["tolls"]
    assert len(game.won[1]) < 3


def test_everyone_gets_one_deal_and_the_table_uses_that_opponent(client, stranger):
    mine, theirs = (table_at(browser.post("/play/learn/")) for browser in (client, stranger))
    assert mine.state["game"] == theirs.state["game"]
    bot = new_bot("poranduba", "steady", seed=1)
    while not mine.finished:
        game = StoredGame(mine).game
        action = bot.choose(game.view(0), game.legal_actions())
        tap(client, mine, type="action", action=action, version=mine.version)
        let_bots_move(mine)
    assert mine.winners == [0]
    told = [event for *_, events in StoredGame(mine).positions() for event in events]
    assert not [event for event in told if event.type in UNTAUGHT and event.data["seat"] == 1]


def test_following_the_lessons_wins_the_fixed_deal_with_no_other_question():
    game, catalogue = new_game("poranduba", seed=FIRST_SEED, first_seat=0), bundled_catalogue()
    while (seat := game.to_act) is not None:
        actions = game.legal_actions()
        if seat:
            game.apply(opponents_action(game.view(seat), actions, catalogue))
            continue
        assert "end" in actions
        lesson = SCREEN.context(scene_of(game, catalogue, 0, guided=True))["lesson"]
        attempt = next((action for action in actions if action.startswith("attempt")), "end")
        game.apply(f"play:{lesson.cards[0]}" if lesson.cards else attempt)
    assert (game.result.winners, game.turn) == ((0,), 11)


def test_with_other_card_values_another_deal_is_found(client):
    first = StoredGame(table_at(client.post("/play/learn/")))
    slug = first.game.view(0)["seats"][0]["challenge"]["slug"]
    enter_values(client, slug, elements=["fire"] * 5)
    other = StoredGame(table_at(client.post("/play/learn/")))
    assert other.setup.seed != FIRST_SEED == first.setup.seed
    assert suits_a_lesson(other.game.view(0), other.catalogue)
