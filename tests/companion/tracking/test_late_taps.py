"""Taps that reach the server late or twice, from a phone that had no connection."""

from datetime import timedelta

import pytest
from django.utils import timezone

from cards.bundled import bundled_catalogue
from companion.tables.models import Table


def first(kind):
    return next(c.slug for c in bundled_catalogue().values() if c.challenge_kind == kind)


def test_a_late_tap_keeps_its_real_time_but_never_precedes_the_game(pindua):
    now = timezone.now()
    started = now - timedelta(hours=2)
    Table.objects.update(created_at=started, changed_at=started)
    pindua.send("score", player=0, suns=3, seconds_ago=99_999)
    timer = pindua.send("timer", seconds=1800, seconds_ago=3700)["timer"]
    pindua.send("finish", seconds_ago=3600)
    table = pindua.row
    assert table.events.get(version=1).at == started
    assert (now - table.finished_at).total_seconds() == pytest.approx(3600, abs=60)
    assert now.timestamp() - timer["ends_at"] == pytest.approx(1900, abs=60)
    assert pindua.refusal("reopen", seconds_ago=-1) == (400, "invalid_field")


def test_one_challenge_tapped_on_two_phones_counts_once(open_tracker):
    table, slug = open_tracker("poranduba"), first("toil")
    table.send("challenge_won", player=0, won=0)
    assert table.refusal("challenge_won", player=0, won=0) == (409, "already_counted")
    table.send("add_cards", player=0, slugs=[slug])
    win = {"player": 0, "cards": [], "challenge": slug, "won": 1}
    assert table.send("challenge_won", **win)["won"] == [2, 0]
    assert table.refusal("challenge_won", **win) == (409, "challenge_gone")
    table.send("challenge_lost", player=1, losses=0)
    assert table.refusal("challenge_lost", player=1, losses=0) == (409, "already_counted")


def test_a_tap_ends_only_the_turn_or_round_that_it_names(open_tracker):
    poranduba, pindua = open_tracker("poranduba"), open_tracker(match_to=32)
    poranduba.send("end_turn", event_id="first", turn=1)
    assert poranduba.refusal("end_turn", turn=1) == (409, "turn_gone")
    poranduba.send("end_turn", turn=2)
    assert poranduba.send("undo", target="first")["turn"] == 2
    for _ in range(2):
        pindua.send("score", player=0, suns=3)
        answer = pindua.try_to("end_round", round=1)
    assert answer.json()["code"] == "round_gone"


def test_a_phone_names_the_cards_that_it_lays(open_tracker):
    table = open_tracker("poranduba")
    lay = {"player": 0, "slugs": ["boitata"], "ids": ["mine"]}
    assert table.send("add_cards", **lay)["fields"][0][0]["id"] == "mine"
    assert table.refusal("add_cards", **lay) == (409, "id_taken")
    assert table.refusal("add_cards", **{**lay, "ids": []}) == (400, "invalid_field")


def test_who_starts_gives_the_first_turn_and_no_later_one(open_tracker):
    table = open_tracker("poranduba")
    assert table.send("first_player", outcome=1)["active_player"] == 1
    assert table.send("undo")["active_player"] == 0
    table.send("end_turn")
    assert table.send("first_player", outcome=0)["active_player"] == 1


def test_two_challenges_in_one_turn_get_a_warning(open_tracker):
    table = open_tracker("poranduba")
    table.send("challenge_won", player=1)
    assert table.send("challenge_won", player=0)["warnings"] == []
    warnings = table.send("challenge_won", player=0)["warnings"]
    assert warnings == [{"code": "two_challenges_in_a_turn", "side": 0}]
    assert table.send("end_turn")["warnings"] == []


@pytest.mark.parametrize(("kind", "owes"), [("toil", True), ("endurance", True), ("combat", False)])
def test_a_win_that_names_no_cards_leaves_a_reminder_until_they_go(open_tracker, kind, owes):
    table = open_tracker("poranduba")
    table.send("add_cards", player=0, slugs=["boitata", first(kind)], ids=["a", "b"])
    assert table.send("challenge_won", player=0)["unpaid"] == [first(kind) if owes else None, None]
    if owes:
        assert table.send("discard_cards", player=0, cards=[])["unpaid"] == [None, None]
    assert table.refusal("discard_cards", player=0, cards=["a"]) == (409, "nothing_owed")
