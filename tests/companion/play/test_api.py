from datetime import timedelta
from urllib.parse import urlsplit

import pytest

from cards.catalogue import current_catalogue, publish
from cards.records import card_from_record, card_to_record
from companion.games import new_bot, new_game
from companion.play import deciding
from companion.play.stored import StoredGame
from companion.tables.models import Table
from decks.starter import starter_deck

GUEST = {"name": "Bia", "invite": True}


def try_to_open(api, game="pindua", players=("Ana", "Bia"), **options):
    sent = {"kind": "play", "game": game, "players": list(players), "options": options}
    return api.post("/api/v1/tables/", sent, headers={"Accept-Language": "pt-BR"})


def test_only_people_at_the_creators_side_get_keys(open_game):
    table = open_game(players=["Ana", GUEST, {"bot": "steady"}])
    assert [bool(key) for key in table.seat_keys] == [True, False, False]
    assert [bool(link) for link in table.opened["invites"]] == [False, True, False]
    assert table.opened["state"]["hand"] is None
    assert table.opened["state"]["finished"] is False


def test_only_the_seat_to_act_is_given_actions(open_game):
    table = open_game()
    assert table.look(0)["actions"] == table.game.legal_actions()
    assert table.look(1)["state"]["hand"] == table.game.hands[1]
    assert "actions" not in table.look(1)
    assert "actions" not in table.look(None)


@pytest.mark.parametrize("by", [1, None])
def test_a_key_acts_for_its_own_seat_alone(open_game, by):
    table = open_game()
    move = {"action": "flip-all", "version": 0, "seat": 0}
    assert table.refusal(by, "action", **move) == (403, "not_your_turn")
    for event_type in ("concede", "always_ask", "take_back"):
        assert table.refusal(by, event_type, seat=0, on=True) == (403, "not_your_seat")


def test_a_repeated_event_and_a_stale_version_move_nothing(open_game):
    table = open_game("pinpon", ["Ana"], die=["flame"])
    roll = {"action": "roll", "version": 0}
    assert table.send(0, "action", event_id="once", **roll)["state"]["fire"] == 2
    assert table.send(0, "action", event_id="once", **roll)["state"]["fire"] == 2
    assert table.refusal(0, "action", **roll) == (409, "stale_version")
    assert table.refusal(0, "action", action="roll", version=2) == (409, "stale_version")


def test_another_players_setting_does_not_make_a_move_stale(open_game):
    table = open_game()
    table.send(1, "always_ask", on=True)
    assert table.send(0, "action", action="flip-all", version=0)["version"] == 2


@pytest.mark.parametrize(
    ("event_type", "fields", "code"),
    [
        ("action", {"action": "fly", "version": 0}, "unknown_action"),
        ("action", {"action": ["flip-all"], "version": 0}, "invalid_field"),
        ("action", {"action": "flip-all"}, "invalid_field"),
        ("action", {"action": "flip-all", "version": False}, "invalid_field"),
        ("action", {"action": "flip-all", "version": 0, "text": "a" * 301}, "invalid_field"),
        ("action", {"action": "flip-all", "version": 0, "text": "\u202e"}, "invalid_field"),
        ("always_ask", {"on": "yes"}, "invalid_field"),
        ("concede", {"seat": [0]}, "no_such_seat"),
        ("hand_to_bot", {"seat": 10**30}, "no_such_seat"),
        ("hand_to_bot", {"bot": "genius"}, "invalid_field"),
        ("undo", {}, "invalid_field"),
        ("finish", {}, "invalid_field"),
        ("join", {"seat": 0}, "invalid_field"),
    ],
)
def test_a_bad_event_is_refused_and_changes_nothing(open_game, event_type, fields, code):
    assert open_game().refusal(0, event_type, **fields) == (400, code)


@pytest.mark.parametrize(
    "options",
    [{"seed": 7}, {"catalogue": {}}, {"players": 3}, {"daily": True}, {"guided": 1}, {"game": 1}],
    ids=str,
)
def test_options_that_are_not_a_clients_to_set_are_refused(api, options):
    sent = {"kind": "play", "game": "pindua", "players": ["Ana", "Bia"], "options": options}
    response = api.post("/api/v1/tables/", sent)
    assert (response.status_code, response.json()["code"]) == (400, "bad_option")
    assert not Table.objects.exists()


def test_an_illegal_deck_is_refused_with_its_verdict_in_the_readers_language(api):
    response = try_to_open(api, "poranduba", decks=[starter_deck(), {"boitata": 4}])
    body = response.json()
    assert (response.status_code, body["code"], body["deck"]) == (400, "illegal_deck", 1)
    problems = {problem["code"]: problem["message"] for problem in body["verdict"]["problems"]}
    assert "Cópias de Boitatá" in problems["too_many_copies"]


def test_a_game_keeps_the_cards_that_it_began_with(open_game):
    table, before = open_game("poranduba"), current_catalogue()
    record = card_to_record(before["boitata"]) | {"health": before["boitata"].health + 1}
    publish({**before, "boitata": card_from_record(record)}.values(), "Mended", before.revision)
    assert table.act()["state"]["revision"] == before.revision
    assert StoredGame(table.row).catalogue == before
    assert open_game("poranduba").opened["state"]["revision"] == before.revision + 1


def test_conceding_ends_the_game_even_out_of_turn(open_game):
    table = open_game()
    state = table.send(1, "concede")["state"]
    assert (state["finished"], state["winners"], table.row.winners) == (True, [0], [0])
    assert table.refusal(0, "action", action="flip-all", version=1) == (409, "game_over")


def test_an_invitation_gives_its_key_once(open_game, api):
    table = open_game(players=["Ana", GUEST])
    claim = "/api/v1" + urlsplit(table.opened["invites"][1]).path
    table.seat_keys[1] = api.post(claim).json()["key"]
    assert table.look(1)["state"]["hand"] == table.game.hands[1]
    again = api.post(claim)
    assert (again.status_code, again.json()["code"]) == (409, "invitation_used")


def test_a_bot_stands_in_only_for_a_player_who_has_kept_the_table_waiting(open_game, monkeypatch):
    table = open_game(players=["Ana", "Bia", "Caio"])
    assert table.refusal(1, "hand_to_bot", seat=0) == (409, "not_absent")
    monkeypatch.setattr(deciding, "ABSENT_AFTER", timedelta(0))
    assert table.refusal(1, "hand_to_bot", seat=2) == (409, "not_absent")
    state = table.send(1, "hand_to_bot", seat=0, bot="random")["state"]
    assert state["bots"] == ["steady", None, None]
    assert table.refusal(0, "action", action="flip-all", version=1) == (403, "not_your_turn")
    table.let_bots_move()
    assert table.game.to_act == 1


def test_a_player_takes_a_seat_back_from_the_bot(open_game):
    table = open_game("poranduba", first_seat=0)
    table.send(0, "hand_to_bot")
    back = table.send(0, "take_back")
    assert back["actions"]
    assert not back["state"]["seats"][0]["bot"]
    assert table.row.due_at is None
    assert table.row.seats.get(index=0).bot == ""


def test_a_hint_is_a_legal_action_with_a_reason_for_the_seat_to_act_alone(open_game):
    table = open_game("poranduba", first_seat=0)
    hint = table.look(0, "hint/")
    assert hint["action"] in table.game.legal_actions()
    assert hint["reason"].endswith(".")
    assert table.look(1, "hint/")["code"] == "not_your_turn"


def way_to_a_spoken_task():
    bot = new_bot("poranduba", "steady", seed=1)
    for seed in range(100):
        game, actions = new_game("poranduba", seed=seed), []
        while game.result is None and len(actions) < 25:
            legal = game.legal_actions()
            if "perform" in legal and game.to_act == 0:
                return seed, actions
            actions.append(bot.choose(game.view(game.to_act), legal))
            game.apply(actions[-1])
    raise AssertionError("No deal leads to a spoken task.")


def test_typed_text_reaches_the_judge(open_game, seeded):
    seed, actions = way_to_a_spoken_task()
    seeded(seed)
    table = open_game("poranduba")
    for action in actions:
        table.act(action)
    table.act("perform", text="Saci pulou\r\n  e o vento levou ")
    judged = table.look(1)
    assert judged["state"]["typed"] == "Saci pulou\ne o vento levou"
    assert judged["actions"] == ["accept", "reject"]
    assert "typed" not in table.act("accept")["state"]
