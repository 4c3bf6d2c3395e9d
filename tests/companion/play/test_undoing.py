"""A play can be taken back until it has shown something hidden, or another seat has acted."""

from companion.games import new_game
from companion.play.replay_file import read_replay

BOT = {"bot": "steady"}


def deal_with(wanted):
    """A seed whose first seat can play such a card, and that play."""
    for seed in range(200):
        game = new_game("poranduba", seed=seed, first_seat=0)
        for action in game.legal_actions():
            verb, _, card = action.partition(":")
            if verb == "play" and wanted(game.faces[int(card)].card, game.copy(), action):
                return seed, action
    raise AssertionError("No deal has such a play.")


def is_plain_and_unanswered(card, game, action):
    game.apply(action)
    return card.is_normal and card.stays_on_field and game.to_act == 0


def played(open_game, seeded, wanted, rival=BOT):
    seed, action = deal_with(wanted)
    seeded(seed)
    table = open_game("poranduba", ["Ana", rival], first_seat=0)
    before = table.game.to_record()
    table.act(action)
    table.let_bots_move()
    return table, before


def try_undo(table, seat=0):
    return table.refusal(seat, "undo_play", version=table.row.version)


def test_a_plain_play_is_taken_back_once_and_leaves_the_replay(open_game, seeded, client):
    table, before = played(open_game, seeded, is_plain_and_unanswered)
    assert table.look(0)["state"]["can_undo"]
    assert "can_undo" not in table.look(None)["state"]
    assert table.refusal(0, "undo_play", version=0) == (409, "stale_version")
    table.send(0, "undo_play", version=table.row.version)
    assert table.game.to_record() == before
    assert try_undo(table) == (409, "cannot_undo")
    assert "Ana took a play back." in client.get(table.page).text

    table.act("end")
    table.let_bots_move()
    table.send(0, "concede")
    replay = read_replay(client.get(f"{table.page}replay.json").content)
    assert replay.ending.to_record() == table.game.to_record()
    assert replay.moves[0].data["action"] == "end"


def test_only_its_own_seat_takes_it_back_and_not_after_the_turn(open_game, seeded):
    table, _ = played(open_game, seeded, is_plain_and_unanswered, "Bia")
    assert table.look(0)["state"]["can_undo"]
    assert try_undo(table, 1) == (409, "cannot_undo")
    table.act("end")
    while table.game.to_act != 0 or table.game.turn == 1:
        table.act(table.game.legal_actions()[-1])
    assert try_undo(table) == (409, "cannot_undo")


def test_a_search_has_shown_the_deck(open_game, seeded):
    def searches(card, game, action):
        game.apply(action)
        return game.to_act == 0 and bool(game.view(0)["decision"]["kind"] == "search")

    table, _ = played(open_game, seeded, searches, "Bia")
    assert try_undo(table) == (409, "cannot_undo")


def test_a_person_who_is_asked_to_respond_has_shown_that_they_can(open_game, seeded):
    def is_answerable(card, game, action):
        game.apply(action)
        return card.is_normal and game.to_act == 1

    table, _ = played(open_game, seeded, is_answerable, "Bia")
    assert try_undo(table) == (409, "cannot_undo")
    table.act("decline")
    assert try_undo(table) == (409, "cannot_undo")
