import os
import threading
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from cards.bundled import bundled_catalogue
from companion.games import new_game, spec_of
from companion.play import bot_turns, searches
from companion.play.bot_driver import Driver
from companion.play.stored import StoredGame
from companion.tables import log
from companion.tables.models import Table

STEADY, STRONG = {"bot": "steady"}, {"bot": "strong"}


def test_the_request_leaves_the_bots_move_for_later(open_game):
    table = open_game(players=["Ana", STEADY])
    assert table.act()["state"]["to_act"] == 1
    table.let_bots_move()
    assert (table.game.to_act, table.row.version, table.row.due_at) == (0, 2, None)


def test_a_turn_is_claimed_by_one_server_until_its_lease_runs_out(open_game, monkeypatch):
    table = open_game(players=[STEADY, "Bia"])
    assert bot_turns.claim(table.id)
    assert bot_turns.claim(table.id) is None
    later = timezone.now() + bot_turns.LEASE + timedelta(seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert bot_turns.claim(table.id)


def test_bots_play_on_when_the_clock_goes_back(open_game, monkeypatch):
    table = open_game(players=[STEADY, "Bia"])
    earlier = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    driver = Driver()
    assert driver.make_a_round() == 0
    driver.make_a_round()
    assert table.game.to_act == 1


def test_two_servers_that_think_about_one_decision_move_once(open_game):
    table = open_game("pinpon", [STEADY], die=["flame"])
    slow, quick = StoredGame(table.row), StoredGame(table.row)
    bot_turns.take_turn(quick)
    bot_turns.take_turn(slow)
    assert (table.row.version, table.game.fire) == (1, 2)
    assert table.row.due_at is not None


def test_a_bot_does_not_move_for_a_player_who_came_back_while_it_thought(open_game):
    table = open_game()
    table.send(0, "hand_to_bot")
    thought = StoredGame(table.row)
    table.send(0, "take_back")
    bot_turns.take_turn(thought)
    assert table.game.to_act == 0


def test_a_bot_that_fails_still_moves(open_game, monkeypatch, caplog):
    monkeypatch.setattr(searches, "choose", lambda *question: 1 / 0)
    table = open_game(players=[STEADY, "Bia"])
    table.let_bots_move()
    assert table.game.to_act == 1
    assert "ZeroDivisionError" in caplog.text


def test_bots_give_up_on_a_full_table(open_game, monkeypatch):
    monkeypatch.setattr(log, "MAX_EVENTS", 3)
    table = open_game(players=[STEADY, STEADY])
    table.let_bots_move()
    assert (table.row.version, table.row.due_at) == (3, None)


def test_a_long_search_holds_up_no_other_table(open_game, monkeypatch):
    searching, never = threading.Event(), threading.Event()
    take_turn = bot_turns.take_turn

    def search_for_ever(stored):
        if bot_turns.needs_a_search(stored):
            searching.set()
            never.wait()
        take_turn(stored)

    monkeypatch.setattr(bot_turns, "take_turn", search_for_ever)
    slow, quick = open_game(players=[STRONG, "Bia"]), open_game(players=[STEADY, "Bia"])
    Driver().make_a_round()
    assert searching.wait(30)
    assert (slow.row.version, quick.row.version) == (0, 1)


def test_a_table_saved_under_other_rules_is_set_aside(open_game):
    table = open_game(players=[STEADY, "Bia"])
    state = table.row.state
    state["game"]["rules_version"] = 0
    Table.objects.update(state=state)
    driver = Driver()
    driver.make_a_round()
    assert driver.make_a_round() is None


def test_a_search_runs_in_a_child_of_low_priority():
    game = new_game("pindua")
    question = (
        spec_of("pindua"),
        "strong",
        game.view(0),
        game.legal_actions(),
        bundled_catalogue(),
    )
    assert bot_turns.SEARCH.run(*question) in game.legal_actions()
    assert replace(bot_turns.SEARCH, function=os.nice).run(0) >= 10
