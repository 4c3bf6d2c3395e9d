import random

from django.db import connection
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from cards.web.limits import Limit
from companion.tables import log
from companion.tables.access import Access
from companion.tables.models import Event, Role
from companion.tracking import undoing

SCORER = Access(Role.SCORER)


def test_undo_and_redo_say_what_they_take_and_go_in_order(pindua):
    pindua.send("score", player=0, suns=4)
    state = pindua.send("score", player=1, suns=5)
    assert state["undo"]["text"].startswith("Bia scored 4 points")
    state = pindua.send("undo")
    assert state["scores"] == [2, 0]
    assert (state["undo"]["text"][:3], state["redo"]["text"][:3]) == ("Ana", "Bia")
    assert pindua.send("undo")["undo"] is None
    assert pindua.refusal("undo") == (409, "nothing_to_undo")
    state = pindua.send("redo")
    assert (state["scores"], state["redo"]["text"][:3]) == ([2, 0], "Bia")
    assert pindua.send("redo")["scores"] == [2, 4]
    assert pindua.refusal("redo") == (409, "nothing_to_redo")


def test_a_target_leaves_the_later_taps_alone_and_is_taken_back_once(pindua):
    pindua.send("score", event_id="mine", player=0, suns=4)
    pindua.send("score", event_id="unseen", player=1, suns=5)
    assert pindua.send("undo", event_id="oops", target="mine")["scores"] == [0, 4]
    assert pindua.refusal("undo", target="mine") == (409, "already_undone")
    assert pindua.refusal("redo", target="unseen") == (409, "not_undone")
    assert pindua.refusal("undo", target="oops") == (409, "not_undoable")
    assert pindua.refusal("undo", target="never") == (409, "unknown_target")
    assert pindua.send("redo", target="oops")["scores"] == [2, 4]


def test_correcting_a_finished_game_corrects_its_winner(pindua):
    pindua.send("score", event_id="wrong", player=0, suns=5)
    pindua.send("score", player=1, suns=3)
    assert pindua.send("finish")["winners"] == [0]
    assert pindua.send("undo", target="wrong")["winners"] == [1]
    assert pindua.row.winners == [1]


def test_reopening_takes_back_whatever_ended_the_game(open_tracker):
    pinpon = open_tracker("pinpon")
    assert pinpon.refusal("reopen") == (409, "not_finished")
    for _ in range(6):
        state = pinpon.send("flame")
    assert state["outcome"] == "lost"
    state = pinpon.send("reopen")
    assert (state["fire"], state["outcome"], state["finished"]) == (6, None, False)
    assert not pinpon.row.finished


def test_an_undo_that_a_later_tap_depends_on_names_that_tap(pindua):
    pindua.send("score", event_id="only", player=0, suns=3)
    pindua.send("end_round")
    assert pindua.refusal("undo", target="only") == (409, "later_tap_depends")
    assert "Round 1 ended" in pindua.try_to("undo", target="only").json()["message"]


def test_any_mix_of_taps_undos_and_redos_leaves_the_sum_of_what_stands(pindua):
    chance, table, standing, undone = random.Random(6), pindua.row, {}, {}
    for number in range(250):
        event, roll = {"event_id": str(number)}, chance.random()
        if roll < 0.25 and standing:
            event |= {"type": "undo", "target": chance.choice(list(standing))}
            undone[event["target"]] = standing.pop(event["target"])
        elif roll < 0.4 and undone:
            event |= {"type": "redo", "target": chance.choice(list(undone))}
            standing[event["target"]] = undone.pop(event["target"])
        else:
            standing[str(number)] = chance.randrange(2)
            event |= {"type": "score", "player": standing[str(number)], "suns": 3}
        table = log.record(table, SCORER, event)
        players = list(standing.values())
        assert table.state["sheet"]["game"]["scores"] == [players.count(0), players.count(1)]


def test_a_tap_and_an_undo_read_no_more_late_in_a_game_than_early(pindua):
    def cost(event_type, **fields):
        rows = []

        def note_row(**signal):
            rows.append(signal)

        post_init.connect(note_row, Event)
        with CaptureQueriesContext(connection) as queries:
            pindua.send(event_type, **fields)
        post_init.disconnect(note_row, Event)
        return len(queries), len(rows)

    def costs_after(taps):
        table = pindua.row
        for _ in range(taps):
            event = {"event_id": str(table.version), "type": "score", "player": 0, "suns": 3}
            table = log.record(table, SCORER, event)
        return cost("score", player=1, suns=3), cost("undo")

    assert costs_after(50) == costs_after(320)


def test_an_undo_reaches_only_so_far_back(pindua, monkeypatch):
    monkeypatch.setattr(undoing, "MAX_TAPS_REPLAYED", 2)
    for number in range(4):
        pindua.send("score", event_id=str(number), player=0, suns=3)
    assert pindua.refusal("undo", target="0") == (409, "too_far_back")
    assert pindua.send("undo", target="1")["scores"] == [3, 0]


def test_each_undo_of_a_batch_counts_against_the_rate_limit(pindua, client, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(undoing, "UNDOS", Limit("few-undos", times=3, seconds=10**9))
    pindua.host_in(client)
    pindua.send("score", player=0, suns=3)
    taps = [{"event_id": str(n), "type": kind} for n, kind in enumerate(["undo", "redo"] * 2)]
    assert client.post(f"{pindua.page}taps/", {"taps": taps}, "application/json").status_code == 429
    assert pindua.refusal("undo") == (429, "rate_limited")
    assert pindua.send("score", player=0, suns=3)["scores"] == [2, 0]
